//! What the player is doing: an action goes in, the next state comes out.

mod draft;
mod layout;
mod lesson;
mod play;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use draft::{Amounts, Draft, Field};
pub use layout::{Cell, Layout};
pub use lesson::{Lesson, LessonAction};
pub use play::{Play, PlayAction};
pub use table::{Action, Table, View};
