//! Hints, explanations, and the answers of the solver and the number strip.

use super::{all_of, letter, number, one_of, paragraph, t, t_about};
use crate::game::notation::{Keyword, joined};
use crate::game::{Ending, Look, Move, Position};
use crate::model::{Mode, Table};
use crate::solver::Outcome;
use crate::study::{self, Conclusion, Finding, HINT_STEPS, Hint, Method, Question, Refutation, SafeSizes, Worth};

/// The hint on show, or whose move "Why?" is about.
pub fn advice(table: &Table) -> String {
    let shown = table.shown();
    if table.why && !shown.is_over() {
        let mover = table.sheet.name(shown.to_move());
        let follows_mistake = table.mistake().is_some_and(|index| table.mode == Mode::Review(index + 1));
        return if follows_mistake { t_about!(mover, "why-a-mistake") } else { t_about!(mover, "why-whose-move") };
    }
    if table.hint == 0 {
        return String::new();
    }
    let supposing = (table.mode == Mode::ChoosingStarter).then(|| t!("suppose-you-start"));
    let given = study::hint(&shown, table.hint);
    let way_back = (given == Hint::NoWinningMove && table.could_undo_a_mistake()).then(|| t!("hint-undo"));
    let words = hint(given, shown.setup().start(), table.sheet.options.look);
    t!(
        "hint-step",
        step = table.hint,
        steps = HINT_STEPS,
        hint = paragraph(supposing.into_iter().chain([words]).chain(way_back))
    )
}

fn hint(hint: Hint, start: &Position, look: Look) -> String {
    let is_one_pile = start.piles.len() == 1;
    match hint {
        Hint::Ask(asked) => paragraph([t!("you-can-win"), question(asked, look)]),
        Hint::Leave { pile, left } => match (look, is_one_pile) {
            (Look::Count, true) => t!("hint-total", total = start.piles[pile] - left),
            (Look::Count, false) => t!("hint-total-in-pile", pile = letter(pile), total = start.piles[pile] - left),
            (_, true) => t!("hint-leave", look = look.word(), count = left),
            (_, false) => t!("hint-leave-in-pile", look = look.word(), count = left, pile = letter(pile)),
        },
        Hint::Play(Move { amount, .. }) if is_one_pile => t!("hint-move", look = look.word(), amount = amount),
        Hint::Play(Move { pile, amount }) => {
            t!("hint-move-in-pile", look = look.word(), amount = amount, pile = letter(pile))
        }
        Hint::Follow(how) => method(&how, look),
        Hint::FollowAfterASlip(how) => paragraph([t!("hint-after-a-slip"), method(&how, look)]),
        Hint::NoWinningMove => t!("hint-no-winning-move"),
        Hint::NothingSafeToLeave => t!("hint-nothing-safe"),
        Hint::HopeForASlip => t!("hint-hope-for-a-slip"),
    }
}

fn question(question: Question, look: Look) -> String {
    match question {
        Question::OnePile(_) if look == Look::Count => t!("question-track"),
        Question::OnePile(ending) => t!("question-one-pile", ending = ending.word()),
        Question::TwoPiles => t!("question-two-piles"),
        Question::MorePiles => t!("question-more-piles"),
    }
}

pub fn method(method: &Method, look: Look) -> String {
    let as_piles = (look == Look::Count).then(|| t!("track-as-piles"));
    let look = look.word();
    match *method {
        Method::Groups { size, ending: Ending::LastWins } => {
            paragraph([t!("method-groups", look = look, size = size), t!("method-finish-groups")])
        }
        Method::Groups { size, ending: Ending::LastLoses } => paragraph([
            t!("method-last-aside", look = look),
            t!("method-groups-of-the-rest", size = size),
            t!("method-finish-groups"),
        ]),
        Method::WholePile(Ending::LastWins) => t!("method-whole-pile", look = look),
        Method::WholePile(Ending::LastLoses) => t!("method-leave-one", look = look),
        Method::WorkUp { ref safe, ending } => {
            let working = t!("method-work-up", ending = ending.word());
            paragraph([as_piles, Some(working), safe_sizes(safe)].into_iter().flatten())
        }
        Method::Mirror => t!("method-mirror"),
        Method::PairUp { worth, ending } => {
            let split = match worth {
                Worth::ItsSize => t!("method-split-piles"),
                Worth::LeftOverFromGroupsOf(size) => {
                    paragraph([t!("method-worth-left-over", size = size), t!("method-split-worths")])
                }
                Worth::SmallestOutOfReach => paragraph([t!("method-worth-out-of-reach"), t!("method-split-worths")]),
            };
            let switch = (ending == Ending::LastLoses)
                .then(|| if worth == Worth::ItsSize { t!("method-switch") } else { t!("method-switch-worths") });
            paragraph(as_piles.into_iter().chain([split, t!("method-pair-up")]).chain(switch))
        }
    }
}

