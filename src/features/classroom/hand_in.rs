//! What a pupil hands in, and the class's table.

use std::collections::BTreeMap;

use crate::features::learn::{Mark, SetWork, Work};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub pupil: u32,
    pub name: String,
    /// Seconds since 1970.
    pub time: u32,
    pub set_work: SetWork,
    /// One for each task.
    pub results: Vec<Work>,
}

impl HandIn {
    /// The row that it is for. Hand-ins with different names never replace each other.
    pub fn row(&self) -> (String, u32, String) {
        (self.set_work.ids(), self.pupil, self.name.to_lowercase())
    }

    /// Work only ever grows, so it is a surer sign of the later one than a school computer's clock.
    pub fn is_later_than(&self, other: &Self) -> bool {
        let order = |hand_in: &Self| {
            let marks: u64 = hand_in.results.iter().map(|result| result.mark() as u64).sum();
            (marks, hand_in.results.iter().map(|result| u128::from(result.tries)).sum::<u128>(), hand_in.time)
        };
        order(self) > order(other)
    }
}

/// The hand-ins for one piece of set work: the latest of each pupil, in order of name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassResults {
    pub set_work: SetWork,
    pub rows: Vec<HandIn>,
}

impl ClassResults {
    /// The set work with the latest hand-in comes first.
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
            Self { set_work: rows[0].set_work.clone(), rows }
        };
        let mut all: Vec<_> = rows.chunk_by(|a, b| a.set_work == b.set_work).map(of_one).collect();
        all.sort_by_cached_key(|work| std::cmp::Reverse(work.rows.iter().map(|row| row.time).max()));
        all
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
}
