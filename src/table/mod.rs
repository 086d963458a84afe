//! The game on screen. SetupForm, Board, MoveButtons, History and Scoreboard share the signals in `state`, and
//! `computer` is the delayed effect that answers a move.

mod banner;
mod board;
mod coach;
mod computer;
mod controls;
mod form_state;
mod history;
mod move_buttons;
mod name_plates;
mod notices;
mod page;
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
mod variants;
mod why;

use banner::Banner;
use board::{Board, BoardPosition, BoardState, Intent, Layout, SourceButton};
pub use coach::Coach;
use computer::let_the_computer_play;
#[cfg(test)]
pub use computer::seed;
use controls::Controls;
pub use form_state::{FormState, problems_of_game};
pub use history::History;
use move_buttons::{MoveButton, MoveButtons};
use name_plates::{Plates, mark_of};
pub use notices::Notices;
pub use page::TablePage;
pub use rules_fields::{DraftField, KindFields, NumberFields};
use scene::Scene;
pub use scoreboard::{HeadToHeads, ScoreCells, ScoreHeadings, Scoreboard, head_to_head};
pub use setup_form::SetupForm;
pub use stage::Stage;
pub use state::TableState;
use stepper::Stepper;
pub use study_buttons::{StudyControls, StudyTools};
use timeline::Timeline;
use tools::Tools;
pub use variants::wording;
use variants::{has_squares, teaching};
use why::Heap;
pub use why::Why;
