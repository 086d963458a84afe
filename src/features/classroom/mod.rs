//! Set work, hand-ins and the teacher's page. It is built on `learn` and `players`.

mod hand_in;
mod lesson_plans;
mod link;
mod pupil_page;
mod state;
mod stored;
mod teacher_page;
#[cfg(test)]
mod tests;
mod text;

use hand_in::ClassResults;
pub use hand_in::HandIn;
pub use lesson_plans::PLANS;
use lesson_plans::{Plan, Step};
use link::{MAX_PASTED_BYTES, MAX_PASTED_LINKS, PasteError, find_all};
pub use pupil_page::SetWorkPage;
pub use state::{Classroom, HAND_INS};
pub use teacher_page::ClassPage;
