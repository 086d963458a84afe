//! The tasks and questions that a teacher gives a class.

mod address;
mod token;

pub use address::Asked;
pub use token::PackedSetWork;

use super::{Challenge, Task};
use crate::engine::game::Setup;
use crate::engine::game::notation::write_takes;
use crate::engine::one_line;
use crate::platform::store::hash;

pub const MAX_TASKS: usize = 20;
pub const MAX_TITLE: usize = 40;
pub const MAX_QUESTIONS: usize = 3;
pub const MAX_QUESTION: usize = 100;

/// The bytes that the teacher's own games may take in a hand-in, whose link must stay within 64 KB.
const MAX_GAME_BYTES: usize = 30_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetWork {
    /// Random, so that two classes with the same tasks stay two. A plain list of challenges has 0.
    pub id: u32,
    pub title: String,
    /// None of them twice.
    tasks: Vec<Task>,
    pub questions: Vec<String>,
    pub hints_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskError {
    Twice,
    TooMany,
    TooLong,
}

impl SetWork {
    /// Just these challenges, each once.
    pub fn list(challenges: impl IntoIterator<Item = &'static Challenge>) -> Self {
        let mut list = Self::default();
        challenges.into_iter().for_each(|challenge| _ = list.add(challenge.into()));
        list
    }

    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    pub fn place_of(&self, task: &Task) -> Option<usize> {
        self.tasks.iter().position(|own| own.subject == task.subject)
    }

    pub fn add(&mut self, task: Task) -> Result<(), TaskError> {
        // A move takes a byte for each piece at most, and the amounts are spelled out in the task and in its game.
        let bytes = |setup: &Setup| setup.start().pieces() as usize + 2 * write_takes(&setup.rules().takes).len();
        let games = self.tasks.iter().chain([&task]).filter(|task| task.challenge().is_none());
        if self.place_of(&task).is_some() {
            Err(TaskError::Twice)
        } else if self.tasks.len() == MAX_TASKS {
            Err(TaskError::TooMany)
        } else if games.flat_map(Task::variations).map(|setup| bytes(&setup)).sum::<usize>() > MAX_GAME_BYTES {
            Err(TaskError::TooLong)
        } else {
            self.tasks.push(task);
            Ok(())
        }
    }

    pub fn remove(&mut self, task: &Task) {
        self.tasks.retain(|own| own.subject != task.subject);
    }

    pub fn ask_for_choice(&mut self, task: &Task, is_asked_for: bool) {
        if let Some(place) = self.place_of(task) {
            self.tasks[place] = task.clone().with_choice(is_asked_for);
        }
    }

    /// Moves a task up or down by so many places, as far as there are any.
    pub fn shift(&mut self, task: &Task, by: isize) {
        if let Some(place) = self.place_of(task) {
            let task = self.tasks.remove(place);
            self.tasks.insert(place.saturating_add_signed(by).min(self.tasks.len()), task);
        }
    }

    /// As a class gets it, without stray spaces or blank questions. `None` without a task, or past a limit.
    pub fn ready(&self) -> Option<Self> {
        let questions = self.questions.iter().map(|question| one_line(question, MAX_QUESTION).ok());
        let mut questions: Vec<_> = questions.collect::<Option<_>>()?;
        questions.retain(|question| !question.is_empty());
        let ready = Self { title: one_line(&self.title, MAX_TITLE).ok()?, questions, ..self.clone() };
        (!ready.tasks.is_empty() && ready.questions.len() <= MAX_QUESTIONS).then_some(ready)
    }

    /// `tiny,who-starts`, if it is no more than a list of challenges.
    pub fn ids(&self) -> Option<String> {
        let challenges = || self.tasks.iter().filter_map(Task::challenge);
        (*self == Self::list(challenges())).then(|| challenges().map(|own| own.id).collect::<Vec<_>>().join(","))
    }

    /// It stands for all that the work holds, so the results of two versions never mix.
    pub fn key(&self) -> u64 {
        hash(self.ids().unwrap_or_else(|| self.to_token()))
    }
}
