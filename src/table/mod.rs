//! The game on screen. SetupForm, Board, MoveButtons, History and Scoreboard share the signals in `state`, and
//! `computer` is the delayed effect that answers a move.

mod banner;
mod board;
mod coach;
mod computer;
mod controls;
mod form_state;
mod games;
mod history;
mod move_buttons;
mod notices;
mod plates;
mod rules_fields;
mod scene;
mod scoreboard;
mod setup_form;
mod stage;
mod state;
mod stepper;
mod study_buttons;
pub mod text;
mod timeline;
mod tools;
mod why;

pub use coach::Coach;
#[cfg(test)]
pub use computer::seed;
pub use form_state::{FormState, problems_of_game};
pub use games::wording;
pub use history::History;
pub use notices::Notices;
pub use rules_fields::{DraftField, KindFields, NumberFields};
pub use scoreboard::{HeadToHeads, ScoreCells, ScoreHeadings, Scoreboard, head_to_head};
pub use setup_form::SetupForm;
pub use stage::Stage;
pub use state::TableState;
pub use study_buttons::{StudyControls, StudyTools};
pub use why::Why;
