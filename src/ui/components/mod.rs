//! The parts that pages are made of, a file each.

mod banner;
mod board;
mod coach;
mod controls;
mod header;
mod history;
mod how_to_play;
mod move_buttons;
mod next_steps;
mod notices;
mod plates;
mod quick_start;
mod rules_fields;
mod scene;
mod scoreboard;
mod settings;
mod setup_form;
mod share;
mod stage;
mod stepper;
mod timeline;
mod tools;
mod why;

pub use board::has_queen;
pub use coach::Coach;
pub use header::Header;
pub use history::History;
pub use next_steps::NextSteps;
pub use notices::Notices;
pub use quick_start::QuickStart;
pub use rules_fields::{DraftField, KindFields, NumberFields};
pub use scoreboard::{HeadToHeads, Scoreboard};
pub use setup_form::{SetupForm, start_new_game};
pub use share::Share;
pub use stage::Stage;
pub use why::Why;
