//! The pieces that a player has picked up. Picking is never a move: only a button makes one.

use crate::engine::game::{Move, Source};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub from: Source,
    pub amount: u64,
    /// The pieces picked one by one, by their place in the pile. Empty if a bundle or a track gave the amount.
    pub pieces: Vec<u64>,
    /// Why the last touch picked nothing.
    pub nudge: Option<Nudge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It picks the piece, or puts it back.
    Piece { pile: usize, place: u64 },
    /// A drag passes over the piece, and only ever picks it.
    Sweep { pile: usize, place: u64 },
    /// A bundle, a number on a track or a square, which this move would reach.
    Reach(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    AtMost(u64),
    NoMoveInPile,
}

impl Selection {
    pub fn touch(&mut self, touch: Touch, legal_moves: &[Move]) {
        let from = match touch {
            Touch::Piece { pile, .. } | Touch::Sweep { pile, .. } => Source::Pile(pile),
            Touch::Reach(wanted) => wanted.from,
        };
        let amounts = || legal_moves.iter().filter(|legal| legal.from == from).map(|legal| legal.amount);
        let Some(most) = amounts().max() else { return self.nudge = Some(Nudge::NoMoveInPile) };
        if from != self.from {
            *self = Self { from, ..Self::default() };
        }
        self.nudge = None;
        match touch {
            Touch::Reach(wanted) => {
                let nearest = amounts().min_by_key(|amount| amount.abs_diff(wanted.amount)).unwrap_or(most);
                let is_again = self.pieces.is_empty() && self.amount == nearest && nearest == wanted.amount;
                *self = Self { from, amount: if is_again { 0 } else { nearest }, ..Self::default() };
                return;
            }
            Touch::Piece { place, .. } if self.pieces.contains(&place) => self.pieces.retain(|&other| other != place),
            Touch::Sweep { place, .. } if self.pieces.contains(&place) => {}
            _ if self.pieces.len() as u64 >= most => self.nudge = Some(Nudge::AtMost(most)),
            Touch::Piece { place, .. } | Touch::Sweep { place, .. } => self.pieces.push(place),
        }
        self.amount = self.pieces.len() as u64;
    }

    /// The move that it amounts to, which may not be legal yet.
    pub fn wanted(&self) -> Option<Move> {
        (self.amount > 0).then_some(Move { from: self.from, amount: self.amount })
    }

    /// The picked pieces that a move takes first.
    pub fn pieces_for(&self, played: Move) -> Vec<u64> {
        self.pieces.iter().copied().filter(|_| played.from == self.from).take(played.amount as usize).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

    fn after(query: &str, touches: &[Touch]) -> Selection {
        let (legal, mut selection) =
            (link(query).game.position().legal_moves().collect::<Vec<_>>(), Selection::default());
        touches.iter().for_each(|&touch| selection.touch(touch, &legal));
        selection
    }

    fn piece(pile: usize, place: u64) -> Touch {
        Touch::Piece { pile, place }
    }

    #[test]
    fn a_touch_picks_or_puts_back_and_a_drag_only_picks() {
        let sweep = |place| Touch::Sweep { pile: 0, place };
        assert_eq!(after("piles=9", &[piece(0, 4), piece(0, 1), piece(0, 4), sweep(1), sweep(2)]).pieces, [1, 2]);
    }

    #[test]
    fn one_too_many_is_a_nudge_and_another_pile_moves_the_choice() {
        let three = [piece(0, 0), piece(0, 1), piece(0, 2)];
        let selection = after("piles=5,5&take=1-2", &three);
        assert_eq!((selection.amount, selection.nudge), (2, Some(Nudge::AtMost(2))));
        assert_eq!(after("piles=5,5", &[piece(0, 0), piece(1, 3)]).wanted(), Some(Move::from_pile(1, 1)));
        assert_eq!(after("piles=5,1&take=2", &[piece(1, 0)]).nudge, Some(Nudge::NoMoveInPile));
    }

    #[test]
    fn a_bundle_gives_the_nearest_legal_amount() {
        for (reach, amount) in [(1, 1), (7, 9), (800, 16)] {
            assert_eq!(after("piles=1000&take=1,4,9,16", &[Touch::Reach(Move::from_pile(0, reach))]).amount, amount);
        }
    }
}
