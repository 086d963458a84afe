//! The stars, each challenge under way and the work on it, and a number strip for each set of rules.

use serde::{Deserialize, Serialize};

use super::{Challenge, ChallengeGame, Progress, Strip, Work};
use crate::engine::game::notation::{Keyword, write_takes};
use crate::engine::solver::Outcome;
use crate::engine::{Options, Scoresheet};
use crate::platform::store::{FormatError, Kind, Version, hash, is_default};
use crate::player::{GameFormat, TableFormat, read_query};
use crate::route::{Query, position_query};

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
        let challenge = self.challenge.id.to_owned();
        ChallengeGameFormat {
            version: Version,
            challenge,
            streak: self.streak,
            table: (&self.table).into(),
            helped: self.helped.iter().map(position_query).collect(),
            shows_method: self.table.shows_method,
        }
    }

    fn from_format(saved: ChallengeGameFormat) -> Result<Self, FormatError> {
        let challenge = Challenge::find(&saved.challenge)
            .ok_or(FormatError::BadWord { field: "challenge", word: saved.challenge })?;
        let helped =
            saved.helped.iter().map(|query| read_query("helped", query, Query::position)).collect::<Result<_, _>>()?;
        let mut game = Self::resume(challenge, saved.table.try_into()?, saved.streak, helped);
        game.table.shows_method = saved.shows_method;
        Ok(game)
    }

    fn id(&self) -> String {
        self.challenge.id.to_owned()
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
        StripFormat { version: Version, rules: position_query(&self.position()), marks }
    }

    fn from_format(saved: StripFormat) -> Result<Self, FormatError> {
        let start = read_query("rules", &saved.rules, Query::subtraction)?;
        let mut strip = Self::new(start.largest_pile(), start.rules);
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
        hash(format!("{} {}", write_takes(&self.rules.takes), self.rules.ending.word())).to_string()
    }

    /// The copy's marks fill in the blanks.
    fn merge(mut self, other: Self) -> Self {
        self.marks.iter_mut().zip(other.marks).for_each(|(own, mark)| *own = own.or(mark));
        self
    }
}

#[derive(Serialize, Deserialize)]
pub struct WorkFormat {
    version: Version,
    challenge: String,
    tries: u64,
    help: bool,
    win: Option<GameFormat>,
}

impl Kind for Work {
    const KIND: &str = "effort";
    type Format = WorkFormat;

    fn to_format(&self) -> WorkFormat {
        let win = self.win.clone().map(|game| (&Scoresheet::new(game, Options::default())).into());
        WorkFormat {
            version: Version,
            challenge: self.challenge.id.to_owned(),
            tries: self.tries,
            help: self.had_help,
            win,
        }
    }

    fn from_format(saved: WorkFormat) -> Result<Self, FormatError> {
        let challenge = Challenge::find(&saved.challenge)
            .ok_or(FormatError::BadWord { field: "challenge", word: saved.challenge })?;
        let win = saved.win.map(Scoresheet::try_from).transpose()?.map(|sheet| sheet.game);
        if win.as_ref().is_some_and(|game| !challenge.is_won_by(game)) {
            return Err(FormatError::BadField("win".to_owned()));
        }
        Ok(Self { challenge, tries: saved.tries, had_help: saved.help, win })
    }

    fn id(&self) -> String {
        self.challenge.id.to_owned()
    }

    /// The one with more work in it stands.
    fn merge(self, other: Self) -> Self {
        if other.reach() > self.reach() { other } else { self }
    }
}
