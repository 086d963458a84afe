use super::wording;
use crate::engine::Scoresheet;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, Position};

/// What a game's sentences and pictures are about. All on one screen keep to one story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// Piles, or several number tracks.
    Piles(Look),
    /// A running total on a lone number track.
    Track { target: u64 },
    /// A queen, whose column and row are the piles.
    Queen,
}

impl Story {
    pub fn new(start: &Position, look: Look) -> Self {
        match (look, &start.piles[..]) {
            (Look::Count, &[target]) => Self::Track { target },
            (Look::Gems | Look::Sticks, _) if wording(&start.rules.takes).has_queen(start) => Self::Queen,
            _ => Self::Piles(look),
        }
    }

    pub fn of(sheet: &Scoresheet) -> Self {
        Self::new(sheet.game.start(), sheet.options.look)
    }

    pub fn is_counting(self) -> bool {
        matches!(self, Self::Track { .. } | Self::Piles(Look::Count))
    }

    /// The placeholder `$look`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Piles(look) => look.word(),
            Self::Track { .. } => Look::Count.word(),
            Self::Queen => "queen",
        }
    }
}
