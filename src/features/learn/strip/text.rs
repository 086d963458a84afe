use super::{Finding, Refutation, Strip};
use crate::engine::game::notation::Keyword;
use crate::engine::solver::Outcome;
use crate::platform::text::{all_of, one_of, paragraph, row_of, t};

pub fn instructions(strip: &Strip) -> String {
    strip.target.map_or_else(|| t!("strip-instructions"), |target| t!("strip-count-instructions", target = target))
}

/// A square's accessible name.
pub fn square(strip: &Strip, size: u64) -> String {
    let (look, number) = (strip.look().word(), strip.number(size));
    match strip.marks[size as usize] {
        Some(Outcome::Win) => t!("strip-winning", look = look, size = number),
        Some(Outcome::Loss) => t!("strip-losing", look = look, size = number),
        None => t!("strip-unmarked", size = number),
    }
}

/// What the last check found, if it still stands.
pub fn finding(strip: &Strip) -> String {
    match &strip.finding {
        None => String::new(),
        Some(Finding::Wrong { size, refutation }) => {
            let why = if strip.target.is_some() { in_totals } else { in_sizes };
            paragraph([t!("strip-look-again", size = strip.number(*size)), why(strip.number(*size), refutation)])
        }
        Some(Finding::Blank(size)) => t!("strip-so-far", size = strip.number(*size)),
        Some(Finding::Right { losing_sizes }) => {
            let numbers: Vec<_> = losing_sizes.iter().map(|&size| strip.number(size)).collect();
            t!("strip-right", look = strip.look().word(), sizes = row_of(&numbers))
        }
    }
}

fn in_sizes(size: u64, refutation: &Refutation) -> String {
    match refutation {
        Refutation::NoMoveFits => t!("strip-no-move-fits"),
        Refutation::WinsByTaking(amount) => t!("strip-wins-by-taking", amount = *amount, left = size - amount),
        Refutation::EveryMoveLoses(amounts) => {
            let moves = amounts.iter().map(|&amount| t!("strip-move", amount = amount, left = size - amount));
            t!("strip-every-move-loses", moves = all_of(moves))
        }
    }
}

fn in_totals(total: u64, refutation: &Refutation) -> String {
    match refutation {
        Refutation::NoMoveFits => t!("strip-count-no-move-fits"),
        Refutation::WinsByTaking(amount) => t!("strip-count-unsafe", amount = *amount, total = total + amount),
        Refutation::EveryMoveLoses(amounts) => {
            t!("strip-count-safe", totals = one_of(amounts.iter().map(|amount| (total + amount).to_string())))
        }
    }
}
