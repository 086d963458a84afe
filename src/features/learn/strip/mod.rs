//! The number strip: the player marks each size of one pile as winning or losing, or each total of a track as safe or not.

mod finished_track;
mod model;
mod page;
mod squares;
#[cfg(test)]
mod tests;
mod text;

pub use finished_track::FinishedTrack;
use model::{Finding, MAX_STRIP, Refutation};
pub use model::{ROW_LENGTHS, Strip};
pub use page::StripPage;
use squares::{MarkFace, Squares};
