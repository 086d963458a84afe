//! Learning from games: review, hints, explanations, retry, challenges and the number strip.
//! Everything here is a value; `ui::text` has the words.

mod calendar;
mod challenges;
mod explain;
#[cfg(test)]
mod following_hints;
mod hints;
mod learning_curve;
mod lesson_plans;
mod puzzle;
mod retry;
mod review;
mod strip;
#[cfg(test)]
mod tests;
mod working;

pub use calendar::Date;
pub use challenges::{Award, CHALLENGES, Challenge, FINALE};
pub use explain::{Conclusion, Explanation, Method, Picture, Question, SafeSizes, Worth, explain};
pub use hints::{HINT_STEPS, Hint, MOVE_STEP, hint, hinted_move};
pub use learning_curve::{Mastery, Point, RECENT_GAMES, Rival, Trial, count_cups, learning_curve, mastery};
pub use lesson_plans::{PLANS, Plan, Step};
pub use puzzle::daily_puzzle;
pub use retry::{Attempt, Retry};
pub use review::{Downfall, Review, Verdict};
pub use strip::{Finding, MAX_STRIP, Refutation, Strip};
pub use working::{NimSum, Size, ValueTable};
