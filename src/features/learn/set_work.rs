use super::Challenge;
use crate::engine::game::typing::{items, plain};
use crate::platform::text::{Words, t};
use crate::route::{BadValue, LinkError, Route};
use crate::table::text::errors;

/// Some challenges in order, none of them twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetWork(Vec<&'static Challenge>);

impl SetWork {
    /// `None` if there is no challenge.
    pub fn new(challenges: impl IntoIterator<Item = &'static Challenge>) -> Option<Self> {
        let mut tasks = Vec::new();
        for challenge in challenges {
            if !tasks.contains(&challenge) {
                tasks.push(challenge);
            }
        }
        (!tasks.is_empty()).then_some(Self(tasks))
    }

    /// Reads the value of a link's `set`.
    pub fn from_ids(ids: &str) -> Result<Self, LinkError> {
        let unknown = |id: String| {
            let reason = BadValue::Other(Words::new(move || t!("link-no-such-challenge", id = errors::quoted(&id))));
            LinkError::BadValue { key: "set", value: ids.to_owned(), reason }
        };
        let find = |id: String| Challenge::find(&id).ok_or_else(|| unknown(id));
        let tasks: Vec<_> = items(&plain(ids)).into_iter().map(find).collect::<Result<_, _>>()?;
        Self::new(tasks).ok_or_else(|| unknown(String::new()))
    }

    pub fn route(&self) -> Route {
        Route::SetWork(self.ids())
    }

    pub fn tasks(&self) -> &[&'static Challenge] {
        &self.0
    }

    /// `tiny,who-starts`.
    pub fn ids(&self) -> String {
        self.0.iter().map(|challenge| challenge.id).collect::<Vec<_>>().join(",")
    }

    pub fn after(&self, challenge: &Challenge) -> Option<&'static Challenge> {
        self.0.iter().copied().skip_while(|&task| task != challenge).nth(1)
    }
}
