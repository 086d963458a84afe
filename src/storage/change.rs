//! What it means for this tab when another has written a key.

use super::away::holds_away_game;
use super::homework::holds_class_work;
use super::record_keys::holds_records;
use super::slates::CHANGE_OF_HANDS;

pub enum Change {
    /// The device has been handed to another pupil.
    OfHands,
    /// The key, or `None` if all were cleared.
    Records(Option<String>),
    ClassWork,
    AwayGame,
    Other,
}

impl Change {
    pub fn of(key: Option<String>) -> Self {
        match key.as_deref() {
            Some(CHANGE_OF_HANDS) => Self::OfHands,
            Some(key) if holds_class_work(key) => Self::ClassWork,
            Some(key) if holds_away_game(key) => Self::AwayGame,
            Some(key) if !holds_records(key) => Self::Other,
            _ => Self::Records(key),
        }
    }
}
