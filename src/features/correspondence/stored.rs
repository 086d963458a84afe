//! Games played by link, a key each.

use serde::{Deserialize, Serialize};

use super::{Arrival, GameByLink};
use crate::engine::{Opponent, Scoresheet};
use crate::platform::store::{FormatError, Kind, Version, is_default};
use crate::player::GameFormat;

#[derive(Serialize, Deserialize)]
pub struct GameByLinkFormat {
    version: Version,
    id: u32,
    game: GameFormat,
    #[serde(default, skip_serializing_if = "is_default")]
    earlier_wins: [u16; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    moved_here: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    unsent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    unrecorded: bool,
}

impl Kind for GameByLink {
    const KIND: &str = "away";
    type Format = GameByLinkFormat;

    fn to_format(&self) -> GameByLinkFormat {
        let Self { id, ref sheet, earlier_wins, knows_side: moved_here, is_unsent: unsent, is_unrecorded: unrecorded } =
            *self;
        GameByLinkFormat { version: Version, id, game: sheet.into(), earlier_wins, moved_here, unsent, unrecorded }
    }

    fn from_format(
        GameByLinkFormat { id, game, earlier_wins, moved_here, unsent, unrecorded, .. }: GameByLinkFormat,
    ) -> Result<Self, FormatError> {
        let sheet = Scoresheet::try_from(game)?;
        if sheet.options.opponent != Opponent::Away {
            return Err(FormatError::BadField("game.vs".to_owned()));
        }
        Ok(Self { id, sheet, earlier_wins, knows_side: moved_here, is_unsent: unsent, is_unrecorded: unrecorded })
    }

    fn id(&self) -> String {
        self.id.to_string()
    }

    /// The copy's moves count if they carry on from these. It may be the friend's, so its side does only if it is the same.
    fn merge(mut self, other: Self) -> Self {
        let is_further = matches!(self.receive(other.to_send()), Arrival::TheirMove | Arrival::OwnMovesFromElsewhere);
        if is_further && self.sheet.options == other.sheet.options { other } else { self }
    }
}
