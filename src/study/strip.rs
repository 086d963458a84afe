//! The number strip: the player marks each size of one pile as winning or losing.

use crate::game::notation::joined;
use crate::game::{Move, Position, Rules, listed};
use crate::solver::{Outcome, Solver};

/// The longest strip, which still prints on one page.
pub const MAX_STRIP: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    pub rules: Rules,
    /// By size, from 0. Size 0 is given, as the place to start from.
    pub marks: Vec<Option<Outcome>>,
    answers: Vec<Outcome>,
    /// The result of the last check, until a mark changes.
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The smallest size with a wrong mark.
    Wrong(usize),
    /// No mark is wrong, and this is the smallest size without one.
    Blank(usize),
    Right,
}

impl Default for Strip {
    fn default() -> Self {
        Self::new(20, Rules::default())
    }
}

impl Strip {
    /// A blank strip up to `pile`, or up to [`MAX_STRIP`] if that is less.
    pub fn new(pile: u64, rules: Rules) -> Self {
        let length = pile.min(MAX_STRIP);
        let solver = Solver::prepare(&rules, length);
        let answers: Vec<_> = (0..=length).map(|size| solver.outcome(&[size])).collect();
        let mut marks = vec![None; answers.len()];
        marks[0] = Some(answers[0]);
        Self { rules, marks, answers, finding: None }
    }

    /// The position for a strip that helps with a game: long enough for the pattern to repeat.
    pub fn covering(start: &Position) -> Position {
        Position { piles: vec![start.largest_pile().max(16)], rules: start.rules.clone() }
    }

    /// The largest size and the rules.
    pub fn position(&self) -> Position {
        Position { piles: vec![self.marks.len() as u64 - 1], rules: self.rules.clone() }
    }

    /// Starts a blank strip for the largest pile, unless this is that strip already.
    pub fn change_to(&mut self, start: &Position) {
        let blank = Self::new(start.largest_pile(), start.rules.clone());
        if blank.position() != self.position() {
            *self = blank;
        }
    }

    /// Blank, then winning, then losing, then blank again.
    pub fn cycle(&mut self, size: usize) {
        let Some(mark) = self.marks.get_mut(size).filter(|_| size > 0) else { return };
        *mark = match mark {
            None => Some(Outcome::Win),
            Some(Outcome::Win) => Some(Outcome::Loss),
            Some(Outcome::Loss) => None,
        };
        self.finding = None;
    }

    pub fn clear(&mut self) {
        self.marks[1..].fill(None);
        self.finding = None;
    }

    pub fn check(&mut self) {
        let wrong = self.marks.iter().zip(&self.answers).position(|(mark, &answer)| mark.is_some_and(|m| m != answer));
        let blank = self.marks.iter().position(Option::is_none);
        self.finding = Some(wrong.map(Finding::Wrong).or(blank.map(Finding::Blank)).unwrap_or(Finding::Right));
    }

    pub fn feedback(&self) -> String {
        match self.finding {
            None => String::new(),
            Some(Finding::Wrong(size)) => format!("Look again at {size}. {}", self.refutation(size)),
            Some(Finding::Blank(size)) => format!("Nothing is wrong so far. Next, think about {size}."),
            Some(Finding::Right) => {
                let sizes = (0..self.answers.len()).filter(|&size| self.answers[size] == Outcome::Loss);
                let losing: Vec<_> = sizes.map(|size| size as u64).collect();
                format!(
                    "All right! The losing sizes are {}. Those are the safe numbers to leave. What pattern do you see?",
                    joined(&losing, ", ")
                )
            }
        }
    }

    fn refutation(&self, size: usize) -> String {
        let position = Position { piles: vec![size as u64], rules: self.rules.clone() };
        let left = |played: &Move| size - played.amount as usize;
        let moves: Vec<_> = position.legal_moves().collect();
        if moves.is_empty() {
            return "No move fits, so the game is over, just as it is at 0.".to_owned();
        }
        if let Some(best) = moves.iter().find(|played| self.answers[left(played)] == Outcome::Loss) {
            return format!("Take {} and you leave {}, where the other player loses.", best.amount, left(best));
        }
        let ways: Vec<_> =
            moves.iter().map(|played| format!("taking {} leaves {}", played.amount, left(played))).collect();
        format!("Wherever you go, the other player wins from there: {}.", listed(&ways, "and"))
    }
}
