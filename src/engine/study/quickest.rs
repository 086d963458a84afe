//! Of several winning moves, the one to advise.

use std::collections::HashMap;

use crate::engine::game::{Move, Position};

/// The search is left out where there are more pieces than this, or more ways to leave the piles.
const MOST_PIECES: u64 = 100;
const MOST_POSITIONS: u64 = 2_000;

impl Position {
    /// The winning move that hints, retries and explanations all speak of: the one that ends the game soonest against
    /// the most stubborn play. In a game too large to search, it is a win at once or else the one that leaves least.
    pub(crate) fn advised_move(&self) -> Option<Move> {
        let (winning, mut lengths) = (self.winning_moves(), HashMap::new());
        let is_worth_a_search = winning.len() > 1 && is_small(self);
        let slowness = |&played: &Move| {
            let left = self.after(played).ok()?;
            let length = if is_worth_a_search { moves_to_the_end(&left, &mut lengths) } else { 0 };
            Some((length, !left.is_decided(), left.pieces()))
        };
        winning.into_iter().min_by_key(slowness)
    }
}

fn is_small(position: &Position) -> bool {
    position.pieces() <= MOST_PIECES && position.piles.iter().map(|size| size + 1).product::<u64>() <= MOST_POSITIONS
}

/// How many moves are left if the winner hurries and the loser delays.
fn moves_to_the_end(position: &Position, known: &mut HashMap<Position, u64>) -> u64 {
    if let Some(&length) = known.get(position) {
        return length;
    }
    let mut length_after = |played| position.after(played).map_or(0, |left| 1 + moves_to_the_end(&left, known));
    let quickest = position.winning_moves().into_iter().map(&mut length_after).min();
    let length = quickest.or_else(|| position.legal_moves().map(length_after).max()).unwrap_or(0);
    known.insert(position.clone(), length);
    length
}
