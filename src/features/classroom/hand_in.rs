//! What a pupil hands in.

use crate::engine::one_line;
use crate::features::learn::{SetWork, TaskResult};

pub const MAX_ANSWER: usize = 280;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub pupil: u32,
    pub name: String,
    /// Seconds since 1970.
    pub time: u32,
    pub set_work: SetWork,
    /// One for each task.
    pub results: Vec<TaskResult>,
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
        let line = |question| one_line(self.text(question), MAX_ANSWER).map_err(|_| question);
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
