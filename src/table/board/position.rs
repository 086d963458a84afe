//! A position as the board draws it.

use crate::engine::game::{Game, Look, Turn};

/// The piles as they began, who has taken what, and which pieces they picked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardPosition {
    pub start: Vec<u64>,
    pub turns: Vec<Turn>,
    picks: Vec<Vec<u64>>,
}

impl BoardPosition {
    pub fn of(game: &Game, picks: Vec<Vec<u64>>) -> Self {
        Self { start: game.start().piles.clone(), turns: game.turns(), picks }
    }

    pub fn before_last_turn(&self) -> Self {
        Self { turns: self.turns[..self.turns.len().saturating_sub(1)].to_vec(), ..self.clone() }
    }

    pub fn turns_at(&self, pile: usize) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(move |turn| turn.played.from.includes(pile))
    }

    pub fn gone(&self, pile: usize) -> u64 {
        self.turns_at(pile).map(|turn| turn.played.amount).sum()
    }

    /// The number on a pile's button: what is left, or on a number track the total.
    pub fn figure(&self, pile: usize, look: Look) -> u64 {
        let gone = self.gone(pile);
        if look == Look::Count { gone } else { self.start.get(pile).map_or(0, |size| size - gone) }
    }

    /// The pieces that are left, in order, each by the place in which it began.
    /// A move takes the picked ones first and then from the end, and the rest close up.
    pub fn pieces(&self, pile: usize) -> Vec<u64> {
        let mut pieces: Vec<u64> = (0..self.start.get(pile).copied().unwrap_or(0)).collect();
        for (index, turn) in self.turns.iter().enumerate().filter(|(_, turn)| turn.played.from.includes(pile)) {
            let left = pieces.len().saturating_sub(turn.played.amount as usize);
            let picked = self.picks.get(index).into_iter().flatten().take(turn.played.amount as usize);
            let going: Vec<u64> = picked.filter_map(|&place| pieces.get(place as usize).copied()).collect();
            if !going.is_empty() {
                pieces.retain(|piece| !going.contains(piece));
            }
            pieces.truncate(left);
        }
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

    #[test]
    fn picked_pieces_go_first_and_the_rest_close_up() {
        let game = link("piles=8&moves=3,1,1").game;
        assert_eq!(BoardPosition::of(&game, vec![vec![0, 2], vec![], vec![1]]).pieces(0), [1, 4, 5]);
        assert_eq!(BoardPosition::of(&game, vec![vec![99], vec![0, 1, 2]]).pieces(0), [1, 2, 3]);
    }
}
