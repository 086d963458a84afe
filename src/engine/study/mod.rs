//! Learning from a game: review, hints, explanations and retry. `table::text` has the words.

mod explain;
mod hints;
mod quickest;
mod retry;
mod review;
#[cfg(test)]
mod tests;

pub use explain::{
    Conclusion, Explanation, Method, Picture, Repeat, SafeSizes, Worth, explain, piles_in_play, repeats,
};
pub use hints::{HINT_STEPS, Hint, MOVE_STEP, hint, hinted_move};
pub use retry::{Attempt, Retry};
pub use review::{Downfall, Review, Verdict};
