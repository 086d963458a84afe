use super::{Answer, Cause, Fault, Line, MAX_BYTES, MAX_LINES, Mistake, Report, TooMuch, Tree};
use crate::engine::game::notation::{Keyword, joined, pile_letter};
use crate::engine::game::{Look, Move, Position, Rules, Source};
use crate::engine::solver::Outcome;
use crate::features::solver::winning_moves_in_words;
use crate::platform::text::{isolated, move_number, number, paragraph, row_of, sizes, source, t};
use crate::table::Story;
use crate::table::text::{errors, rules};

/// Of a longer list of moves, only the first are spelt out.
const MOST_MOVES_SAID: usize = 3;

/// The rules for any size, and not the limit of one turn.
pub fn rules_in_general(rules: &Rules, pile_count: usize) -> String {
    let emptied = Position { piles: vec![0; pile_count], rules: rules.clone() };
    let ending = t!("rule-last-move", ending = rules.ending.word());
    paragraph([rules::what_to_take(&emptied, Story::Piles(Look::Gems)), ending])
}

pub fn what_a_line_is(start: &Position) -> String {
    let remembers_a_move = start.variant().after(1).is_some();
    let line = t!("check-line", count = start.piles.len());
    paragraph([line].into_iter().chain(remembers_a_move.then(|| t!("check-line-is-a-start"))))
}

/// Right lines, as a program might print them in any language of the page.
pub fn examples(start: &Position) -> String {
    let Some(Tree { position, outcome, branches }) = Tree::small(start) else { return String::new() };
    let mut piles = position.piles;
    piles.resize(start.piles.len(), 0);
    let (truth, verdict) = if outcome == Outcome::Win { ("True", "win") } else { ("False", "lose") };
    let mut lines = format!("winningPosition({}) --> {truth}\n{},{verdict}", joined(&piles, ", "), joined(&piles, ","));
    if let Some((Move { from, amount }, _)) = branches.iter().min_by_key(|(_, left)| left.outcome == Outcome::Win) {
        lines += &format!("\n{} take {amount}", joined(&piles, " "));
        match *from {
            Source::Pile(_) if piles.len() == 1 => {}
            Source::Pile(pile) => lines += &format!(" from pile {}", pile_letter(pile)),
            Source::Both => lines += " from both",
        }
    }
    lines
}

pub fn too_much(why: TooMuch) -> String {
    match why {
        TooMuch::Lines(count) => t!("check-too-many-lines", count = count, most = MAX_LINES),
        TooMuch::Bytes => t!("check-too-large", most = MAX_BYTES / 1_000_000),
    }
}

pub fn score(report: &Report) -> String {
    match (report.checked(), report.wrong.len()) {
        (0, _) if report.unread.is_empty() => t!("check-nothing"),
        (0, _) => t!("check-nothing-read"),
        (checked, 0) => t!("check-all-right", count = checked),
        (checked, _) => t!("check-some-right", count = report.right, checked = checked),
    }
}

pub fn cause(cause: &Cause, own: &Rules) -> String {
    match cause {
        Cause::Inverted => t!("cause-inverted"),
        Cause::OtherRules(other) => {
            let ending = (other.ending != own.ending).then(|| t!("cause-ending", ending = other.ending.word()));
            let takes = (other.takes != own.takes).then(|| match other.takes.maximum() {
                Some(most) => t!("cause-maximum", most = most),
                None => t!("cause-no-maximum"),
            });
            paragraph(ending.into_iter().chain(takes))
        }
        Cause::Shifted(1..) => t!("cause-one-more"),
        Cause::Shifted(_) => t!("cause-one-fewer"),
        Cause::TakesNothing => t!("cause-takes-nothing"),
        Cause::NotAllowed(count) => t!("cause-not-allowed", count = *count),
    }
}

pub fn line(line: &Line) -> String {
    t!("check-line-number", number = move_number(line.number))
}

pub fn piles(piles: &[u64]) -> String {
    t!("check-piles", count = piles.len(), sizes = sizes(piles))
}

fn verdict(outcome: Outcome) -> String {
    if outcome == Outcome::Win { t!("solver-wins") } else { t!("solver-loses") }
}

pub fn read_as(answer: &Answer) -> String {
    let take = |played: &Move| {
        let (from, pile) = source(played.from, answer.piles.len());
        t!("hint-move", look = Look::Gems.word(), amount = number(played.amount), from = from, pile = pile)
    };
    let moves = answer.moves.as_ref().map(|moves| match moves.len() {
        0 => t!("check-says-no-move"),
        1..=MOST_MOVES_SAID => paragraph(moves.iter().map(take)),
        count => t!("check-says-moves", count = count),
    });
    let piles = t!("check-read-piles", count = answer.piles.len(), sizes = sizes(&answer.piles));
    paragraph([Some(piles), answer.verdict.map(verdict), moves].into_iter().flatten())
}

/// What is wrong, and then what is so.
pub fn reason(position: &Position, mistake: &Mistake) -> String {
    let fault = match mistake {
        Mistake::Verdict if position.outcome() == Outcome::Win => t!("check-said-lost"),
        Mistake::Verdict => t!("check-said-won"),
        Mistake::NotAllowed(why) => errors::illegal_move(why),
        Mistake::LosingMove { left } => t!("check-losing-move", left = sizes(left)),
        Mistake::MissedMove => t!("check-missed-move"),
    };
    let truth = match (&position.winning_moves()[..], mistake) {
        _ if position.is_over() => vec![t!("why-game-over", ending = position.rules.ending.word())],
        ([], Mistake::NotAllowed(_)) => vec![t!("check-any-move")],
        (winning, _) => winning_moves_in_words(position, &winning[..winning.len().min(1)]),
    };
    paragraph([fault].into_iter().chain(truth))
}

pub fn fault(fault: &Fault, pile_count: usize) -> String {
    match fault {
        Fault::TooLong => t!("fault-too-long"),
        Fault::NoSizes => t!("fault-no-sizes"),
        Fault::TooFewSizes(count) => t!("fault-too-few-sizes", count = *count, piles = pile_count),
        Fault::OddNumber(text) => t!("fault-odd-number", text = isolated(text)),
        Fault::TooLarge { most } => t!("fault-too-large", most = number(*most)),
        Fault::NoAnswer => t!("fault-no-answer"),
        Fault::BareNumber(bare) => t!("fault-bare-number", count = pile_count, number = bare.to_string()),
        Fault::BothVerdicts => t!("fault-both-verdicts"),
        Fault::TrueOfWhat => t!("fault-true-of-what"),
        Fault::WhoWins(word) => t!("fault-who-wins", word = isolated(word)),
        Fault::WhichPosition => t!("fault-which-position"),
        Fault::WhichPile => t!("fault-which-pile"),
    }
}

/// A position of the tree, for someone who cannot see it.
pub fn node(tree: &Tree) -> String {
    let sizes = row_of(&tree.position.piles);
    if tree.outcome == Outcome::Win { t!("tree-won", sizes = sizes) } else { t!("tree-lost", sizes = sizes) }
}