fn safe_sizes(safe: &SafeSizes) -> Option<String> {
    let (SafeSizes::All(sizes) | SafeSizes::WithinReach(sizes)) = safe;
    let (count, listed) = (sizes.len(), all_of(sizes.iter().copied().map(number)));
    match safe {
        _ if sizes.is_empty() => None,
        SafeSizes::All(_) => Some(t!("method-safe-sizes", count = count, sizes = listed)),
        SafeSizes::WithinReach(_) => Some(t!("method-safe-within-reach", count = count, sizes = listed)),
    }
}

/// The move that a picture of several piles is about. With one pile, the conclusion names it.
pub fn advised(position: &Position, Move { pile, amount }: Move, look: Look) -> String {
    let left = number(position.piles[pile] - amount);
    t!("why-advised", look = look.word(), amount = number(amount), pile = letter(pile), left = left)
}

pub fn conclusion(conclusion: &Conclusion, look: Look) -> String {
    let look = look.word();
    match *conclusion {
        Conclusion::TooLarge => t!("why-too-large"),
        Conclusion::GameOver(ending) => t!("why-game-over", ending = ending.word()),
        Conclusion::WholePileWins => t!("why-whole-pile"),
        Conclusion::JustOneAlready => t!("why-just-one"),
        Conclusion::OnlyTheLastIsLeft => t!("why-only-the-last", look = look),
        Conclusion::FullGroups { groups, ending } => paragraph([
            t!("why-full-groups", count = groups, groups = number(groups)),
            match ending {
                Ending::LastWins => t!("why-never-gets-the-last", look = look),
                Ending::LastLoses => t!("why-stuck-with-the-last", look = look),
            },
        ]),
        Conclusion::LeftOver { groups, remainder } => paragraph([
            t!("why-groups-and-left-over", count = groups, groups = number(groups), remainder = remainder),
            t!("why-take-left-over", look = look, remainder = remainder),
        ]),
        Conclusion::ReachesSafeSize { size, amount } => {
            t!("why-reaches-safe", look = look, size = size, amount = amount, left = size - amount)
        }
        Conclusion::ReachesNoSafeSize { size } => t!("why-reaches-no-safe", size = size),
        Conclusion::OnlyOnes(ones) => paragraph([
            t!("why-only-ones", ones = ones),
            if ones.is_multiple_of(2) { t!("why-ones-even") } else { t!("why-ones-odd") },
        ]),
        Conclusion::TimeToSwitch => t!("why-time-to-switch"),
        Conclusion::AllPaired => t!("why-all-paired"),
        Conclusion::Unpaired(ref columns) => {
            t!("why-unpaired", count = columns.len(), columns = all_of(columns.iter().copied().map(number)))
        }
    }
}

/// A line for each pile that has a winning move, or one line on why none has.
pub fn winning_moves(position: &Position, winning: &[Move]) -> Vec<String> {
    if winning.is_empty() {
        return vec![if position.is_over() { t!("solver-game-over") } else { t!("solver-every-move-loses") }];
    }
    let line = |(index, moves): (usize, &[Move])| {
        let pile = moves[0].pile;
        let amounts = one_of(moves.iter().map(|played| number(played.amount)));
        let left = one_of(moves.iter().map(|played| number(position.piles[pile] - played.amount)));
        match (position.piles.len(), index) {
            (1, _) => t!("solver-take", amounts = amounts, left = left),
            (_, 0) => t!("solver-take-from-pile", amounts = amounts, pile = letter(pile), left = left),
            _ => t!("solver-or-take-from-pile", amounts = amounts, pile = letter(pile), left = left),
        }
    };
    winning.chunk_by(|a, b| a.pile == b.pile).enumerate().map(line).collect()
}

pub fn finding(finding: &Finding) -> String {
    match finding {
        Finding::Wrong { size, refutation: why } => {
            paragraph([t!("strip-look-again", size = *size), refutation(*size, why)])
        }
        Finding::Blank(size) => t!("strip-so-far", size = *size),
        Finding::Right { losing_sizes } => t!("strip-right", sizes = joined(losing_sizes, ", ")),
    }
}

fn refutation(size: u64, refutation: &Refutation) -> String {
    match refutation {
        Refutation::NoMoveFits => t!("strip-no-move-fits"),
        Refutation::WinsByTaking(amount) => t!("strip-wins-by-taking", amount = *amount, left = size - amount),
        Refutation::EveryMoveLoses(amounts) => {
            let moves = amounts.iter().map(|&amount| t!("strip-move", amount = amount, left = size - amount));
            t!("strip-every-move-loses", moves = all_of(moves))
        }
    }
}

/// W or L, for the player to move.
pub fn outcome_letter(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => t!("letter-win"),
        Outcome::Loss => t!("letter-loss"),
    }
}

/// How typed piles were read, where there is another way.
pub fn read_as(piles: &[u64]) -> String {
    t!("solver-read-as", count = piles.len(), sizes = all_of(piles.iter().copied().map(number)))
}

pub fn other_reading(piles: &[u64]) -> String {
    t!("solver-other-reading", count = piles.len(), sizes = all_of(piles.iter().copied().map(number)))
}
