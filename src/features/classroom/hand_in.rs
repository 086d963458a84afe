//! What a pupil hands in, and the class's table.

use std::collections::BTreeMap;

use crate::features::learn::{Mark, SetWork, Work, one_line};

pub const MAX_ANSWER: usize = 280;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub pupil: u32,
    pub name: String,
    /// Seconds since 1970.
    pub time: u32,
    pub set_work: SetWork,
    /// One for each task.
    pub results: Vec<Work>,
    pub answers: Answers,
}

/// What a pupil has written for the questions of one piece of set work.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// The work's key.
    pub work: u64,
    pub texts: Vec<String>,
    /// How often they have been changed, which tells the later of two more surely than a school tablet's clock.
    pub revision: u64,
}

impl Answers {
    pub fn to(set_work: &SetWork) -> Self {
        Self { work: set_work.key(), ..Self::default() }
    }

    pub fn text(&self, question: usize) -> &str {
        self.texts.get(question).map_or("", String::as_str)
    }

    pub fn write(&mut self, question: usize, text: String) {
        self.texts.resize(self.texts.len().max(question + 1), String::new());
        (self.texts[question], self.revision) = (text, self.revision.saturating_add(1));
    }

    /// As they are handed in: a line for each question. The error is the first question whose answer is too long.
    pub fn ready(&self, set_work: &SetWork) -> Result<Self, usize> {
        let line = |question| one_line(self.text(question), MAX_ANSWER).ok_or(question);
        let texts = (0..set_work.questions.len()).map(line).collect::<Result<_, _>>()?;
        Ok(Self { work: set_work.key(), texts, revision: self.revision })
    }
}

impl HandIn {
    /// Of two for one row, the further work and the later answers stand. Work only grows, so a clock just breaks ties.
    pub fn joined(self, other: Self) -> Self {
        let reach = |hand_in: &Self| {
            let marks: u64 = hand_in.results.iter().map(|result| result.mark() as u64).sum();
            let tries: u128 = hand_in.results.iter().map(|result| u128::from(result.tries)).sum();
            (marks, tries, hand_in.answers.revision, hand_in.time)
        };
        let (later, earlier) = if reach(&other) > reach(&self) { (other, self) } else { (self, other) };
        let answers = if earlier.answers.revision > later.answers.revision { earlier.answers } else { later.answers };
        Self { answers, ..later }
    }
}

/// The hand-ins for one piece of set work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassResults {
    pub set_work: SetWork,
    pub rows: Vec<HandIn>,
}

impl ClassResults {
    /// The set work with the latest hand-in comes first.
    pub fn of(hand_ins: impl IntoIterator<Item = HandIn>) -> Vec<Self> {
        let mut by_work = BTreeMap::new();
        for hand_in in hand_ins {
            let blank = || Self { set_work: hand_in.set_work.clone(), rows: Vec::new() };
            by_work.entry(hand_in.answers.work).or_insert_with(blank).rows.push(hand_in);
        }
        let mut all = Vec::from_iter(by_work.into_values());
        all.sort_by_key(|work| std::cmp::Reverse(work.latest_time()));
        all
    }

    pub fn latest_time(&self) -> u32 {
        self.rows.iter().map(|row| row.time).max().unwrap_or_default()
    }

    /// How many pupils have one of these marks for a task, by its index.
    pub fn count(&self, task: usize, marks: &[Mark]) -> usize {
        self.rows.iter().filter(|row| marks.contains(&row.results[task].mark())).count()
    }

    /// The first of the tasks that the most pupils have tried and not won, if any has.
    pub fn sticking_point(&self) -> Option<usize> {
        let stuck = |&task: &usize| self.count(task, &[Mark::Tried]);
        (0..self.set_work.tasks().len()).rev().max_by_key(stuck).filter(|task| stuck(task) > 0)
    }

    /// Each name with its answer, for those who gave one.
    pub fn answers_to(&self, question: usize) -> Vec<(String, String)> {
        let answers = self.rows.iter().map(|row| (row.name.clone(), row.answers.text(question).to_owned()));
        answers.filter(|(_, answer)| !answer.is_empty()).collect()
    }
}
