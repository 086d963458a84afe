//! The map of challenges, and the number strip.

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
mod strip_page;
mod task_card;
#[cfg(test)]
mod tests;
mod text;
mod work;

pub use challenge_game::ChallengeGame;
use challenge_game::{ChallengeAction, ChallengeResult, RUN};
pub use challenge_page::ChallengePage;
use challenges::FINALE;
pub use challenges::{CHALLENGES, Challenge};
use map::Map;
pub use map_page::MapPage;
pub use places::PLACES;
use places::Place;
use progress::{ALL_STARS, MOST_STARS};
pub use progress::{Mark, Progress};
pub use set_work::SetWork;
use stars::{Medal, Stars};
pub use state::{Learn, STRIP_MARKS};
pub use strip::Strip;
use strip::{Finding, MAX_STRIP, Refutation};
pub use strip_page::StripPage;
pub use task_card::TaskCard;
use text::{challenge_idea, challenge_question};
pub use text::{challenge_title, numbered_challenge};
pub use work::Work;
