//! What is being played, and by whom. An action goes in, and the next state comes out.

mod away;
mod daily;
mod draft;
mod language;
mod lesson;
mod machine;
mod matches;
mod options;
mod scoresheet;
mod seat;
mod selection;
mod table;
#[cfg(test)]
mod tests;

pub use away::{Arrival, AwayGame, AwayStatus, SentGame, rematch_away};
pub use daily::{Daily, DailyAction, daily_streak};
pub use draft::{Amounts, Draft, Edit, Field, Problem, Typed};
pub use language::{LANGUAGES, Language};
pub use lesson::{Lesson, LessonAction, LessonResult};
pub use machine::{Machine, MachineAction, MachineLesson, Memory, TRIALS_KEPT};
pub use matches::{MAX_WINS, Match, MatchRules};
pub use options::{First, Opponent, Options};
pub use scoresheet::Scoresheet;
pub use seat::{MAX_NAME, Name, NameError, Seat, parse_name};
pub use selection::{Nudge, Selection, Touch};
pub use table::{Mode, Standing, Table, TableAction};
