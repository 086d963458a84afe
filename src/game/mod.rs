//! The rules of every game in the Nim family.
//!
//! A [`Setup`] is validated once and cannot be illegal. A [`Game`] is a setup
//! plus its moves; the position, the turn and the winner are derived from those.

mod look;
pub mod notation;
mod play;
mod position;
mod presets;
mod rules;
mod setup;
pub(crate) mod typing;

pub use look::Look;
pub use play::{Game, ReplayError, Turn};
pub use position::{Move, MoveError, Position};
pub use presets::Preset;
pub use rules::{Ending, MAX_AMOUNT, Rules, Takes, TakesError};
pub(crate) use setup::check_piles;
pub use setup::{MAX_PILE, MAX_PILES, Setup, SetupError, Side};
