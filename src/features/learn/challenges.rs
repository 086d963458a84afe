//! The challenges. Each is data: every mix of its piles, takes and endings is a variation.

use super::RUN;
use crate::engine::game::Ending::{LastLoses, LastWins};
use crate::engine::game::notation::parse_takes;
use crate::engine::game::{Ending, Look, MAX_PILE, Rules, Setup, Side, notation};
use crate::route::Route;

#[derive(Debug, PartialEq, Eq)]
pub struct Challenge {
    /// In links, saved progress and the catalogue, so it never changes.
    pub id: &'static str,
    pub look: Look,
    /// Whether the player picks who starts. If not, the player does.
    pub choose_starter: bool,
    /// Above 1, the wins must come in a row and without help.
    pub wins_needed: u64,
    /// Whether the idea of bundles has come up, so that the player can ask to see them.
    pub offers_bundles: bool,
    piles: &'static [&'static str],
    takes: &'static [&'static str],
    endings: &'static [Ending],
}

const TINY: Challenge = Challenge {
    id: "tiny",
    look: Look::Gems,
    choose_starter: false,
    wins_needed: 1,
    offers_bundles: false,
    piles: &["5", "6", "7"],
    takes: &["1-3"],
    endings: &[LastWins],
};

pub const CHALLENGES: &[Challenge] = &[
    TINY,
    Challenge { id: "who-starts", choose_starter: true, piles: &["4", "6", "7", "8"], ..TINY },
    Challenge { id: "stepping-stones", piles: &["9", "10", "11", "13", "14", "15"], ..TINY },
    Challenge { id: "full-game", piles: &["21", "22", "23"], ..TINY },
    Challenge { id: "bigger-hands", piles: &["13", "14", "16", "17", "19"], takes: &["1-4", "1-5"], ..TINY },
    Challenge {
        id: "hot-potato",
        look: Look::Sticks,
        piles: &["10", "11", "12", "14", "15", "16"],
        endings: &[LastLoses],
        ..TINY
    },
    Challenge { id: "mind-the-gap", piles: &["8", "10", "11", "12", "13"], takes: &["1,3,4"], ..TINY },
    Challenge { id: "two-piles", piles: &["3,5", "6,4", "4,7", "7,5", "6,3"], takes: &["any"], ..TINY },
    Challenge { id: "third-pile", piles: &["1,2,5", "1,4,3", "5,2,3", "2,6,1", "3,1,5"], takes: &["any"], ..TINY },
    Challenge {
        id: "three-piles",
        offers_bundles: true,
        piles: &["3,4,5", "3,5,7", "2,5,6", "1,4,7", "4,6,3"],
        takes: &["any"],
        ..TINY
    },
    Challenge {
        id: "marienbad",
        offers_bundles: true,
        look: Look::Sticks,
        choose_starter: true,
        piles: &["1,3,5,7", "1,3,5,6", "1,3,4,6", "1,2,5,7"],
        takes: &["any"],
        endings: &[LastLoses],
        ..TINY
    },
    Challenge {
        id: "finale",
        choose_starter: true,
        wins_needed: RUN,
        piles: &["9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "4,6", "5,5", "3,7"],
        takes: &["1-2", "1-4", "1-5", "1-6", "1,2,4", "1,4", "2,3", "1,4,5", "1,2,6"],
        endings: &[LastWins, LastLoses],
        ..TINY
    },
    Challenge { id: "double-trouble", piles: &["6", "7", "9", "10"], takes: &["fibonacci"], ..TINY },
    Challenge {
        id: "fibonacci",
        choose_starter: true,
        piles: &["12", "13", "17", "19", "21"],
        takes: &["fibonacci"],
        ..TINY
    },
    Challenge { id: "corner-the-queen", piles: &["4,2", "4,3", "5,4", "6,2"], takes: &["wythoff"], ..TINY },
    Challenge {
        id: "wythoff",
        choose_starter: true,
        piles: &["5,3", "7,4", "7,5", "8,6", "9,6"],
        takes: &["wythoff"],
        ..TINY
    },
    Challenge {
        id: "halves",
        choose_starter: true,
        piles: &["7", "10", "12", "13", "15"],
        takes: &["half"],
        endings: &[LastLoses],
        ..TINY
    },
];

/// The summit of the map. The challenges after it are about other games.
pub const FINALE: &Challenge = &CHALLENGES[11];

impl Challenge {
    pub fn find(id: &str) -> Option<&'static Self> {
        CHALLENGES.iter().find(|challenge| challenge.id == id)
    }

    pub fn route(&self) -> Route {
        Route::Challenge(self.id.to_owned(), None)
    }

    /// Its place on the map, from 1. Tokens hold it, so new challenges go at the end.
    pub fn number(&self) -> usize {
        CHALLENGES.iter().take_while(|challenge| challenge.id != self.id).count() + 1
    }

    pub fn numbered(number: usize) -> Option<&'static Self> {
        CHALLENGES.get(number.checked_sub(1)?)
    }

    /// The finale leads back to the map, where it is celebrated.
    pub fn next(&self) -> Option<&'static Self> {
        CHALLENGES.get(self.number()).filter(|_| self != FINALE)
    }

    pub fn variations(&self) -> Vec<Setup> {
        let mut setups = Vec::new();
        for takes in self.takes {
            let takes = parse_takes(takes).expect("challenges have valid amounts");
            for piles in self.piles {
                let piles = notation::parse_piles(piles, 1..=MAX_PILE).expect("challenges have valid piles");
                for &ending in self.endings {
                    let setup = Setup::new(piles.clone(), Rules { takes: takes.clone(), ending }, Side::One);
                    setups.push(setup.expect("challenges have a first move"));
                }
            }
        }
        setups
    }
}
