//! Learning from games: review, hints, explanations, retry, challenges and the number strip.

mod challenges;
mod explain;
mod hints;
mod retry;
mod review;
mod strip;
#[cfg(test)]
mod tests;

pub use challenges::{CHALLENGES, Challenge};
pub use explain::{Picture, explain};
pub use hints::{HINT_STEPS, hint};
pub use retry::{Attempt, Retry};
pub use review::{Review, Verdict};
pub use strip::{Finding, MAX_STRIP, Strip};
