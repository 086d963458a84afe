//! "Why?" for the subtraction games: a position explained in the terms that fit its rules.

use crate::engine::game::{Ending, MAX_PILE, Position, Rules, Takes};
use crate::engine::solver::{Outcome, Periodicity, Solver};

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
    /// Consecutive sizes up to the pile's, each with whether it is safe to leave.
    Strip(Vec<(u64, bool)>),
    /// The value of each pile, and the powers of two that go into any of them.
    Columns { places: Vec<u64>, values: Vec<u64> },
}

/// A large pile, and the small one that whole periods take it back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub size: u64,
    pub like: u64,
    pub period: u64,
}

/// One for each pile of more than `shown`, where the values have a period.
pub fn repeats(position: &Position, shown: u64) -> Vec<Repeat> {
    let Periodicity::Proven(period) = Solver::shared(&position.rules).periodicity() else { return Vec::new() };
    let all = position.piles.iter().map(|&size| Repeat { size, like: period.fold(size), period: period.length });
    all.filter(|repeat| repeat.size > shown.max(repeat.like)).collect()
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
    NoBundles,
    AllPaired,
    /// The sizes of the bundles that have no partner.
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
        Method::WorkUp { .. } => strip(position, &solver),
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

fn strip(position: &Position, solver: &Solver) -> (Option<Picture>, Conclusion) {
    let size = position.largest_pile();
    let last = repeats(position, MAX_PILE).first().map_or(size, |repeat| repeat.like);
    let is_safe = |size| (size, solver.outcome_by_values(&[size]) == Outcome::Loss);
    let sizes = (last.saturating_sub(STRIP_LENGTH - 1)..=last).map(is_safe);
    let conclusion = match position.advised_move() {
        Some(best) => Conclusion::ReachesSafeSize { size, amount: best.amount },
        None => Conclusion::ReachesNoSafeSize { size },
    };
    ((last <= MAX_PILE).then(|| Picture::Strip(sizes.collect())), conclusion)
}

fn columns(position: &Position, solver: &Solver) -> (Option<Picture>, Conclusion) {
    let values_of = |position: &Position| position.piles.iter().map(|&size| solver.grundy(size)).collect::<Vec<_>>();
    let has_only_ones = |position: &Position| values_of(position).iter().all(|&value| value <= 1);
    let values = values_of(position);
    let (unpaired, used) = values.iter().fold((0, 0), |(sum, all), value| (sum ^ value, all | value));
    let places: Vec<u64> = (0..u64::BITS).rev().map(|bit| 1 << bit).filter(|place| used & place != 0).collect();
    let advised = position.advised_move().and_then(|advised| position.after(advised).ok());
    let conclusion = match position.rules.ending {
        Ending::LastLoses if has_only_ones(position) => Conclusion::OnlyOnes(values.iter().sum()),
        Ending::LastLoses if advised.as_ref().is_some_and(has_only_ones) => Conclusion::TimeToSwitch,
        _ if places.is_empty() => Conclusion::NoBundles,
        _ if unpaired == 0 => Conclusion::AllPaired,
        _ => Conclusion::Unpaired(places.iter().copied().filter(|place| unpaired & place != 0).collect()),
    };
    ((used < 1 << MAX_COLUMNS).then_some(Picture::Columns { places, values }), conclusion)
}
