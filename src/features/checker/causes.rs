//! The familiar reasons for a program's mistakes. Most are another game, for which every answer would be right.

use super::{Answer, Judge, Mistake};
use crate::engine::game::{Ending, MoveError, Position, Rules, Takes};
use crate::engine::solver::Outcome;

/// Each maximum up to this is tried, and those beside the game's own.
const USUAL_MAXIMUM: u64 = 10;
/// With fewer answers than this, one mistake fits too many explanations.
const ENOUGH_ANSWERS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Inverted,
    /// The answers are right under these rules.
    OtherRules(Rules),
    /// The answers are right for a pile that is this much larger.
    Shifted(i64),
    /// So many lines have a move that the rules forbid.
    NotAllowed(usize),
    /// Some of those take nothing.
    TakesNothing,
}

/// A game that the program may be playing.
struct Suspect {
    judge: Judge,
    shift: i64,
}

impl Suspect {
    /// Programs differ on a game that is over, and on what to print for a move where none wins. Neither tells of their rules.
    fn fits(&self, answer: &Answer) -> bool {
        let piles: Vec<_> = answer.piles.iter().map(|size| size.saturating_add_signed(self.shift)).collect();
        let Some(position) = self.judge.position(&piles).ok().filter(|position| !position.is_over()) else {
            return true;
        };
        match self.judge.mistake(&position, answer) {
            Some(Mistake::NotAllowed(MoveError::Nothing)) => self.judge.outcome(&position) == Outcome::Loss,
            mistake => mistake.is_none(),
        }
    }
}

/// The evidence so far.
pub struct Causes {
    own: Suspect,
    /// Those that every answer has fitted, the likeliest first.
    suspects: Vec<Suspect>,
    answers: usize,
    misfits: usize,
    has_right_verdict: bool,
    wrong_verdicts: usize,
    takes_nothing: bool,
    not_allowed: usize,
}

impl Causes {
    pub fn new(start: &Position) -> Self {
        let suspect = |rules, shift| Suspect { judge: Judge::new(rules), shift };
        let own = suspect(start.rules.clone(), 0);
        let shifts = if start.piles.len() == 1 { vec![1, -1] } else { Vec::new() };
        let shifted = shifts.into_iter().map(|shift| suspect(start.rules.clone(), shift)).collect::<Vec<_>>();
        let suspects = other_rules(start).into_iter().map(|rules| suspect(rules, 0)).chain(shifted).collect();
        Self {
            own,
            suspects,
            answers: 0,
            misfits: 0,
            has_right_verdict: false,
            wrong_verdicts: 0,
            takes_nothing: false,
            not_allowed: 0,
        }
    }

    pub fn note(&mut self, position: &Position, answer: &Answer, mistake: Option<&Mistake>) {
        self.answers += 1;
        self.suspects.retain(|suspect| suspect.fits(answer));
        self.has_right_verdict |= answer.verdict.is_some() && mistake != Some(&Mistake::Verdict) && !position.is_over();
        let Some(mistake) = mistake else { return };
        self.misfits += usize::from(!self.own.fits(answer));
        match mistake {
            Mistake::Verdict => self.wrong_verdicts += 1,
            Mistake::NotAllowed(why) => {
                self.not_allowed += 1;
                self.takes_nothing |= *why == MoveError::Nothing;
            }
            Mistake::LosingMove { .. } | Mistake::MissedMove => {}
        }
    }

    pub fn found(&self) -> Vec<Cause> {
        let is_enough = self.misfits > 1 || (self.misfits == 1 && self.answers >= ENOUGH_ANSWERS);
        let pattern = match self.suspects.first() {
            _ if !is_enough => None,
            _ if self.wrong_verdicts > 1 && !self.has_right_verdict => Some(Cause::Inverted),
            Some(Suspect { judge, shift: 0 }) => Some(Cause::OtherRules(judge.rules.clone())),
            shifted => shifted.map(|suspect| Cause::Shifted(suspect.shift)),
        };
        let takes_nothing = self.takes_nothing.then_some(Cause::TakesNothing);
        let not_allowed = (self.not_allowed > 0).then_some(Cause::NotAllowed(self.not_allowed));
        [pattern, not_allowed, takes_nothing].into_iter().flatten().collect()
    }
}

/// The other ending, then the other maxima from the nearest, then both changes at once.
fn other_rules(start: &Position) -> Vec<Rules> {
    let Rules { takes, ending } = &start.rules;
    let other_ending = if *ending == Ending::LastWins { Ending::LastLoses } else { Ending::LastWins };
    let own = takes.maximum().unwrap_or(0);
    let mut maxima: Vec<_> = (2..=USUAL_MAXIMUM).chain([own.saturating_sub(1), own + 1]).collect();
    maxima.sort_by_key(|most| most.abs_diff(own));
    // A program that knows no maximum fits any that its piles do not reach, so that comes first. With one pile it
    // would explain a program that always says true.
    let any = (start.piles.len() > 1).then_some(Takes::ANY);
    let other_takes: Vec<_> = any.into_iter().chain(maxima.into_iter().flat_map(Takes::up_to)).collect();
    let with = |ending| other_takes.iter().map(move |takes| Rules { takes: takes.clone(), ending });
    let all = [Rules { takes: takes.clone(), ending: other_ending }]
        .into_iter()
        .chain(with(*ending))
        .chain(with(other_ending));
    all.filter(|rules| *rules != start.rules && Position::new(start.piles.clone(), rules.clone()).is_ok()).collect()
}
