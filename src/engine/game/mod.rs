//! The rules of every game in the Nim family.
//!
//! A [`Setup`] is validated once and cannot be illegal. A [`Game`] is a setup
//! plus its moves; the position, the turn and the winner are derived from those.

mod look;
mod moves;
pub mod notation;
mod play;
mod position;
mod presets;
mod rules;
mod setup;
pub(crate) mod typing;
pub(crate) mod variants;

pub use look::Look;
pub use moves::{Move, MoveError, Source};
pub(crate) use play::BadGame;
pub use play::{Game, ReplayError, Turn};
pub(crate) use position::MAX_SOLVER_PILE;
pub use position::Position;
use presets::GEMSTONES;
pub(crate) use presets::MAIN_GAMES;
pub use presets::Preset;
pub use rules::{Ending, MAX_AMOUNT, Rules, Takes, TakesError};
pub use setup::{MAX_PILE, MAX_PILES, Misfit, Setup, SetupError, Side};
