//! Set work, hand-ins and the teacher's page. It is built on `learn` and `players`.

mod class_results;
mod hand_in;
mod kept_work;
mod lesson_plans;
mod own_hand_in;
mod paste;
mod pupil_page;
mod state;
mod stored;
mod teacher_page;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod written_field;

use class_results::ClassResults;
use hand_in::MAX_ANSWER;
pub use hand_in::{Answers, HandIn};
pub use kept_work::{KEPT_WORK, KeptWork};
pub use lesson_plans::PLANS;
use lesson_plans::{Plan, Step};
pub use own_hand_in::OwnHandInPage;
use paste::{Fault, MAX_PASTED_BYTES, MAX_PASTED_LINKS, PasteError, find_all};
pub use pupil_page::SetWorkPage;
pub use state::{Classroom, HAND_INS};
pub use teacher_page::ClassPage;
use written_field::WrittenField;
