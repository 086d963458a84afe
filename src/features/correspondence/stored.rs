//! Games played by link, a key each.

use serde::{Deserialize, Serialize};

use super::{Arrival, Certainty, GameByLink};
use crate::engine::game::Side;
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
    said_own: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    unsent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    unrecorded: bool,
}

impl Kind for GameByLink {
    const KIND: &str = "away";
    type Format = GameByLinkFormat;

    fn to_format(&self) -> GameByLinkFormat {
        GameByLinkFormat {
            version: Version,
            id: self.id,
            game: (&self.sheet).into(),
            earlier_wins: self.earlier_wins,
            moved_here: self.certainty == Certainty::Sure,
            said_own: self.certainty == Certainty::Said,
            unsent: self.is_unsent,
            unrecorded: self.is_unrecorded,
        }
    }

    fn from_format(saved: GameByLinkFormat) -> Result<Self, FormatError> {
        let GameByLinkFormat { id, earlier_wins, unsent: is_unsent, unrecorded: is_unrecorded, .. } = saved;
        let sheet = Scoresheet::try_from(saved.game)?;
        if sheet.options.opponent != Opponent::Away {
            return Err(FormatError::BadField("game.vs".to_owned()));
        }
        // Not every stored game says `moved_here` where it was set up.
        let is_hosts = sheet.game.moves().is_empty() && earlier_wins == [0; 2] && sheet.options.own_side == Side::One;
        let certainty = match (saved.said_own, saved.moved_here || is_hosts) {
            (true, _) => Certainty::Said,
            (false, true) => Certainty::Sure,
            (false, false) => Certainty::Guessed,
        };
        Ok(Self { id, sheet, earlier_wins, certainty, is_unsent, is_unrecorded })
    }

    fn id(&self) -> String {
        self.id.to_string()
    }

    /// The copy's moves count if they carry on from these. It may be the friend's, so its side does only if it is the
    /// same, or if this one is a guess.
    fn merge(mut self, mut other: Self) -> Self {
        if !self.knows_side() && other.knows_side() {
            other.receive(self.to_send());
            return other;
        }
        let is_further = matches!(self.receive(other.to_send()), Arrival::TheirMove | Arrival::OwnMovesFromElsewhere);
        if is_further && self.sheet.options == other.sheet.options { other } else { self }
    }
}
