//! The first page: the table, the quick choices, and what to offer after a game.

mod ending;
mod friends;
mod next_steps;
mod offers;
mod page;
mod quick_start;
mod share;
mod side;
#[cfg(test)]
mod tests;
mod what_waits;

use ending::NextSteps;
pub use friends::{MatchSheet, NamesSheet};
use next_steps::{NextStep, next_steps};
use offers::Offers;
pub use page::PlayPage;
use page::Sheets;
use quick_start::QuickStart;
pub use share::ShareSheet;
pub use side::PlaySide;
pub use what_waits::WhatWaits;
