//! Set work: what a pupil has done, what they hand in, and the class's table.

use crate::game::Game;
use crate::game::notation::Keyword;
use crate::model::Lesson;
use crate::study::{Award, Challenge};
use std::collections::BTreeMap;

/// Some challenges in order, none of them twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment(Vec<&'static Challenge>);

impl Assignment {
    /// `None` if there is no challenge.
    pub fn new(challenges: impl IntoIterator<Item = &'static Challenge>) -> Option<Self> {
        let mut tasks = Vec::new();
        for challenge in challenges {
            if !tasks.contains(&challenge) {
                tasks.push(challenge);
            }
        }
        (!tasks.is_empty()).then_some(Self(tasks))
    }

    pub fn tasks(&self) -> &[&'static Challenge] {
        &self.0
    }

    /// `tiny,who-starts`.
    pub fn ids(&self) -> String {
        self.0.iter().map(|challenge| challenge.id).collect::<Vec<_>>().join(",")
    }

    pub fn after(&self, challenge: &Challenge) -> Option<&'static Challenge> {
        self.0.iter().copied().skip_while(|&task| task != challenge).nth(1)
    }
}

/// A player's name, and their set work.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    /// Random, so that two pupils who share a name stay two.
    pub id: u32,
    pub name: String,
    /// The work last opened, and whether its link had hints off.
    pub assignment: Option<Assignment>,
    pub hints_off: bool,
    pub has_handed_in: bool,
}

impl Pupil {
    /// Whether this name, typed over theirs, may be someone else's.
    pub fn may_not_be(&self, name: &str) -> bool {
        self.has_handed_in && name.to_lowercase() != self.name.to_lowercase()
    }
}

/// The work on one challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effort {
    pub challenge: &'static Challenge,
    /// The games begun, up to the first that was won alone.
    pub tries: u64,
    /// Whether the win had help, or without a win whether any try had.
    pub had_help: bool,
    pub win: Option<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    NotStarted,
    Tried,
    WithHelp,
    Alone,
}

impl Keyword for Mark {
    const WORDS: &'static [(Self, &'static str)] = &[
        (Self::NotStarted, "not-started"),
        (Self::Tried, "tried"),
        (Self::WithHelp, "with-help"),
        (Self::Alone, "alone"),
    ];
}

impl Effort {
    pub fn new(challenge: &'static Challenge) -> Self {
        Self { challenge, tries: 0, had_help: false, win: None }
    }

    pub fn mark(&self) -> Mark {
        match (&self.win, self.had_help, self.tries) {
            (Some(_), false, _) => Mark::Alone,
            (Some(_), true, _) => Mark::WithHelp,
            (None, _, 0) => Mark::NotStarted,
            (None, ..) => Mark::Tried,
        }
    }

    /// Of two copies, the later has the greater.
    pub fn reach(&self) -> (Mark, u64) {
        (self.mark(), self.tries)
    }

    /// Notes what one action did to the challenge's game.
    pub fn note(&mut self, before: &Lesson, after: &Lesson) {
        if self.mark() == Mark::Alone {
            return;
        }
        let has_begun = before.table.is_fresh() && after.table.person_has_moved();
        self.tries = self.tries.saturating_add(has_begun.into());
        self.had_help |= !after.helped.is_empty();
        if let Some(award) = after.award().filter(|_| self.challenge.is_won_by(after.table.game())) {
            (self.win, self.had_help) = (Some(after.table.game().clone()), award == Award::WithHelp);
            self.tries = self.tries.max(1);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub pupil: u32,
    pub name: String,
    /// Seconds since 1970.
    pub time: u32,
    pub assignment: Assignment,
    /// One for each task.
    pub efforts: Vec<Effort>,
}

impl HandIn {
    /// The row that it is for. Hand-ins with different names never replace each other.
    pub fn row(&self) -> (String, u32, String) {
        (self.assignment.ids(), self.pupil, self.name.to_lowercase())
    }

    /// Work only ever grows, so it is a surer sign of the later one than a school computer's clock.
    pub fn is_later_than(&self, other: &Self) -> bool {
        let order = |hand_in: &Self| {
            let marks: u64 = hand_in.efforts.iter().map(|effort| effort.mark() as u64).sum();
            (marks, hand_in.efforts.iter().map(|effort| u128::from(effort.tries)).sum::<u128>(), hand_in.time)
        };
        order(self) > order(other)
    }
}

/// One assignment's hand-ins: the latest of each pupil, in order of name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassWork {
    pub assignment: Assignment,
    pub rows: Vec<HandIn>,
}

impl ClassWork {
    /// The assignment with the latest hand-in comes first.
    pub fn sort(hand_ins: impl IntoIterator<Item = HandIn>) -> Vec<Self> {
        let mut latest: BTreeMap<_, HandIn> = BTreeMap::new();
        for hand_in in hand_ins {
            let key = hand_in.row();
            if latest.get(&key).is_none_or(|known| hand_in.is_later_than(known)) {
                latest.insert(key, hand_in);
            }
        }
        let rows: Vec<_> = latest.into_values().collect();
        let of_one = |rows: &[HandIn]| {
            let mut rows = rows.to_vec();
            rows.sort_by_cached_key(|row| row.name.to_lowercase());
            Self { assignment: rows[0].assignment.clone(), rows }
        };
        let mut all: Vec<_> = rows.chunk_by(|a, b| a.assignment == b.assignment).map(of_one).collect();
        all.sort_by_cached_key(|work| std::cmp::Reverse(work.rows.iter().map(|row| row.time).max()));
        all
    }

    /// How many pupils have one of these marks for a task, by its index.
    pub fn count(&self, task: usize, marks: &[Mark]) -> usize {
        self.rows.iter().filter(|row| marks.contains(&row.efforts[task].mark())).count()
    }

    /// The first of the tasks that the most pupils have tried and not won, if any has.
    pub fn sticking_point(&self) -> Option<usize> {
        let stuck = |&task: &usize| self.count(task, &[Mark::Tried]);
        (0..self.assignment.tasks().len()).rev().max_by_key(stuck).filter(|task| stuck(task) > 0)
    }
}
