//! The starts that puzzles are drawn from.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;

use super::Grader;
use crate::engine::game::{Ending, Position, Rules, Setup, Side, notation};

pub struct Recipe {
    /// It serves only these, since a rule that is strange to a person is harder than the guesser finds it.
    pub levels: RangeInclusive<u64>,
    piles: usize,
    sizes: RangeInclusive<u64>,
    takes: &'static [&'static str],
}

pub const RECIPES: &[Recipe] = &[
    Recipe { levels: 1..=6, piles: 1, sizes: 4..=30, takes: &["1-2", "1-3", "1-4", "1-5", "1-6"] },
    Recipe {
        levels: 2..=3,
        piles: 1,
        sizes: 5..=13,
        takes: &["1,2,4", "1,3,4", "1,4", "2,3", "1,2,5", "1,4,5", "1,2,6", "2,3,5"],
    },
    Recipe { levels: 2..=5, piles: 2, sizes: 2..=12, takes: &["any"] },
    Recipe { levels: 3..=7, piles: 2, sizes: 3..=13, takes: &["1-2", "1-3", "1-4", "1-5"] },
    Recipe { levels: 4..=6, piles: 2, sizes: 2..=13, takes: &["wythoff"] },
    Recipe {
        levels: 4..=7,
        piles: 1,
        sizes: 11..=32,
        takes: &["1,3,4", "1,2,6", "1,4,5", "1,2,4", "2,4,7", "2,3,5", "1,3,6", "1,4,9,16,25"],
    },
    Recipe { levels: 4..=6, piles: 1, sizes: 4..=40, takes: &["fibonacci"] },
    Recipe { levels: 3..=8, piles: 1, sizes: 4..=40, takes: &["half"] },
    Recipe { levels: 4..=10, piles: 3, sizes: 1..=11, takes: &["any"] },
    Recipe { levels: 7..=10, piles: 3, sizes: 3..=11, takes: &["1-3", "1-4", "1,3,4"] },
    Recipe { levels: 8..=10, piles: 1, sizes: 4..=40, takes: &["fibonacci"] },
    Recipe { levels: 8..=10, piles: 4, sizes: 1..=7, takes: &["any"] },
];

impl Recipe {
    pub fn rules(&self) -> Vec<Rules> {
        let takes = self.takes.iter().map(|takes| notation::parse_takes(takes).expect("recipes have valid amounts"));
        takes
            .flat_map(|takes| {
                [Ending::LastWins, Ending::LastLoses].map(|ending| Rules { takes: takes.clone(), ending })
            })
            .collect()
    }

    /// The piles go from the largest down, so that no start is another's in a different order.
    pub fn setups(&self, rules: &Rules) -> Vec<Setup> {
        let with_one_more = |piles: Vec<u64>| {
            let sizes = *self.sizes.start()..=*piles.last().unwrap_or(self.sizes.end());
            sizes.map(move |size| [&piles[..], &[size]].concat())
        };
        let piles = (0..self.piles).fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(with_one_more).collect());
        piles.into_iter().flat_map(|piles| Setup::new(piles, rules.clone(), Side::One)).collect()
    }
}

/// A start of this level that is not among the `recent` ones, or else the one that came longest ago.
pub fn draw(level: u64, recent: &[Position], rng: &mut impl Rng) -> Option<Setup> {
    let mut grader = Grader::default();
    (0..=recent.len()).find_map(|forgotten| draw_unseen(level, &recent[forgotten..], &mut grader, rng))
}

/// Each recipe is as likely, but for that of the last puzzle.
fn draw_unseen(level: u64, recent: &[Position], grader: &mut Grader, rng: &mut impl Rng) -> Option<Setup> {
    let mut recipes = shuffled(RECIPES.iter().filter(|recipe| recipe.levels.contains(&level)).collect(), rng);
    let made =
        |recipe: &Recipe, start: &Position| recipe.piles == start.piles.len() && recipe.rules().contains(&start.rules);
    recipes.sort_by_key(|recipe| recent.last().is_some_and(|last| made(recipe, last)));
    let mut fits = |setup: &Setup| !recent.contains(setup.start()) && grader.level(setup.start()) == Some(level);
    recipes.into_iter().find_map(|recipe| {
        shuffled(recipe.rules(), rng)
            .iter()
            .find_map(|rules| shuffled(recipe.setups(rules), rng).into_iter().find(&mut fits))
    })
}

fn shuffled<T>(mut items: Vec<T>, rng: &mut impl Rng) -> Vec<T> {
    items.shuffle(rng);
    items
}
