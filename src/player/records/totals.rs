use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Pairing, Record, Score, Scores, Streaks};
use crate::engine::Opponent;
use crate::engine::game::{Position, Side};
use crate::engine::opponent::Level;

/// Two devices' clocks may differ by this much, in milliseconds, and both be taken as right.
const CLOCK_SLACK: u64 = 60 * 60 * 1_000;

/// The recorded games, with running totals so that a move costs the same however many there are.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// By time and id.
    games: BTreeMap<(u64, String), Record>,
    ids: HashSet<String>,
    scores: HashMap<Position, Scores>,
    /// Under all rules, since the piles can change within a match.
    matches: Scores,
    now: u64,
}

impl Records {
    /// Oldest first. A game dated in the future had a wrong clock, and goes first, or no later game could follow it.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Record> {
        let future = (self.now + CLOCK_SLACK, String::new());
        self.games.range(&future..).chain(self.games.range(..&future)).map(|(_, record)| record)
    }

    pub fn set_time(&mut self, now: u64) {
        self.now = now;
    }

    /// The games of these rules, or of all. Oldest first.
    pub fn games_of(&self, start: Option<&Position>) -> impl DoubleEndedIterator<Item = &Record> {
        self.games().filter(move |record| start.is_none_or(|start| record.start() == start))
    }

    pub fn clear(&mut self) {
        *self = Self { now: self.now, ..Self::default() };
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    pub fn with_id(&self, id: &str) -> Option<&Record> {
        self.has(id).then(|| self.games.values().find(|record| record.id == id))?
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// Returns false if a game with this id is here already: the first result stands.
    pub fn add(&mut self, record: Record) -> bool {
        if !self.ids.insert(record.id.clone()) {
            return false;
        }
        self.scores.entry(record.start().clone()).or_default().add(&record.sheet, record.sheet.assisted);
        if let Some(result) = record.decided {
            self.matches.add(&record.sheet, result.assisted);
        }
        self.games.insert((record.finished, record.id.clone()), record);
        true
    }

    pub fn matches(&self) -> &[Score] {
        self.matches.all()
    }

    pub fn score(&self, start: &Position, pairing: Pairing) -> Score {
        self.scores.get(start).unwrap_or(&Scores::default()).of(pairing)
    }

    /// Whether these rules have been played against the computer, or else between people.
    pub fn has_result(&self, start: &Position, against_computer: bool) -> bool {
        let scores = self.scores.get(start).map_or(&[][..], Scores::all);
        scores.iter().any(|score| matches!(score.pairing, Pairing::Level(_)) == against_computer)
    }

    /// The strongest level that has been beaten from this start without help.
    pub fn best_level(&self, start: &Position) -> Option<Level> {
        Level::ALL.iter().copied().rfind(|&level| self.score(start, Pairing::Level(level)).wins[0] > 0)
    }

    /// The pairs of people who have played these rules.
    pub fn head_to_heads(&self, start: &Position) -> impl Iterator<Item = &Score> {
        let scores = self.scores.get(start).map_or(&[][..], Scores::all);
        scores.iter().filter(|score| matches!(score.pairing, Pairing::Friends(_)))
    }

    pub fn streaks(&self, start: &Position, level: Level) -> Streaks {
        let mut streaks = Streaks::default();
        for Record { sheet, .. } in self.games_of(Some(start)) {
            if sheet.options.opponent == Opponent::Computer(level) {
                streaks.add(sheet);
            }
        }
        streaks
    }

    /// Up to `most` of the rules that have been played, the latest first.
    pub fn recent_rules(&self, most: usize) -> Vec<Position> {
        let mut seen = HashSet::new();
        self.games().rev().map(Record::start).filter(|&start| seen.insert(start)).take(most).cloned().collect()
    }

    /// How many of the latest games were all lost to the computer.
    pub fn losses_in_a_row(&self) -> usize {
        let is_lost = |Record { sheet, .. }: &&Record| sheet.level().is_some() && sheet.winner() == Some(Side::Two);
        self.games().rev().take_while(is_lost).count()
    }
}
