//! How well the learning machine plays. This is the onlooker's view, and the only part that asks the solver.

use super::Learner;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Ending, Position};

/// The games that make up "recent wins". It is even, so that both starts count alike.
pub const RECENT_GAMES: usize = 20;

/// Whom the machine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Perfect,
    Random,
    Itself,
    Person,
}

impl Keyword for Rival {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Perfect, "perfect"), (Self::Random, "random"), (Self::Itself, "itself"), (Self::Person, "person")];
}

/// One game of the machine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub rival: Rival,
    pub has_won: bool,
    /// The cups that were [`Mastery::Sure`] after it.
    pub sure_cups: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mastery {
    /// Every move that it can make from this size wins.
    Sure,
    Unsure,
    Unwinnable,
}

pub fn mastery(learner: &Learner, start: &Position, size: u64) -> Mastery {
    let winning = Position { piles: vec![size], rules: start.rules.clone() }.winning_moves();
    let mut playable = learner.cup(size).into_iter().filter(|&(_, count)| count > 0 || learner.is_empty(size));
    match playable.all(|(amount, _)| winning.iter().any(|best| best.amount == amount)) {
        _ if winning.is_empty() => Mastery::Unwinnable,
        true => Mastery::Sure,
        false => Mastery::Unsure,
    }
}

pub fn count_cups(learner: &Learner, start: &Position, wanted: Mastery) -> usize {
    learner.sizes().filter(|&size| mastery(learner, start, size) == wanted).count()
}

/// The share of games that the best play wins against a rival, with starts alternating.
pub fn most_possible(start: &Position, rival: Rival) -> f64 {
    match rival {
        Rival::Perfect | Rival::Itself => 0.5,
        Rival::Person => 1.0,
        Rival::Random => {
            // For each size, the chance of winning with the move and without it.
            let mut chances: Vec<(f64, f64)> = Vec::new();
            for size in 0..=start.largest_pile() {
                let next: Vec<_> =
                    start.rules.takes.from_pile(size).map(|amount| chances[(size - amount) as usize]).collect();
                let best = next.iter().map(|&(_, without)| without).reduce(f64::max);
                let average = next.iter().map(|&(with, _)| with).sum::<f64>() / next.len().max(1) as f64;
                let at_the_end = if start.rules.ending == Ending::LastWins { (0.0, 1.0) } else { (1.0, 0.0) };
                chances.push(best.map_or(at_the_end, |best| (best, average)));
            }
            chances.last().map_or(0.5, |(with, without)| (with + without) / 2.0)
        }
    }
}

/// The chart's three shares after one game, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub recent_wins: f64,
    pub most_possible: f64,
    pub sure_share: f64,
}

pub fn learning_curve(learner: &Learner, start: &Position, trials: &[Trial]) -> Vec<Point> {
    let winnable = learner.sizes().count() - count_cups(learner, start, Mastery::Unwinnable);
    let against_random = most_possible(start, Rival::Random);
    let point = |(index, trial): (usize, &Trial)| {
        let recent = &trials[(index + 1).saturating_sub(RECENT_GAMES)..=index];
        Point {
            recent_wins: recent.iter().filter(|trial| trial.has_won).count() as f64 / recent.len() as f64,
            most_possible: if trial.rival == Rival::Random {
                against_random
            } else {
                most_possible(start, trial.rival)
            },
            sure_share: if winnable == 0 { 1.0 } else { (f64::from(trial.sure_cups) / winnable as f64).min(1.0) },
        }
    };
    trials.iter().enumerate().map(point).collect()
}
