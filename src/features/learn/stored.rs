//! The stars, each task under way and the work on it, and a number strip for each set of rules.

use serde::{Deserialize, Serialize};

use super::{ChallengeGame, Progress, ROW_LENGTHS, Strip, Task, TaskResult};
use crate::engine::game::Game;
use crate::engine::game::notation::{Keyword, write_takes};
use crate::engine::solver::Outcome;
use crate::engine::{Options, Scoresheet};
use crate::platform::store::{FormatError, Kind, Version, hash, is_default};
use crate::player::{GameFormat, TableFormat, read_query};
use crate::route::{Query, position_query, strip_query};

pub fn read_task(field: &'static str, word: String) -> Result<Task, FormatError> {
    Task::from_word(&word).ok_or(FormatError::BadWord { field, word })
}

#[derive(Serialize, Deserialize)]
pub struct ChallengeGameFormat {
    version: Version,
    challenge: String,
    streak: u64,
    table: TableFormat,
    /// Links' queries.
    #[serde(default, skip_serializing_if = "is_default")]
    helped: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    shows_method: bool,
}

impl Kind for ChallengeGame {
    const KIND: &str = "lesson";
    type Format = ChallengeGameFormat;

    fn to_format(&self) -> ChallengeGameFormat {
        ChallengeGameFormat {
            version: Version,
            challenge: self.task.word(),
            streak: self.streak,
            table: (&self.table).into(),
            helped: self.helped.iter().map(position_query).collect(),
            shows_method: self.table.shows_method,
        }
    }

    fn from_format(saved: ChallengeGameFormat) -> Result<Self, FormatError> {
        let task = read_task("challenge", saved.challenge)?;
        let helped =
            saved.helped.iter().map(|query| read_query("helped", query, Query::position)).collect::<Result<_, _>>()?;
        let mut game = Self::resume(task, saved.table.try_into()?, saved.streak, helped);
        game.table.shows_method = saved.shows_method;
        Ok(game)
    }

    fn id(&self) -> String {
        self.task.id()
    }

    /// The one that has been begun stands, with the help of both.
    fn merge(self, other: Self) -> Self {
        let (mut begun, other) =
            if self.is_untouched() && !other.is_untouched() { (other, self) } else { (self, other) };
        for start in other.helped {
            if !begun.helped.contains(&start) {
                begun.table.sheet.assisted |= *begun.table.game().start() == start && !begun.table.game().is_over();
                begun.helped.push(start);
            }
        }
        begun
    }
}

impl Kind for Progress {
    const KIND: &str = "progress";
    type Format = Self;

    fn to_format(&self) -> Self {
        self.clone()
    }

    fn from_format(saved: Self) -> Result<Self, FormatError> {
        Ok(saved)
    }

    /// It never goes down.
    fn merge(mut self, other: Self) -> Self {
        // Far more than any map holds, and few enough that an absurd file cannot stall the page.
        const MOST_CHALLENGES: usize = 1_000;
        for id in other.won.iter().chain(&other.alone).chain(&other.in_a_row).take(MOST_CHALLENGES) {
            self.grant(id, other.stars(id));
        }
        self
    }
}

#[derive(Serialize, Deserialize)]
pub struct StripFormat {
    version: Version,
    /// A link's query.
    rules: String,
    /// `W`, `L` or `-` for each size from 1.
    marks: String,
    #[serde(default, skip_serializing_if = "is_default")]
    row: Option<u64>,
}

impl Kind for Strip {
    const KIND: &str = "strip";
    type Format = StripFormat;

    fn to_format(&self) -> StripFormat {
        let letter = |mark: &Option<Outcome>| match mark {
            Some(Outcome::Win) => 'W',
            Some(Outcome::Loss) => 'L',
            None => '-',
        };
        let last = self.marks.iter().rposition(Option::is_some).unwrap_or(0).max(self.largest as usize);
        let marks = self.marks[1..=last].iter().map(letter).collect();
        StripFormat { version: Version, rules: strip_query(&self.position(), self.look()), marks, row: self.row }
    }

    fn from_format(saved: StripFormat) -> Result<Self, FormatError> {
        let (start, look) = read_query("rules", &saved.rules, Query::strip)?;
        let mut strip = Self::new(&start, look);
        strip.row = saved.row.filter(|row| ROW_LENGTHS.contains(row));
        for (mark, letter) in strip.marks[1..].iter_mut().zip(saved.marks.chars()) {
            *mark = match letter {
                'W' => Some(Outcome::Win),
                'L' => Some(Outcome::Loss),
                _ => None,
            };
        }
        Ok(strip)
    }

    fn id(&self) -> String {
        let target = self.target.map(|target| format!(" {target}")).unwrap_or_default();
        hash(format!("{} {}{target}", write_takes(&self.rules.takes), self.rules.ending.word())).to_string()
    }

    /// The copy's marks fill in the blanks.
    fn merge(mut self, other: Self) -> Self {
        self.marks.iter_mut().zip(other.marks).for_each(|(own, mark)| *own = own.or(mark));
        self.row = self.row.or(other.row);
        self
    }
}

#[derive(Serialize, Deserialize)]
pub struct TaskResultFormat {
    version: Version,
    challenge: String,
    tries: u64,
    help: bool,
    win: Option<GameFormat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_try: Option<GameFormat>,
}

impl Kind for TaskResult {
    const KIND: &str = "effort";
    type Format = TaskResultFormat;

    fn to_format(&self) -> TaskResultFormat {
        let write = |game: &Game| (&Scoresheet::new(game.clone(), Options::default())).into();
        TaskResultFormat {
            version: Version,
            challenge: self.task.word(),
            tries: self.tries,
            help: self.had_help,
            win: self.win.as_ref().map(write),
            last_try: self.last_try.as_ref().map(write),
        }
    }

    fn from_format(saved: TaskResultFormat) -> Result<Self, FormatError> {
        let task = read_task("challenge", saved.challenge)?;
        let read = |field: &str, saved: GameFormat, fits: fn(&Task, &Game) -> bool| {
            let game = Scoresheet::try_from(saved)?.game;
            if fits(&task, &game) { Ok(game) } else { Err(FormatError::BadField(field.to_owned())) }
        };
        let win = saved.win.map(|game| read("win", game, Task::is_won_by)).transpose()?;
        let last_try = saved.last_try.map(|game| read("last_try", game, Task::is_tried_in)).transpose()?;
        Ok(Self { task, tries: saved.tries, had_help: saved.help, win, last_try })
    }

    fn id(&self) -> String {
        self.task.id()
    }

    /// The one with more work in it stands.
    fn merge(self, other: Self) -> Self {
        if other.reach() > self.reach() { other } else { self }
    }
}
