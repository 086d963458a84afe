//! The class's table.

use super::HandIn;
use crate::features::learn::{Mark, SetWork};

/// The hand-ins for one piece of set work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassResults {
    pub set_work: SetWork,
    pub rows: Vec<HandIn>,
}

impl ClassResults {
    /// `None` without a row. All are for the same work.
    pub fn of(rows: Vec<HandIn>) -> Option<Self> {
        Some(Self { set_work: rows.first()?.set_work.clone(), rows })
    }

    /// How many pupils have one of these marks for a task, by its index.
    pub fn count(&self, task: usize, marks: &[Mark]) -> usize {
        self.rows.iter().filter(|row| marks.contains(&row.results[task].mark())).count()
    }

    /// The task that the most pupils have tried and not won, if any has. Of several, the first that the fewest have won.
    pub fn sticking_point(&self) -> Option<usize> {
        let stuck = |&task: &usize| self.count(task, &[Mark::Tried]);
        (0..self.set_work.tasks().len())
            .rev()
            .max_by_key(|task| (stuck(task), self.count(*task, &[Mark::NotStarted])))
            .filter(|task| stuck(task) > 0)
    }

    /// Each name with its answer, for those who gave one.
    pub fn answers_to(&self, question: usize) -> Vec<(String, String)> {
        let answers = self.rows.iter().map(|row| (row.name.clone(), row.answers.text(question).to_owned()));
        answers.filter(|(_, answer)| !answer.is_empty()).collect()
    }
}
