//! The token of a pupil's hand-in. The order of the fields is for good.

use serde::{Deserialize, Serialize};

use super::{Answers, HandIn};
use crate::engine::{MAX_NAME, parse_name};
use crate::features::learn::{Challenge, PackedSetWork, SetWork, Task, TaskResult};
use crate::platform::link_token;
use crate::platform::link_token::TokenError;
use crate::route::PackedGame;

pub const FORMAT: u8 = 4;
/// It held only challenges and wins, and is only read.
const FIRST_FORMAT: u8 = 2;

/// How a hand-in starts, in either format.
#[derive(Serialize, Deserialize)]
pub struct Sender {
    pupil: [u8; 4],
    pub time: u32,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    sender: Sender,
    set_work: PackedSetWork,
    results: Vec<PackedResult>,
    answers: Vec<String>,
    revision: u64,
}

#[derive(Serialize, Deserialize)]
struct PackedResult {
    tries: u64,
    had_help: bool,
    game: Option<PackedGame>,
    /// If not, the game is the last try.
    is_won: bool,
}

#[derive(Deserialize)]
struct FirstPackedResult {
    /// The challenge's place on the map, from 1.
    number: usize,
    tries: u64,
    had_help: bool,
    win: Option<PackedGame>,
}

impl Sender {
    /// Who a text is from, if it starts as a hand-in does. The rest is not looked at.
    pub fn at_start_of(text: &str) -> Option<Self> {
        const MOST_BYTES: usize = 4 + 5 + 1 + 4 * MAX_NAME;
        link_token::format(text).filter(|format| [FORMAT, FIRST_FORMAT].contains(format))?;
        link_token::peek(text, MOST_BYTES).filter(Self::has_a_name)
    }

    fn has_a_name(&self) -> bool {
        !self.name.is_empty() && parse_name(&self.name).as_ref() == Ok(&self.name)
    }
}

impl From<&TaskResult> for PackedResult {
    fn from(work: &TaskResult) -> Self {
        Self {
            tries: work.tries,
            had_help: work.had_help,
            game: work.game().map(Into::into),
            is_won: work.win.is_some(),
        }
    }
}

impl PackedResult {
    fn replay(self, task: &Task) -> Result<TaskResult, TokenError> {
        let (fits, fault): (fn(_, &_) -> _, _) = if self.is_won {
            (Task::is_won_by, TokenError::FalseWin)
        } else {
            (Task::is_tried_in, TokenError::Unknown)
        };
        let game = self.game.map(|game| game.unpack().filter(|game| fits(task, game)).ok_or(fault)).transpose()?;
        let (win, last_try) = if self.is_won { (game, None) } else { (None, game) };
        Ok(TaskResult { task: task.clone(), tries: self.tries, had_help: self.had_help, win, last_try })
    }
}

impl Packed {
    fn in_first_format(text: &str) -> Result<Self, TokenError> {
        let (sender, tasks): (Sender, Vec<FirstPackedResult>) = link_token::read(FIRST_FORMAT, text)?;
        let challenges: Option<Vec<_>> = tasks.iter().map(|task| Challenge::numbered(task.number)).collect();
        let result = |FirstPackedResult { tries, had_help, win, .. }| PackedResult {
            tries,
            had_help,
            is_won: win.is_some(),
            game: win,
        };
        Ok(Self {
            sender,
            set_work: (&SetWork::list(challenges.ok_or(TokenError::Unknown)?)).into(),
            results: tasks.into_iter().map(result).collect(),
            answers: Vec::new(),
            revision: 0,
        })
    }
}

impl HandIn {
    pub fn to_token(&self) -> String {
        let packed = Packed {
            sender: Sender { pupil: self.pupil.to_be_bytes(), time: self.time, name: self.name.clone() },
            set_work: (&self.set_work).into(),
            results: self.results.iter().map(Into::into).collect(),
            answers: self.answers.texts.clone(),
            revision: self.answers.revision,
        };
        link_token::write(FORMAT, &packed)
    }

    /// Replays every game.
    pub fn from_token(text: &str) -> Result<Self, TokenError> {
        let is_first = link_token::format(text) == Some(FIRST_FORMAT);
        let Packed { sender, set_work, results, answers, revision } =
            if is_first { Packed::in_first_format(text) } else { link_token::read(FORMAT, text) }?;
        let set_work = set_work.unpack().filter(|set_work| set_work.tasks().len() == results.len());
        let set_work = set_work.filter(|_| sender.has_a_name()).ok_or(TokenError::Unknown)?;
        let answers = Answers { texts: answers, revision, ..Answers::default() };
        let results = results.into_iter().zip(set_work.tasks()).map(|(result, task)| result.replay(task));
        Ok(Self {
            pupil: u32::from_be_bytes(sender.pupil),
            name: sender.name,
            time: sender.time,
            results: results.collect::<Result<_, _>>()?,
            answers: answers.ready(&set_work).map_err(|_| TokenError::Unknown)?,
            set_work,
        })
    }
}
