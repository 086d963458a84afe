//! The addresses of set work, and of its tasks.

use super::SetWork;
use crate::engine::game::typing::{items, plain};
use crate::features::learn::{Challenge, Task};
use crate::platform::text::{Words, t};
use crate::route::{BadValue, LinkError, Route};
use crate::table::text::errors;

/// What an address asks for: set work, a task of it, or a challenge by itself.
#[derive(Default)]
pub struct Asked {
    pub set_work: Option<SetWork>,
    pub task: Option<Task>,
}

impl Asked {
    pub fn by(route: &Route) -> Result<Self, LinkError> {
        Ok(match route {
            Route::SetWork(ids) => Self { set_work: Some(SetWork::from_ids(ids)?), task: None },
            Route::Challenge(id, ids) => Self {
                task: Some(Challenge::find(id).ok_or_else(|| LinkError::NoSuchPage(id.clone()))?.into()),
                set_work: ids.as_deref().map(SetWork::from_ids).transpose()?,
            },
            Route::Tasks(token, number) => {
                let set_work = SetWork::from_token(token).map_err(LinkError::BadToken)?;
                let task = number.and_then(|number| set_work.tasks.get(number.checked_sub(1)?).cloned());
                Self { set_work: Some(set_work), task }
            }
            _ => Self::default(),
        })
    }
}

impl SetWork {
    /// Reads the value of a link's `set`.
    pub fn from_ids(ids: &str) -> Result<Self, LinkError> {
        let unknown = |id: String| {
            let reason = BadValue::Other(Words::new(move || t!("link-no-such-challenge", id = errors::quoted(&id))));
            LinkError::BadValue { key: "set", value: ids.to_owned(), reason }
        };
        let find = |id: String| Challenge::find(&id).ok_or_else(|| unknown(id));
        let challenges: Vec<_> = items(&plain(ids)).into_iter().map(find).collect::<Result<_, _>>()?;
        Self::list(challenges).ready().ok_or_else(|| unknown(String::new()))
    }

    pub fn route(&self) -> Route {
        self.ids().map_or_else(|| Route::Tasks(self.to_token(), None), Route::SetWork)
    }

    pub fn route_of(&self, task: &Task) -> Route {
        match (self.ids(), task.challenge()) {
            (Some(ids), Some(challenge)) => Route::Challenge(challenge.id.to_owned(), Some(ids)),
            _ => Route::Tasks(self.to_token(), self.place_of(task).map(|place| place + 1)),
        }
    }
}
