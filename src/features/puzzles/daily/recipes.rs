//! The daily puzzle. Everyone must get the same one for a date, in every release: nothing here may change.

use std::ops::RangeInclusive;

use chrono::Datelike;

use crate::engine::game::Ending::{LastLoses, LastWins};
use crate::engine::game::{Ending, Rules, Setup, Side, notation};
use crate::engine::solver::Outcome;
use crate::platform::Date;

struct Recipe {
    piles: usize,
    sizes: RangeInclusive<u64>,
    takes: &'static [&'static str],
    endings: &'static [Ending],
}

const EITHER: &[Ending] = &[LastWins, LastLoses];

/// From Monday, the easiest, to Sunday.
const WEEK: [Recipe; 7] = [
    Recipe { piles: 1, sizes: 5..=11, takes: &["1-2", "1-3"], endings: &[LastWins] },
    Recipe { piles: 1, sizes: 10..=19, takes: &["1-2", "1-3", "1-4"], endings: EITHER },
    Recipe { piles: 1, sizes: 17..=30, takes: &["1-4", "1-5", "1-6"], endings: EITHER },
    Recipe { piles: 2, sizes: 4..=10, takes: &["any", "1-3", "1-4"], endings: EITHER },
    Recipe { piles: 1, sizes: 14..=28, takes: &["1,3,4", "1,4", "2,3", "1,2,6", "1,4,5"], endings: EITHER },
    Recipe { piles: 3, sizes: 3..=7, takes: &["any"], endings: EITHER },
    Recipe { piles: 3, sizes: 6..=13, takes: &["1-4", "1-5", "1,3,4", "1,2,6"], endings: EITHER },
];

/// SplitMix64, written out because a library's generator may change with its version.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }
}

/// The player starts, and can win, but not in one move.
pub fn daily_puzzle(date: Date) -> Setup {
    let Recipe { piles, sizes, takes, endings } = &WEEK[date.weekday().num_days_from_monday() as usize];
    let mut dice = Dice((date.num_days_from_ce() - 1) as u64);
    loop {
        let takes = notation::parse_takes(takes[dice.below(takes.len())]).expect("recipes have valid amounts");
        let rules = Rules { takes, ending: endings[dice.below(endings.len())] };
        let piles = (0..*piles).map(|_| sizes.start() + dice.below(sizes.clone().count()) as u64).collect();
        let setup = Setup::new(piles, rules, Side::One).expect("recipes are within the limits");
        if setup.start().outcome() == Outcome::Win && !setup.start().has_win_at_once() {
            return setup;
        }
    }
}
