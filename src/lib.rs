//! Nim and its relatives: the rules, an exact solver, computer opponents and,
//! behind the default feature `web`, the browser game built on them.
//!
//! Another crate can use the logic alone:
//!
//! ```toml
//! [dependencies]
//! nim = { git = "<the URL of this repository>", default-features = false }
//! ```
//!
//! ```
//! use nim::game::{Game, Move, Preset};
//! use nim::solver::{Solver, winning_position};
//!
//! assert!(winning_position(23));
//!
//! let gemstones = Game::new(Preset::ALL[0].setup());
//! let best = Solver::for_setup(gemstones.setup()).winning_moves(&gemstones.position());
//! assert_eq!(best, [Move::from_pile(0, 3)]);
//! ```

// Crate-private helpers are there for the page. Lints run with the page, and find what is truly dead.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

pub mod game;
pub mod opponent;
pub mod solver;

#[cfg(any(feature = "web", test))]
mod model;
#[cfg(any(feature = "web", test))]
mod records;
#[cfg(any(feature = "web", test))]
mod route;
#[cfg(any(feature = "web", test))]
mod storage;
#[cfg(any(feature = "web", test))]
mod study;
#[cfg(test)]
mod testing;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod ui;

#[cfg(feature = "web")]
pub use ui::mount;
