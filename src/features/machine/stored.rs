//! The learning machines, a key for each set of rules.

use serde::{Deserialize, Serialize};

use super::{Learner, MAX_REWARD, Machine, Memory, Rival, TRIALS_KEPT, Trial};
use crate::engine::Standing;
use crate::engine::game::notation::{Keyword, parse_moves, write_moves};
use crate::platform::store::{FormatError, Kind, Version, bad_game, hash, keyword};
use crate::player::read_query;
use crate::route::{Query, position_query};

/// A letter for each game, which is a capital if the machine won.
const LETTERS: [(Rival, char); 4] =
    [(Rival::Perfect, 'p'), (Rival::Random, 'r'), (Rival::Itself, 'i'), (Rival::Person, 'h')];

#[derive(Serialize, Deserialize)]
pub struct MachineFormat {
    version: Version,
    /// A link's query.
    rules: String,
    rewards: bool,
    add: u64,
    remove: u64,
    rival: String,
    first: String,
    moves: String,
    /// The id of the game with the person.
    #[serde(default)]
    game: u32,
    memory: MemoryFormat,
    #[serde(default)]
    runs: Vec<(u32, u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct MemoryFormat {
    games: u64,
    cups: Vec<Vec<u64>>,
    results: String,
    sure_cups: Vec<u8>,
}

impl From<&Memory> for MemoryFormat {
    fn from(Memory { learner, games, trials }: &Memory) -> Self {
        let letter = |trial: &Trial| {
            let &(_, letter) = LETTERS.iter().find(|(rival, _)| *rival == trial.rival)?;
            Some(if trial.has_won { letter.to_ascii_uppercase() } else { letter })
        };
        let (results, sure_cups) =
            (trials.iter().filter_map(letter).collect(), trials.iter().map(|trial| trial.sure_cups).collect());
        Self { games: *games, cups: learner.cups().to_vec(), results, sure_cups }
    }
}

impl MemoryFormat {
    pub fn read(self, blank: &Learner) -> Result<Memory, FormatError> {
        let trial = |(letter, sure_cups): (char, u8)| {
            let &(rival, _) = LETTERS.iter().find(|(_, known)| known.eq_ignore_ascii_case(&letter))?;
            Some(Trial { rival, has_won: letter.is_ascii_uppercase(), sure_cups })
        };
        let most = self.games.min(TRIALS_KEPT as u64) as usize;
        let trials: Option<_> = self.results.chars().zip(self.sure_cups).take(most).map(trial).collect();
        let bad = |field: &str| FormatError::BadField(field.to_owned());
        Ok(Memory {
            learner: blank.with_cups(self.cups).ok_or(bad("cups"))?,
            games: self.games,
            trials: trials.ok_or(bad("results"))?,
        })
    }
}

impl Kind for Machine {
    const KIND: &str = "machine";
    type Format = MachineFormat;

    fn to_format(&self) -> MachineFormat {
        let (game, &Self { rewards, add, remove, .. }) = (self.table.game(), self);
        // Practice after the end is not kept: it would pass for a game that has yet to teach its lesson.
        let is_practice = self.table.standing == Standing::Practice;
        MachineFormat {
            version: Version,
            rules: position_query(&self.start),
            rewards,
            add,
            remove,
            rival: self.rival.word().to_owned(),
            first: game.setup().first().word().to_owned(),
            moves: if is_practice { String::new() } else { write_moves(game.moves(), 1) },
            game: self.table.id as u32,
            memory: (&self.memory).into(),
            runs: self.runs.clone(),
        }
    }

    fn from_format(saved: MachineFormat) -> Result<Self, FormatError> {
        let blank = Self::new(read_query("rules", &saved.rules, Query::machine)?)
            .map_err(|_| FormatError::BadField("rules".to_owned()))?;
        let rival = Some(keyword("rival", &saved.rival)?).filter(|&rival| rival != Rival::Person);
        let mut machine = Self {
            memory: saved.memory.read(&blank.memory.learner)?,
            rewards: saved.rewards,
            add: saved.add.min(MAX_REWARD),
            remove: saved.remove.min(MAX_REWARD),
            rival: rival.unwrap_or(blank.rival),
            runs: saved.runs,
            ..blank
        };
        machine
            .resume(keyword("first", &saved.first)?, parse_moves(&saved.moves, 1).map_err(bad_game)?)
            .map_err(bad_game)?;
        machine.table.id = saved.game.into();
        Ok(machine)
    }

    fn id(&self) -> String {
        hash(position_query(&self.start)).to_string()
    }

    /// Two memories cannot be added up, so the one from more games stands.
    fn merge(self, other: Self) -> Self {
        if other.memory.games > self.memory.games { other } else { self }
    }
}
