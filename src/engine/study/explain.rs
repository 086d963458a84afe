//! "Why?" for the subtraction games: a position explained in the terms that fit its rules.

use crate::engine::game::{Ending, MAX_PILE, Move, Position, Rules, Takes};
use crate::engine::solver::{Outcome, Solver};

/// How many sizes the strip shows, ending at the pile's own.
const STRIP_LENGTH: u64 = 36;
/// More safe sizes than this are no help to read.
const MOST_SAFE_SIZES: usize = 12;
/// Wider numbers are explained in words alone.
const MAX_COLUMNS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub picture: Option<Picture>,
    pub method: Method,
    pub conclusion: Conclusion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// One pile, regrouped so that the remainder stands out.
    Groups { last_aside: bool, size: u64, groups: u64, remainder: u64 },
    /// Consecutive sizes, each with its outcome for the mover.
    Strip(Vec<(u64, Outcome)>),
    /// The value of each pile, split into powers of two.
    Columns { places: Vec<u64>, values: Vec<u64> },
}

/// How to win, in enough detail to be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Method {
    Groups { size: u64, ending: Ending },
    WholePile(Ending),
    WorkUp { safe: SafeSizes, ending: Ending },
    Mirror,
    PairUp { worth: Worth, ending: Ending },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SafeSizes {
    /// Every one up to the size of the pile.
    All(Vec<u64>),
    /// There are too many, so just some that one move can leave.
    WithinReach(Vec<u64>),
}

/// What one of several piles counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    ItsSize,
    LeftOverFromGroupsOf(u64),
    SmallestOutOfReach,
}

/// What the method makes of the position, for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    WholePileWins,
    JustOneAlready,
    OnlyTheLastIsLeft,
    FullGroups {
        groups: u64,
        ending: Ending,
    },
    LeftOver {
        groups: u64,
        remainder: u64,
    },
    ReachesSafeSize {
        size: u64,
        amount: u64,
    },
    ReachesNoSafeSize {
        size: u64,
    },
    /// The last move loses, and this many piles are worth 1. None is worth more.
    OnlyOnes(u64),
    TimeToSwitch,
    AllPaired,
    /// The columns that have a bundle without a partner.
    Unpaired(Vec<u64>),
}

pub fn piles_in_play(position: &Position) -> usize {
    position.piles.iter().filter(|&&size| size > 0).count()
}

impl Method {
    /// The method that is easiest to follow, which a hint gives.
    pub fn simplest(position: &Position) -> Self {
        let is_mirror_game =
            piles_in_play(position) == 2 && position.rules == Rules { takes: Takes::ANY, ending: Ending::LastWins };
        if is_mirror_game { Self::Mirror } else { Self::of(position, &Solver::shared(&position.rules)) }
    }

    fn of(position: &Position, solver: &Solver) -> Self {
        let (takes, ending) = (&position.rules.takes, position.rules.ending);
        match (single_pile(position), takes.maximum(), takes.list()) {
            (Some(_), Some(most), _) => Self::Groups { size: most + 1, ending },
            (Some(size), _, Some(_)) => Self::WorkUp { safe: safe_sizes(size, position, solver), ending },
            (Some(_), None, None) => Self::WholePile(ending),
            (None, Some(most), _) => Self::PairUp { worth: Worth::LeftOverFromGroupsOf(most + 1), ending },
            (None, _, Some(_)) => Self::PairUp { worth: Worth::SmallestOutOfReach, ending },
            (None, None, None) => Self::PairUp { worth: Worth::ItsSize, ending },
        }
    }
}

fn safe_sizes(pile: u64, position: &Position, solver: &Solver) -> SafeSizes {
    let safe = (0..=pile).filter(|&size| solver.outcome_by_values(&[size]) == Outcome::Loss);
    let all: Vec<_> = safe.take(MOST_SAFE_SIZES + 1).collect();
    if all.len() <= MOST_SAFE_SIZES {
        return SafeSizes::All(all);
    }
    let winning = solver.winning_moves(position);
    SafeSizes::WithinReach(winning.iter().take(MOST_SAFE_SIZES).rev().map(|played| pile - played.amount).collect())
}

/// The game must not be over.
pub fn explain(position: &Position) -> Explanation {
    let solver = Solver::shared(&position.rules);
    let method = Method::of(position, &solver);
    let pile = position.largest_pile();
    let (picture, conclusion) = match method {
        Method::Groups { size, ending } => groups(pile, size, ending),
        Method::WholePile(Ending::LastLoses) if pile == 1 => (None, Conclusion::JustOneAlready),
        Method::WholePile(_) => (None, Conclusion::WholePileWins),
        Method::WorkUp { .. } => strip(pile, position.advised_move(), &solver),
        Method::Mirror | Method::PairUp { .. } => columns(position, &solver),
    };
    Explanation { picture, method, conclusion }
}

/// The size of the only pile that still matters, if there is just one.
fn single_pile(position: &Position) -> Option<u64> {
    (position.pieces() == position.largest_pile()).then(|| position.pieces())
}

fn groups(pile: u64, size: u64, ending: Ending) -> (Option<Picture>, Conclusion) {
    let last_aside = ending == Ending::LastLoses;
    let rest = pile - u64::from(last_aside);
    let (groups, remainder) = (rest / size, rest % size);
    let conclusion = match (groups, remainder) {
        (0, 0) => Conclusion::OnlyTheLastIsLeft,
        (_, 0) => Conclusion::FullGroups { groups, ending },
        _ => Conclusion::LeftOver { groups, remainder },
    };
    (Some(Picture::Groups { last_aside, size, groups, remainder }), conclusion)
}

fn strip(size: u64, advised: Option<Move>, solver: &Solver) -> (Option<Picture>, Conclusion) {
    let sizes = (size.saturating_sub(STRIP_LENGTH - 1)..=size).map(|size| (size, solver.outcome_by_values(&[size])));
    let conclusion = match advised {
        Some(best) => Conclusion::ReachesSafeSize { size, amount: best.amount },
        None => Conclusion::ReachesNoSafeSize { size },
    };
    ((size <= MAX_PILE).then(|| Picture::Strip(sizes.collect())), conclusion)
}

fn columns(position: &Position, solver: &Solver) -> (Option<Picture>, Conclusion) {
    let values: Vec<u64> = position.piles.iter().map(|&size| solver.grundy(size)).collect();
    let unpaired = values.iter().fold(0, |sum, value| sum ^ value);
    let width = u64::BITS - values.iter().fold(1, |all, value| all | value).leading_zeros();
    let places: Vec<u64> = (0..width).rev().map(|bit| 1 << bit).collect();
    let above_one = values.iter().filter(|&&value| value > 1).count();
    let conclusion = match (position.rules.ending, above_one) {
        (Ending::LastLoses, 0) => Conclusion::OnlyOnes(values.iter().sum()),
        (Ending::LastLoses, 1) => Conclusion::TimeToSwitch,
        _ if unpaired == 0 => Conclusion::AllPaired,
        _ => Conclusion::Unpaired(places.iter().copied().filter(|place| unpaired & place != 0).collect()),
    };
    ((width <= MAX_COLUMNS).then_some(Picture::Columns { places, values }), conclusion)
}
