//! The games under way, which a new tab can take up.

use serde::{Deserialize, Serialize};

use super::format::{SessionFormat, is_default, suits_first_release};
use super::json::{Stored, Version};
use super::keys::{Damaged, load};
use super::{FormatError, SaveError, SavedSession, Storage};
use crate::model::Table;

const SESSION: &str = "nim-game.tab";
const SHELF: &str = "nim-game.shelf";
const UNFINISHED: &str = "nim-game.unfinished";

/// The sessions that the first release cannot read. In its list, one of them would cost it all the others.
const NEWER_UNFINISHED: &str = "nim-game.unfinished.newer";

const MOST_UNFINISHED: usize = 4;

/// Sessions with a game under way, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Unfinished {
    pub sessions: Vec<SavedSession>,
    /// In the newer list, where each comes among the sessions of both lists.
    pub places: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct UnfinishedFormat {
    version: Version,
    tabs: Vec<SessionFormat>,
    #[serde(default, skip_serializing_if = "is_default")]
    places: Vec<usize>,
}

impl Stored for Unfinished {
    type Format = UnfinishedFormat;

    fn to_format(&self) -> UnfinishedFormat {
        let tabs = self.sessions.iter().map(Stored::to_format).collect();
        UnfinishedFormat { version: Version, tabs, places: self.places.clone() }
    }

    fn from_format(saved: UnfinishedFormat) -> Result<Self, FormatError> {
        let sessions = saved.tabs.into_iter().map(SavedSession::from_format).collect::<Result<_, _>>()?;
        Ok(Self { sessions, places: saved.places })
    }
}

impl Unfinished {
    fn merge([older, newer]: &[Self; 2]) -> Vec<SavedSession> {
        let mut sessions = older.sessions.clone();
        for (index, session) in newer.sessions.iter().enumerate() {
            sessions.insert(newer.places.get(index).map_or(0, |&place| place.min(sessions.len())), session.clone());
        }
        sessions
    }

    fn split(sessions: Vec<SavedSession>) -> [Self; 2] {
        let [mut older, mut newer] = <[Self; 2]>::default();
        for (place, session) in sessions.into_iter().enumerate() {
            let tables = [&session.table].into_iter().chain(&session.shelf);
            if tables.map(|table| &table.sheet).chain(&session.next).all(suits_first_release) {
                older.sessions.push(session);
            } else {
                newer.sessions.push(session);
                newer.places.push(place);
            }
        }
        [older, newer]
    }
}

impl Storage {
    pub fn own_session(&self) -> Result<Option<SavedSession>, Damaged> {
        load(&*self.tab, SESSION)
    }

    /// Saves a tab's session for its own reloads.
    pub fn save_session(&self, session: &SavedSession) -> Result<(), SaveError> {
        self.save(&*self.tab, SESSION, session)
    }

    /// This tab's session as it was found, if it cannot be read.
    pub(super) fn unreadable_session(&self) -> Option<(&'static str, String)> {
        self.own_session().err().and(self.tab.get(SESSION)).map(|value| (SESSION, value))
    }

    /// A damaged list is an error only if the other has nothing to offer.
    pub fn latest_unfinished(&self) -> Result<Option<SavedSession>, Damaged> {
        let latest = Unfinished::merge(&self.unfinished_lists()).into_iter().next();
        if latest.is_none() {
            load::<Unfinished>(&*self.shared, UNFINISHED)?;
            load::<Unfinished>(&*self.shared, NEWER_UNFINISHED)?;
        }
        Ok(latest)
    }

    fn unfinished_lists(&self) -> [Unfinished; 2] {
        [UNFINISHED, NEWER_UNFINISHED].map(|key| self.shared_value(key).unwrap_or_default())
    }

    /// Changes what new tabs are offered: withdraws a game as it stood, wherever it is, and puts a session first.
    pub fn offer(&self, withdrawn: Option<&Table>, latest: Option<&SavedSession>) -> Result<(), SaveError> {
        let before = self.unfinished_lists();
        let mut unfinished = Unfinished::merge(&before);
        unfinished.retain(|other| Some(&other.table) != withdrawn && latest.is_none_or(|own| own.table != other.table));
        for other in &mut unfinished {
            other.shelf.take_if(|shelved| Some(&*shelved) == withdrawn);
        }
        self.withdraw_shelf(withdrawn);
        unfinished.splice(..0, latest.cloned());
        unfinished.truncate(MOST_UNFINISHED);
        for ((key, before), after) in
            [UNFINISHED, NEWER_UNFINISHED].into_iter().zip(before).zip(Unfinished::split(unfinished))
        {
            if after != before {
                self.save(&*self.shared, key, &after)?;
            }
        }
        Ok(())
    }

    /// The unfinished game that was displaced last, in any tab.
    pub fn shelf(&self) -> Option<Table> {
        self.shared_value(SHELF)
    }

    pub fn change_shelf(&self, old: Option<&Table>, new: Option<&Table>) -> Result<(), SaveError> {
        self.withdraw_shelf(old);
        new.filter(|table| table.is_unfinished()).map_or(Ok(()), |table| self.save(&*self.shared, SHELF, table))
    }

    fn withdraw_shelf(&self, withdrawn: Option<&Table>) {
        if withdrawn.is_some() && self.shelf().as_ref() == withdrawn {
            self.shared.remove(SHELF);
        }
    }

    pub(super) fn holds_readable_game(&self, key: &str) -> bool {
        match key {
            SHELF => self.shelf().is_some(),
            UNFINISHED | NEWER_UNFINISHED => self.shared_value::<Unfinished>(key).is_some(),
            _ => false,
        }
    }
}
