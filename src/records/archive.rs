use std::sync::Arc;

use super::{Pairing, Record, Score, Streaks};
use crate::game::{Position, Side};
use crate::link::position_query;
use crate::opponent::Level;

/// Games are comparable when their piles, amounts and ending are the same.
fn rules_key(start: &Position) -> String {
    position_query(start)
}

/// The recorded games, with running totals so that adding one costs the same however many there are.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    /// Oldest first.
    games: Vec<Arc<Record>>,
    /// The same games, by id.
    by_id: Vec<Arc<Record>>,
    /// Sorted by [`rules_key`]. A map type would add 2 KB to the page.
    scores: Vec<(String, Vec<Score>)>,
}

impl Archive {
    /// Oldest first.
    pub fn games(&self) -> &[Arc<Record>] {
        &self.games
    }

    /// Returns false if a game with this id is here already: the first result stands.
    pub fn add(&mut self, record: Record) -> bool {
        let Err(place) = self.by_id.binary_search_by(|other| other.id.cmp(&record.id)) else { return false };
        *self.count_for(&record) += 1;
        let record = Arc::new(record);
        self.games.insert(self.place_of(&record), Arc::clone(&record));
        self.by_id.insert(place, record);
        true
    }

    /// Adds the games that are new, and returns those.
    pub fn merge(&mut self, mut records: Vec<Record>) -> Vec<Record> {
        records.retain(|record| self.add(record.clone()));
        records
    }

    fn place_of(&self, record: &Record) -> usize {
        self.games.partition_point(|other| (other.finished, &other.id) < (record.finished, &record.id))
    }

    fn count_for(&mut self, Record { played, .. }: &Record) -> &mut u64 {
        let key = rules_key(played.game.setup().start());
        let place = self.find_rules(&key).unwrap_or_else(|place| {
            self.scores.insert(place, (key, Vec::new()));
            place
        });
        let scores = &mut self.scores[place].1;
        let index = scores.iter_mut().position(|score| score.count_for(played).is_some()).unwrap_or_else(|| {
            scores.push(Score::new(Pairing::of(played)));
            scores.len() - 1
        });
        scores[index].count_for(played).expect("a record has a winner")
    }

    fn find_rules(&self, key: &str) -> Result<usize, usize> {
        self.scores.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }

    fn scores(&self, start: &Position) -> &[Score] {
        self.find_rules(&rules_key(start)).map_or(&[], |place| &self.scores[place].1)
    }

    pub fn score(&self, start: &Position, pairing: Pairing) -> Score {
        self.scores(start).iter().find_map(|score| score.seen_as(&pairing)).unwrap_or_else(|| Score::new(pairing))
    }

    /// The pairs of people who have played these rules.
    pub fn head_to_heads(&self, start: &Position) -> Vec<Score> {
        let between_people = |score: &&Score| matches!(score.pairing, Pairing::Friends(_)) && score.games() > 0;
        self.scores(start).iter().filter(between_people).cloned().collect()
    }

    /// The games of these rules, or of all. Oldest first.
    pub fn filtered(&self, start: Option<&Position>) -> Vec<Arc<Record>> {
        let wanted = |record: &&Arc<Record>| start.is_none_or(|start| record.played.game.setup().start() == start);
        self.games.iter().filter(wanted).cloned().collect()
    }

    pub fn streaks(&self, start: &Position, level: Level) -> Streaks {
        let mut streaks = Streaks::default();
        for Record { played, .. } in self.games.iter().map(Arc::as_ref) {
            if played.terms.versus.level() == Some(level) && played.game.setup().start() == start {
                streaks.add(played);
            }
        }
        streaks
    }

    /// Up to `most` of the rules that have been played, the latest first.
    pub fn recent_rules(&self, most: usize) -> Vec<Position> {
        let mut found = Vec::new();
        for start in self.games.iter().rev().map(|record| record.played.game.setup().start()) {
            if found.len() < most && !found.contains(start) {
                found.push(start.clone());
            }
        }
        found
    }

    /// Whether the last three games were all lost to Hard.
    pub fn keeps_losing_to_hard(&self) -> bool {
        let lost = |record: &Arc<Record>| {
            record.played.terms.versus.level() == Some(Level::Hard) && record.played.winner() == Some(Side::Two)
        };
        self.games.last_chunk::<3>().is_some_and(|last| last.iter().all(lost))
    }
}
