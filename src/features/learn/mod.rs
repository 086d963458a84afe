//! The map of challenges, the tasks of set work, and the number strip.

mod challenge_game;
mod challenge_page;
mod challenges;
mod map;
mod map_page;
mod places;
mod progress;
mod set_work;
mod stars;
mod state;
mod stored;
mod strip;
mod task;
mod task_card;
mod task_result;
#[cfg(test)]
mod tests;
mod text;

pub use challenge_game::{ChallengeAction, ChallengeGame};
use challenge_game::{ChallengeResult, RUN};
pub use challenge_page::ChallengePage;
use challenges::FINALE;
pub use challenges::{CHALLENGES, Challenge};
use map::Map;
pub use map_page::MapPage;
pub use places::PLACES;
use places::Place;
use progress::{ALL_STARS, MOST_STARS};
pub use progress::{Mark, Progress};
pub use set_work::{Asked, MAX_QUESTION, MAX_QUESTIONS, MAX_TASKS, MAX_TITLE, PackedSetWork, SetWork, TaskError};
use stars::{Medal, Stars};
pub use state::{Learn, STRIP_MARKS};
pub use stored::read_task;
use strip::ROW_LENGTHS;
pub use strip::{FinishedTrack, Strip, StripPage};
use task::Subject;
pub use task::Task;
pub use task_card::{TaskCard, TaskPicture};
pub use task_result::TaskResult;
use text::challenge_idea;
pub use text::{challenge_title, numbered_challenge, numbered_task, task_in_full, task_title};
