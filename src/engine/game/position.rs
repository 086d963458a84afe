use super::variants::Variant;
use super::{Ending, MAX_PILE, Move, MoveError, Rules, SetupError, Source};
use crate::engine::solver::{Outcome, Solver};

/// The largest pile that the page asks about, and that every game with a formula can solve.
/// Five times its square still fits 128 bits.
pub(crate) const MAX_SOLVER_PILE: u64 = 10_u64.pow(18);

/// Piles of any size, under some rules. It holds all that decides what can happen next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The size of each pile.
    pub piles: Vec<u64>,
    /// The rules in force. In a game that remembers the move before, they change with each move.
    pub rules: Rules,
}

impl Position {
    /// A position that its game can have, and that the solver can answer for.
    pub fn new(piles: Vec<u64>, rules: Rules) -> Result<Self, SetupError> {
        let position = Self { piles, rules };
        let misfit = |why| SetupError::Misfit { game: position.rules.takes.0.first_preset(), why };
        position.variant().fit(&position).map_err(misfit)?;
        // Small piles need no search for a period, which keeps thousands of records quick to read.
        if position.largest_pile() > MAX_PILE
            && let most = Solver::shared(&position.rules).largest_pile()
            && most < position.largest_pile()
        {
            return Err(SetupError::TooLargeToSolve { most });
        }
        Ok(position)
    }

    pub(crate) fn variant(&self) -> &dyn Variant {
        self.rules.takes.variant()
    }

    pub(crate) fn subtraction(&self) -> Option<&Self> {
        self.rules.takes.is_subtraction().then_some(self)
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        !self.has_room(self.largest_pile())
    }

    fn has_room(&self, size: u64) -> bool {
        self.variant().limit(size) >= self.variant().smallest()
    }

    /// The size of the largest pile.
    pub fn largest_pile(&self) -> u64 {
        self.piles.iter().copied().max().unwrap_or(0)
    }

    /// The pieces in all piles together, capped at `u64::MAX`.
    pub fn pieces(&self) -> u64 {
        self.piles.iter().fold(0, |sum, &size| sum.saturating_add(size))
    }

    /// All that a move could ever take from.
    pub(crate) fn sources(&self) -> Vec<Source> {
        let both = self.variant().takes_from_both().then_some(Source::Both);
        (0..self.piles.len()).map(Source::Pile).chain(both).collect()
    }

    /// The size of a source's pile, or of the smaller of its two.
    fn size(&self, from: Source) -> Result<u64, MoveError> {
        match (from, &self.piles[..]) {
            (Source::Pile(pile), piles) => piles.get(pile).copied().ok_or(MoveError::NoSuchPile),
            (Source::Both, &[a, b]) if self.variant().takes_from_both() => Ok(a.min(b)),
            (Source::Both, _) => Err(MoveError::OnePileOnly),
        }
    }

    /// The legal amounts from one source, ascending.
    pub(crate) fn amounts(&self, from: Source) -> impl Iterator<Item = u64> {
        self.rules.takes.from_pile(self.size(from).unwrap_or(0))
    }

    pub(crate) fn has_move(&self, from: Source) -> bool {
        self.size(from).is_ok_and(|size| self.has_room(size))
    }

    /// Every legal move, by source and then by amount.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.sources().into_iter().flat_map(|from| self.amounts(from).map(move |amount| Move { from, amount }))
    }

    /// Says why a move is illegal, if it is.
    pub fn check(&self, Move { from, amount }: Move) -> Result<(), MoveError> {
        let left = self.size(from)?;
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        if amount == 0 {
            return Err(MoveError::Nothing);
        }
        self.variant().check(amount, left)?;
        if amount > left { Err(MoveError::NotEnough { amount, left }) } else { Ok(()) }
    }

    /// Plays a legal move. An illegal one changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        self.check(played)?;
        played.take_from(&mut self.piles);
        if let Some(takes) = self.variant().after(played.amount) {
            self.rules.takes = takes;
        }
        Ok(())
    }

    /// The position that a move leads to.
    pub fn after(&self, played: Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(played)?;
        Ok(next)
    }

    pub(crate) fn outcome(&self) -> Outcome {
        Solver::shared(&self.rules).outcome(self)
    }

    pub(crate) fn winning_moves(&self) -> Vec<Move> {
        Solver::shared(&self.rules).winning_moves(self)
    }

    /// Whether the player to move has lost already, or can only make the losing last move.
    pub(crate) fn is_decided(&self) -> bool {
        match self.rules.ending {
            Ending::LastWins => self.is_over(),
            Ending::LastLoses => self.legal_moves().flat_map(|forced| self.after(forced)).all(|end| end.is_over()),
        }
    }

    /// Whether the player to move can leave a game that is decided.
    pub(crate) fn has_win_at_once(&self) -> bool {
        self.winning_moves().into_iter().flat_map(|played| self.after(played)).any(|left| left.is_decided())
    }
}

impl Default for Position {
    /// The start of Gemstones.
    fn default() -> Self {
        Self { piles: vec![23], rules: Rules::default() }
    }
}
