use crate::engine::game::{Move, Position, Source};

/// A question, then the number to leave, then the move, then the method.
pub const HINT_STEPS: usize = 4;

/// The step that gives the move away.
pub const MOVE_STEP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Ask,
    /// A size for each pile of the source.
    Leave {
        from: Source,
        left: Vec<u64>,
    },
    Play(Move),
    FollowMethod,
    NoWinningMove,
    NothingSafeToLeave,
    HopeForASlip,
    /// No move follows the method here.
    FollowAfterASlip,
}

impl Hint {
    /// What it says to take from.
    pub fn source(&self) -> Option<Source> {
        match *self {
            Self::Leave { from, .. } | Self::Play(Move { from, .. }) => Some(from),
            _ => None,
        }
    }
}

/// The hint for the player to move, at a step from 1 to [`HINT_STEPS`].
pub fn hint(position: &Position, step: usize) -> Hint {
    match (step, position.advised_move()) {
        (HINT_STEPS.., Some(_)) => Hint::FollowMethod,
        (HINT_STEPS.., None) => Hint::FollowAfterASlip,
        (MOVE_STEP, Some(best)) => Hint::Play(best),
        (MOVE_STEP, None) => Hint::HopeForASlip,
        (2, Some(best)) => Hint::Leave { from: best.from, left: best.leaves(&position.piles) },
        (2, None) => Hint::NothingSafeToLeave,
        (_, Some(_)) => Hint::Ask,
        (_, None) => Hint::NoWinningMove,
    }
}

/// The move that the hints have given away by this step.
pub fn hinted_move(position: &Position, step: usize) -> Option<Move> {
    (step >= MOVE_STEP).then(|| position.advised_move())?
}
