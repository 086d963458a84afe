//! How hard a puzzle is: how seldom a guesser wins it. The guesser is Easy, and plays Hard.

use std::collections::HashMap;

use crate::engine::game::Position;

/// The guesser wins each level's puzzles at least once in so many games. The top level has no bound.
const ODDS: [f64; 9] = [4.0, 10.0, 20.0, 40.0, 80.0, 150.0, 300.0, 600.0, 1_200.0];
/// A start that is guessed more often than this is no puzzle.
const BEST_CHANCE: f64 = 0.5;

pub const TOP_LEVEL: u64 = ODDS.len() as u64 + 1;

/// It remembers the positions that it has met.
#[derive(Default)]
pub struct Grader(HashMap<Position, f64>);

impl Grader {
    /// `None` for a start that is lost, or too easy.
    pub fn level(&mut self, start: &Position) -> Option<u64> {
        let chance = Some(self.chance(start)).filter(|&chance| chance > 0.0 && chance <= BEST_CHANCE)?;
        Some(1 + ODDS.iter().filter(|&odds| chance * odds < 1.0).count() as u64)
    }

    /// That the guesser wins from here. Once Hard has a winning move it is all over, and until then Hard moves at random.
    pub fn chance(&mut self, position: &Position) -> f64 {
        if position.is_over() || position.has_win_at_once() {
            return 1.0;
        }
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let kept = position.winning_moves().into_iter().flat_map(|played| position.after(played));
        let chance = kept.map(|left| self.after_any_reply(&left)).sum::<f64>() / position.legal_moves().count() as f64;
        self.0.insert(position.clone(), chance);
        chance
    }

    fn after_any_reply(&mut self, left: &Position) -> f64 {
        let chances: Vec<_> =
            left.legal_moves().flat_map(|reply| left.after(reply)).map(|next| self.chance(&next)).collect();
        chances.iter().sum::<f64>() / chances.len() as f64
    }
}
