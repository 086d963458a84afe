//! The ladder of challenges, and the number strip.

mod challenge_game;
mod challenge_page;
mod challenges;
mod ladder_page;
mod progress;
mod rung;
mod set_work;
mod state;
mod stored;
mod strip;
mod strip_page;
#[cfg(test)]
mod tests;
mod text;
mod work;

pub use challenge_game::ChallengeGame;
use challenge_game::{ChallengeAction, ChallengeResult};
pub use challenge_page::ChallengePage;
use challenges::FINALE;
pub use challenges::{CHALLENGES, Challenge};
pub use ladder_page::LadderPage;
pub use progress::{Mark, Progress};
pub use rung::Rung;
pub use set_work::SetWork;
pub use state::{Learn, STRIP_MARKS};
pub use strip::Strip;
use strip::{Finding, MAX_STRIP, Refutation};
pub use strip_page::StripPage;
use text::{challenge_idea, challenge_question};
pub use text::{challenge_title, numbered_challenge};
pub use work::Work;
