//! The format and keys of games played by link: one key for each game.

use serde::{Deserialize, Serialize};

use super::format::{GameFormat, is_default};
use super::json::{FormatError, Stored, Version};
use super::{SaveError, Storage};
use crate::model::{AwayGame, Opponent, Scoresheet};

const AWAY_PREFIX: &str = "nim-game.away.";

#[derive(Serialize, Deserialize)]
pub struct AwayFormat {
    version: Version,
    id: u32,
    game: GameFormat,
    #[serde(default, skip_serializing_if = "is_default")]
    moved_here: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    unsent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    put_away: bool,
}

impl Stored for AwayGame {
    type Format = AwayFormat;

    fn to_format(&self) -> AwayFormat {
        let Self { id, ref sheet, has_moved_here: moved_here, is_unsent: unsent, is_put_away: put_away } = *self;
        AwayFormat { version: Version, id, game: sheet.into(), moved_here, unsent, put_away }
    }

    fn from_format(AwayFormat { id, game, moved_here, unsent, put_away, .. }: AwayFormat) -> Result<Self, FormatError> {
        let sheet = Scoresheet::try_from(game)?;
        if sheet.options.opponent != Opponent::Away {
            return Err(FormatError::BadField("game.vs".to_owned()));
        }
        Ok(Self { id, sheet, has_moved_here: moved_here, is_unsent: unsent, is_put_away: put_away })
    }
}

pub(super) fn holds_away_game(key: &str) -> bool {
    key.starts_with(AWAY_PREFIX)
}

impl Storage {
    pub fn away_game(&self, id: u32) -> Option<AwayGame> {
        self.shared_value(&format!("{AWAY_PREFIX}{id}"))
    }

    pub fn away_games(&self) -> Vec<AwayGame> {
        self.shared_values(AWAY_PREFIX)
    }

    pub fn save_away_game(&self, game: &AwayGame) -> Result<(), SaveError> {
        self.save(&*self.shared, &format!("{AWAY_PREFIX}{}", game.id), game)
    }
}
