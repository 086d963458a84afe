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
//!
//! # Checking a strategy
//!
//! A move is right if it wins, or if it is legal and none wins. This strategy for Gemstones forgets that a lost
//! position needs a move too:
//!
//! ```
//! use nim::game::{Move, Position, Rules};
//! use nim::solver::Solver;
//!
//! fn strategy(gems: u64) -> u64 {
//!     gems % 4
//! }
//!
//! let mut wrong = Vec::new();
//! for gems in 1..=12 {
//!     let position = Position::new(vec![gems], Rules::default())?;
//!     let winning = Solver::new(&position)?.winning_moves(&position);
//!     let chosen = Move::from_pile(0, strategy(gems));
//!     let is_right = if winning.is_empty() { position.check(chosen).is_ok() } else { winning.contains(&chosen) };
//!     if !is_right {
//!         wrong.push(gems);
//!     }
//! }
//! assert_eq!(wrong, [4, 8, 12]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Crate-private helpers are there for the page. Lints run with the page, and find what is truly dead.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]
// The unit tests are the page's. Those in `tests/` need only the logic.
#![cfg(any(feature = "web", not(test)))]

mod engine;
pub use engine::{game, opponent, solver};

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "web")]
mod features;
#[cfg(feature = "web")]
mod platform;
#[cfg(feature = "web")]
mod player;
#[cfg(feature = "web")]
mod route;
#[cfg(feature = "web")]
mod table;
#[cfg(test)]
mod testing;
#[cfg(feature = "web")]
mod widgets;

#[cfg(feature = "web")]
pub use app::mount;
