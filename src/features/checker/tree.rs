//! Every way that one small game can go.

use crate::engine::game::{Move, Position};
use crate::engine::solver::Outcome;

/// More would not fit a phone.
const MOST_NODES: usize = 14;
const MOST_MOVES_DEEP: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub position: Position,
    pub outcome: Outcome,
    pub branches: Vec<(Move, Tree)>,
}

impl Tree {
    /// The fullest that fits, and if possible one in which the first move matters. It has two piles at most.
    pub fn small(start: &Position) -> Option<Self> {
        let (takes, smallest) = (&start.rules.takes, start.rules.takes.smallest());
        let amounts = takes.from_pile(takes.largest()).take(3).chain([0]);
        let sizes: Vec<_> = amounts.flat_map(|amount| [amount, amount + smallest, amount + 2 * smallest]).collect();
        let starts: Vec<Vec<u64>> = match start.piles.len() {
            1 => sizes.iter().map(|&size| vec![size]).collect(),
            _ => sizes.iter().map(|&size| vec![smallest, size]).collect(),
        };
        let grow =
            |piles| Self::grow(Position { piles, rules: start.rules.clone() }, MOST_MOVES_DEEP, &mut { MOST_NODES });
        starts.into_iter().filter_map(grow).max_by_key(|tree| (tree.has_a_choice(), tree.nodes()))
    }

    fn grow(position: Position, moves_left: usize, nodes_left: &mut usize) -> Option<Self> {
        *nodes_left = nodes_left.checked_sub(1)?;
        let branch =
            |played| Some((played, Self::grow(position.after(played).ok()?, moves_left.checked_sub(1)?, nodes_left)?));
        let branches = position.legal_moves().map(branch).collect::<Option<_>>()?;
        Some(Self { outcome: position.outcome(), position, branches })
    }

    fn has_a_choice(&self) -> bool {
        self.outcome == Outcome::Win && self.branches.iter().any(|(_, left)| left.outcome == Outcome::Win)
    }

    fn nodes(&self) -> usize {
        1 + self.branches.iter().map(|(_, left)| left.nodes()).sum::<usize>()
    }
}
