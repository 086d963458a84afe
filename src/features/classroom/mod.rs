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

pub use hand_in::HandIn;
#[cfg(test)]
pub use lesson_plans::PLANS;
pub use pupil_page::SetWorkPage;
pub use state::{Classroom, HAND_INS};
pub use teacher_page::ClassPage;
