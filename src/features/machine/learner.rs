//! A machine that learns one pile of Nim from its own games, after Michie's MENACE. It knows the rules, and no solver.

use rand::{Rng, RngExt};

use crate::engine::game::Position;
use crate::engine::opponent::pick;

pub const MAX_CUPS: u64 = 30;
pub const MAX_KINDS: usize = 5;

/// The most tokens that one game can add or remove, for each one drawn.
pub const MAX_REWARD: u64 = 5;

/// A cup holds no more than this of one kind.
pub const MAX_TOKENS: u64 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMuchToLearn {
    Piles,
    Size,
    Amounts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// After a loss, the last token drawn is thrown away. An empty cup is a position already lost.
    Discard,
    /// Each token drawn gains copies after a win, and loses some after a loss. An emptied cup is filled anew.
    Reward { add: u64, remove: u64 },
}

/// The tokens for one amount, in the cup for one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub size: u64,
    pub amount: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Added(Token, u64),
    Removed(Token, u64),
    /// The cup for this size got one token of each kind.
    Refilled(u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learner {
    amounts: Vec<u64>,
    /// By size from 0, the count for each amount that fits it.
    cups: Vec<Vec<u64>>,
}

impl Learner {
    /// One token for each legal move.
    pub fn new(start: &Position) -> Result<Self, TooMuchToLearn> {
        let [pile] = start.piles[..] else { return Err(TooMuchToLearn::Piles) };
        let takes = &start.rules.takes;
        if !(takes.smallest()..=MAX_CUPS).contains(&pile) {
            return Err(TooMuchToLearn::Size);
        }
        let amounts: Vec<_> = takes.from_pile(pile).collect();
        if amounts.len() > MAX_KINDS {
            return Err(TooMuchToLearn::Amounts);
        }
        Ok(Self { amounts, cups: (0..=pile).map(|size| takes.from_pile(size).map(|_| 1).collect()).collect() })
    }

    /// The same machine with these counts, if they have its shape.
    pub fn with_cups(&self, cups: Vec<Vec<u64>>) -> Option<Self> {
        let fits = cups.iter().map(Vec::len).eq(self.cups.iter().map(Vec::len));
        (fits && cups.iter().flatten().all(|&count| count <= MAX_TOKENS)).then(|| Self { cups, ..self.clone() })
    }

    pub fn cups(&self) -> &[Vec<u64>] {
        &self.cups
    }

    pub fn amounts(&self) -> &[u64] {
        &self.amounts
    }

    /// The sizes that have a cup, which are those with a legal move.
    pub fn sizes(&self) -> impl DoubleEndedIterator<Item = u64> + use<> {
        self.amounts[0]..self.cups.len() as u64
    }

    /// Each legal amount, with its count.
    pub fn cup(&self, size: u64) -> Vec<(u64, u64)> {
        self.amounts.iter().copied().zip(self.cups.get(size as usize).into_iter().flatten().copied()).collect()
    }

    pub fn is_empty(&self, size: u64) -> bool {
        self.cup(size).iter().all(|&(_, count)| count == 0)
    }

    /// The amount on a random token, or from an empty cup any legal amount. `None` when no move is left.
    pub fn draw(&self, size: u64, rng: &mut impl Rng) -> Option<u64> {
        let cup = self.cup(size);
        if self.is_empty(size) {
            return pick(&cup, rng).map(|&(amount, _)| amount);
        }
        let place = rng.random_range(0..cup.iter().map(|(_, count)| count).sum::<u64>());
        cup.into_iter().flat_map(|(amount, count)| (0..count).map(move |_| amount)).nth(place as usize)
    }

    /// Takes the lesson of one side's moves in a game, and returns what that changed.
    pub fn learn(&mut self, way: Way, moves: &[Token], has_won: bool) -> Vec<Change> {
        let drawn: Vec<Token> = moves.iter().copied().filter(|token| !self.is_empty(token.size)).collect();
        let mut changes: Vec<Change> = match (way, has_won) {
            (Way::Discard, true) => Vec::new(),
            (Way::Discard, false) => drawn.last().and_then(|&token| self.remove(token, 1)).into_iter().collect(),
            (Way::Reward { add, .. }, true) => drawn.iter().filter_map(|&token| self.add(token, add)).collect(),
            (Way::Reward { remove, .. }, false) => {
                drawn.iter().filter_map(|&token| self.remove(token, remove)).collect()
            }
        };
        for &Token { size, .. } in moves {
            if way != Way::Discard && self.is_empty(size) {
                self.cups[size as usize].fill(1);
                changes.push(Change::Refilled(size));
            }
        }
        changes
    }

    fn count(&mut self, Token { size, amount }: Token) -> Option<&mut u64> {
        self.cups.get_mut(size as usize)?.get_mut(self.amounts.iter().position(|&kind| kind == amount)?)
    }

    fn add(&mut self, token: Token, wanted: u64) -> Option<Change> {
        let count = self.count(token)?;
        let added = wanted.min(MAX_TOKENS - *count);
        *count += added;
        (added > 0).then_some(Change::Added(token, added))
    }

    fn remove(&mut self, token: Token, wanted: u64) -> Option<Change> {
        let count = self.count(token)?;
        let removed = wanted.min(*count);
        *count -= removed;
        (removed > 0).then_some(Change::Removed(token, removed))
    }
}
