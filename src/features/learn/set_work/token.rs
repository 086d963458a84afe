//! Set work in as few bytes as a QR code needs. The order of the fields and the numbers in them are for good.

use serde::{Deserialize, Serialize};

use super::SetWork;
use crate::engine::game::notation::{parse_takes, write_takes};
use crate::engine::game::{Ending, Look, Position, Rules, Setup, Side, Takes};
use crate::features::learn::{Challenge, Subject, Task};
use crate::platform::link_token;
use crate::platform::link_token::TokenError;

const FORMAT: u8 = 5;

const LOOKS: [Look; 3] = [Look::Gems, Look::Sticks, Look::Count];

#[derive(Serialize, Deserialize)]
pub struct PackedSetWork {
    id: [u8; 4],
    title: String,
    tasks: Vec<PackedTask>,
    questions: Vec<String>,
    hints_off: bool,
}

/// A `style` is 4 times the look's place in [`LOOKS`], plus 2 if the last loses, plus 1 if the pupil chooses who starts.
#[derive(Serialize, Deserialize)]
enum PackedTask {
    /// `number` is its place on the map, from 1.
    Challenge { number: usize, has_choice: bool },
    /// The usual game, in half the bytes: one pile, and from 1 up to `most`.
    UpTo { pile: u64, most: u64, style: usize },
    /// `take` is as in a link's query.
    Game { piles: Vec<u64>, take: String, style: usize },
}

impl From<&Task> for PackedTask {
    fn from(task: &Task) -> Self {
        let has_choice = task.has_choice();
        let Position { piles, rules } = match &task.subject {
            Subject::Challenge(challenge) => return Self::Challenge { number: challenge.number(), has_choice },
            Subject::Game(setup, _) => setup.start(),
        };
        let look = LOOKS.iter().take_while(|&&look| look != task.look()).count();
        let style = 4 * look + 2 * usize::from(rules.ending == Ending::LastLoses) + usize::from(has_choice);
        match (&piles[..], rules.takes.maximum()) {
            (&[pile], Some(most)) => Self::UpTo { pile, most, style },
            _ => Self::Game { piles: piles.clone(), take: write_takes(&rules.takes), style },
        }
    }
}

impl PackedTask {
    fn unpack(self) -> Option<Task> {
        let (piles, takes, style) = match self {
            Self::Challenge { number, has_choice } => {
                return Some(Task::from(Challenge::numbered(number)?).with_choice(has_choice));
            }
            Self::UpTo { pile, most, style } => (vec![pile], Takes::up_to(most).ok()?, style),
            Self::Game { piles, take, style } => (piles, parse_takes(&take).ok()?, style),
        };
        let ending = if style & 2 == 0 { Ending::LastWins } else { Ending::LastLoses };
        let setup = Setup::new(piles, Rules { takes, ending }, Side::One).ok()?;
        Some(Task::game(&setup, *LOOKS.get(style / 4)?).with_choice(style & 1 == 1))
    }
}

impl From<&SetWork> for PackedSetWork {
    fn from(work: &SetWork) -> Self {
        Self {
            id: work.id.to_be_bytes(),
            title: work.title.clone(),
            tasks: work.tasks.iter().map(Into::into).collect(),
            questions: work.questions.clone(),
            hints_off: work.hints_off,
        }
    }
}

impl PackedSetWork {
    /// `None` if it is no work that could have been set.
    pub fn unpack(self) -> Option<SetWork> {
        let Self { id, title, tasks, questions, hints_off } = self;
        let mut work = SetWork { id: u32::from_be_bytes(id), title, tasks: Vec::new(), questions, hints_off };
        for task in tasks {
            work.add(task.unpack()?).ok()?;
        }
        work.ready()
    }
}

impl SetWork {
    pub fn to_token(&self) -> String {
        link_token::write(FORMAT, &PackedSetWork::from(self))
    }

    pub fn from_token(text: &str) -> Result<Self, TokenError> {
        link_token::read::<PackedSetWork>(FORMAT, text)?.unpack().ok_or(TokenError::Unknown)
    }
}
