//! "Why?": a position explained in the terms that fit its rules.

use crate::game::notation::grouped;
use crate::game::{Ending, Look, Position, counted, listed};
use crate::solver::{Outcome, Solver};

/// How many sizes the strip shows, ending at the pile's own.
const STRIP_LENGTH: u64 = 36;
/// Wider numbers are explained in words alone.
const MAX_COLUMNS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub picture: Option<Picture>,
    pub paragraphs: Vec<String>,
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

pub fn explain(position: &Position, look: Look) -> Explanation {
    let words_only = |words: &str| Explanation { picture: None, paragraphs: vec![words.to_owned()] };
    let last_wins = position.rules.ending == Ending::LastWins;
    let Ok(solver) = Solver::new(position) else { return words_only("This pile is too large to explain.") };
    if position.is_over() {
        return words_only(if last_wins {
            "No move is left. The player who moved last has won."
        } else {
            "No move is left. The player who moved last has lost."
        });
    }
    let mut explanation = match single_pile(position) {
        Some(size) if position.rules.takes.list().is_some() => strip(size, &solver, look),
        Some(size) if position.rules.takes.maximum().is_none() => whole_pile(size, last_wins),
        Some(size) => groups(size, position, look),
        None => columns(position, &solver),
    };
    explanation.paragraphs.insert(0, rule_of_thumb(position, look));
    explanation
}

/// The size of the only pile that still matters, if there is just one.
fn single_pile(position: &Position) -> Option<u64> {
    (position.pieces() == position.largest_pile()).then(|| position.pieces())
}

/// How to win under these rules, without regard to the sizes at hand.
pub(super) fn rule_of_thumb(position: &Position, look: Look) -> String {
    let takes = &position.rules.takes;
    let last_wins = position.rules.ending == Ending::LastWins;
    let noun = look.noun();
    let as_piles = look.either("", "Think of the steps still to go as a pile that each move makes smaller. ");
    if single_pile(position).is_none() {
        let worth = match (takes.maximum(), takes.list()) {
            (Some(most), _) => format!("A pile is worth what is left over after making groups of {}. ", most + 1),
            (_, Some(_)) => "A pile is worth the smallest number, from 0, that none of the piles it can \
                             shrink to in one move is worth. "
                .to_owned(),
            _ => String::new(),
        };
        let split = if worth.is_empty() { "pile" } else { "pile’s worth" };
        let switch = if last_wins {
            ""
        } else {
            " Near the end it switches: when only 1s would be left, leave an odd number of them."
        };
        return format!(
            "{as_piles}{worth}Split each {split} into bundles of 1, 2, 4, 8 and so on, biggest first. \
             Move so that every bundle has a partner of its size.{switch}"
        );
    }
    match (takes.maximum(), takes.list()) {
        (_, Some(_)) => format!(
            "{as_piles}Work up from the smallest pile. A pile is safe to leave if no move from it leaves \
             another safe one. Always leave a safe pile: whoever is handed it loses."
        ),
        (Some(most), _) => {
            let aside = if last_wins { "Put".to_owned() } else { format!("Set the last {noun} aside. Put") };
            let what =
                if last_wins { format!("{noun}s{}", look.either("", " still to go")) } else { "rest".to_owned() };
            format!(
                "{aside} the {what} in groups of {}, and leave only full groups. \
                 When the other player starts a group, you can always finish it.",
                grouped(most + 1)
            )
        }
        _ if last_wins => format!("With one pile and no limit, {} it all.", look.either("take", "add")),
        _ => format!("With one pile and no limit, leave just one {noun}."),
    }
}

fn whole_pile(size: u64, last_wins: bool) -> Explanation {
    let words = if last_wins || size > 1 {
        "Whoever moves now can do that, and win."
    } else {
        "There is just one already, so whoever moves now loses."
    };
    Explanation { picture: None, paragraphs: vec![words.to_owned()] }
}

fn groups(pile: u64, position: &Position, look: Look) -> Explanation {
    let last_aside = position.rules.ending == Ending::LastLoses;
    let size = position.rules.takes.largest().saturating_add(1);
    let rest = pile - u64::from(last_aside);
    let (groups, remainder) = (rest / size, rest % size);
    let (full, noun) = (counted(groups, "full group"), look.noun());
    let ending =
        if last_aside { format!("is stuck with the last {noun}") } else { format!("never gets the last {noun}") };
    let words = match (groups, remainder) {
        (0, 0) => format!("Only the last {noun} is left, so whoever moves now loses."),
        (_, 0) => {
            format!("Here that makes {full} and nothing left over. Whoever moves now must start a group, and {ending}.")
        }
        (0, _) => format!(
            "Here there are too few for a group. Whoever moves now can {} {} and win.",
            look.either("take", "add"),
            grouped(remainder)
        ),
        _ => format!(
            "Here that makes {full} and {extra} left over. Whoever moves now can {} {extra} and win.",
            look.either("take", "add"),
            extra = grouped(remainder)
        ),
    };
    Explanation { picture: Some(Picture::Groups { last_aside, size, groups, remainder }), paragraphs: vec![words] }
}

fn strip(pile: u64, solver: &Solver, look: Look) -> Explanation {
    let sizes = (pile.saturating_sub(STRIP_LENGTH - 1)..=pile).map(|size| (size, solver.outcome(&[size])));
    let words = match solver.winning_moves(&[pile]).first() {
        Some(best) => format!(
            "From {pile}, whoever moves now can win (W): {} {} leaves {}, which is safe to leave (L).",
            look.either("taking", "adding"),
            best.amount,
            pile - best.amount
        ),
        None => format!("From {pile}, whoever moves now loses (L): no move leaves a safe pile."),
    };
    Explanation { picture: Some(Picture::Strip(sizes.collect())), paragraphs: vec![words] }
}

fn columns(position: &Position, solver: &Solver) -> Explanation {
    let values: Vec<u64> = position.piles.iter().map(|&size| solver.grundy(size)).collect();
    let unpaired = values.iter().fold(0, |sum, value| sum ^ value);
    let width = u64::BITS - values.iter().fold(1, |all, value| all | value).leading_zeros();
    let places: Vec<u64> = (0..width).rev().map(|bit| 1 << bit).collect();
    let above_one = values.iter().filter(|&&value| value > 1).count();
    let last_loses = position.rules.ending == Ending::LastLoses;

    let words = if last_loses && above_one == 0 {
        let ones = values.iter().sum::<u64>();
        let result =
            if unpaired == 1 { "odd, so whoever moves now loses" } else { "even, so whoever moves now can win" };
        format!("The switch has come: no pile is worth more than 1. The number of 1s is {ones}. That is {result}.")
    } else if last_loses && above_one == 1 {
        "Time for the switch: just one pile is worth more than 1. Whoever moves now can win by shrinking \
         it so that an odd number of 1s is left."
            .to_owned()
    } else if unpaired == 0 {
        "Every column pairs up. Whoever moves now must break a pair, and the other player can always mend it."
            .to_owned()
    } else {
        let odd: Vec<_> = places.iter().filter(|&place| unpaired & place != 0).map(|&place| grouped(place)).collect();
        let (columns, have) = if odd.len() == 1 { ("column", "has") } else { ("columns", "have") };
        format!(
            "The {columns} for {} {have} one without a partner. Whoever moves now can pair everything up and win.",
            listed(&odd, "and")
        )
    };
    Explanation {
        picture: (width <= MAX_COLUMNS).then_some(Picture::Columns { places, values }),
        paragraphs: vec![words],
    }
}
