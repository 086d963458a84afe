//! The ladder. A challenge is data: every mix of its piles, takes and endings is a variation.

use crate::game::Ending::{self, LastLoses, LastWins};
use crate::game::{Look, MAX_PILE, Rules, Setup, Side, notation};

#[derive(Debug, PartialEq, Eq)]
pub struct Challenge {
    /// In links and saved progress, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub question: &'static str,
    /// Shown only after a win.
    pub idea: &'static str,
    pub look: Look,
    /// Whether the player picks who starts. If not, the player does.
    pub choose_starter: bool,
    /// Above 1, the wins must come in a row and without help.
    pub wins_needed: u64,
    piles: &'static [&'static str],
    takes: &'static [&'static str],
    endings: &'static [Ending],
}

const TINY: Challenge = Challenge {
    id: "tiny",
    title: "A tiny pile",
    question: "Only a few gems. Can you make sure that the last one is yours?",
    idea: "Leave 4. Whatever Sasquatch takes, you can take the rest.",
    look: Look::Gems,
    choose_starter: false,
    wins_needed: 1,
    piles: &["5", "6", "7"],
    takes: &["1-3"],
    endings: &[LastWins],
};

pub const CHALLENGES: &[Challenge] = &[
    TINY,
    Challenge {
        id: "who-starts",
        title: "After you?",
        question: "This time you choose who starts. Is going first always best?",
        idea: "Some piles are traps. With 6 or 7 gems, go first. With 4 or 8, be polite and go second.",
        choose_starter: true,
        piles: &["4", "6", "7", "8"],
        ..TINY
    },
    Challenge {
        id: "stepping-stones",
        title: "Stepping stones",
        question: "You know a good number to leave. How can you be sure of getting there?",
        idea: "4, 8 and 12 are safe numbers to leave. From each one you can always reach the next.",
        piles: &["9", "10", "11", "13", "14", "15"],
        ..TINY
    },
    Challenge {
        id: "full-game",
        title: "The full game",
        question: "A big pile, and one slip is too many. Where do you want to land first?",
        idea: "Leave a number from the 4 times table, such as 20. Then make Sasquatch’s move and yours add up to 4.",
        piles: &["21", "22", "23"],
        ..TINY
    },
    Challenge {
        id: "bigger-hands",
        title: "Bigger hands",
        question: "Now you may take more at once. Are your old numbers still safe?",
        idea: "Add 1 to the most you may take. That times table holds your safe numbers.",
        piles: &["13", "14", "16", "17", "19"],
        takes: &["1-4", "1-5"],
        ..TINY
    },
    Challenge {
        id: "hot-potato",
        title: "Hot potato",
        question: "Careful: now the last stick loses. What do you want to leave at the very end?",
        idea: "Set the last stick aside, and play as before with the rest. Leave 1, 5, 9 or 13.",
        look: Look::Sticks,
        piles: &["10", "11", "12", "14", "15", "16"],
        endings: &[LastLoses],
        ..TINY
    },
    Challenge {
        id: "mind-the-gap",
        title: "Mind the gap",
        question: "You may not take 2. Start small: which piles would you hate to be handed?",
        idea: "Work up from 0. A number is safe to leave if no move leads from it to another safe one: 0, 2, 7, 9, 14.",
        piles: &["8", "10", "11", "12", "13"],
        takes: &["1,3,4"],
        ..TINY
    },
    Challenge {
        id: "two-piles",
        title: "Two piles",
        question: "Take as many as you like, from one pile. How can you always have an answer?",
        idea: "Make the piles equal. Then be a mirror: copy every move in the other pile.",
        piles: &["3,5", "6,4", "4,7", "7,5", "6,3"],
        takes: &["any"],
        ..TINY
    },
    Challenge {
        id: "third-pile",
        title: "A third pile",
        question: "Three small piles. Can you leave Sasquatch no way to make a mirror?",
        idea: "1, 2, 3 is safe to leave. Whatever happens next, you can make two equal piles.",
        piles: &["1,2,5", "1,4,3", "5,2,3", "2,6,1", "3,1,5"],
        takes: &["any"],
        ..TINY
    },
    Challenge {
        id: "three-piles",
        title: "Pairing up",
        question: "Picture each pile as bundles of 4, 2 and 1. What is special about the piles that you like to leave?",
        idea: "Split each pile into 4, 2 and 1. Leave piles in which every bundle has a partner of its size.",
        piles: &["3,4,5", "3,5,7", "2,5,6", "1,4,7", "4,6,3"],
        takes: &["any"],
        ..TINY
    },
    Challenge {
        id: "marienbad",
        title: "Marienbad",
        question: "Four rows, you choose who starts, and the last stick loses. When must your plan change?",
        idea: "Pair up the bundles as before. When only single sticks would be left, switch: leave an odd number of them.",
        look: Look::Sticks,
        choose_starter: true,
        piles: &["1,3,5,7", "1,3,5,6", "1,3,4,6", "1,2,5,7"],
        takes: &["any"],
        endings: &[LastLoses],
        ..TINY
    },
    Challenge {
        id: "finale",
        title: "The finale",
        question: "New rules every game, and no hints. Choose who starts, and win three in a row. A skipped game ends the run.",
        idea: "Start from the end and work backwards. That cracks any rules, even ones that you have never seen.",
        choose_starter: true,
        wins_needed: 3,
        piles: &["9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "4,6", "5,5", "3,7"],
        takes: &["1-2", "1-4", "1-5", "1-6", "1,2,4", "1,4", "2,3", "1,4,5", "1,2,6"],
        endings: &[LastWins, LastLoses],
        ..TINY
    },
];

impl Challenge {
    pub fn find(id: &str) -> Option<&'static Self> {
        CHALLENGES.iter().find(|challenge| challenge.id == id)
    }

    /// Its place on the ladder, from 1.
    pub fn number(&self) -> usize {
        CHALLENGES.iter().take_while(|challenge| challenge.id != self.id).count() + 1
    }

    pub fn next(&self) -> Option<&'static Self> {
        CHALLENGES.get(self.number())
    }

    pub fn variations(&self) -> Vec<Setup> {
        let mut setups = Vec::new();
        for takes in self.takes {
            let takes = notation::parse_takes(takes).expect("challenges have valid amounts");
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
