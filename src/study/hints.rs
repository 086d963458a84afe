use super::Method;
use super::explain::advised_move;
use crate::game::{Ending, Game, Move, Position, Rules, Takes};
use crate::solver::Solver;

/// A question, then the number to leave, then the move, then the method.
pub const HINT_STEPS: usize = 4;
/// The step that gives the move away.
pub const MOVE_STEP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Ask(Question),
    Leave {
        pile: usize,
        left: u64,
    },
    Play(Move),
    Follow(Method),
    NoWinningMove,
    NothingSafeToLeave,
    HopeForASlip,
    /// No move follows the method here.
    FollowAfterASlip(Method),
}

/// What to think about in a position that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    OnePile(Ending),
    TwoPiles,
    MorePiles,
}

/// The hint for the player to move, at a step from 1 to [`HINT_STEPS`].
pub fn hint(game: &Game, step: usize) -> Hint {
    let position = game.position();
    let solver = Solver::for_setup(game.setup());
    let method = || if is_mirror_game(&position) { Method::Mirror } else { Method::of(&position, &solver) };
    match (step, advised_move(&position, &solver)) {
        (HINT_STEPS.., Some(_)) => Hint::Follow(method()),
        (HINT_STEPS.., None) => Hint::FollowAfterASlip(method()),
        (MOVE_STEP, Some(best)) => Hint::Play(best),
        (MOVE_STEP, None) => Hint::HopeForASlip,
        (2, Some(best)) => Hint::Leave { pile: best.pile, left: position.piles[best.pile] - best.amount },
        (2, None) => Hint::NothingSafeToLeave,
        (_, Some(_)) => Hint::Ask(question(&position)),
        (_, None) => Hint::NoWinningMove,
    }
}

/// The move that the hints have given away by this step.
pub fn hinted_move(game: &Game, step: usize) -> Option<Move> {
    match (step >= MOVE_STEP).then(|| hint(game, MOVE_STEP))? {
        Hint::Play(advised) => Some(advised),
        _ => None,
    }
}

fn piles_in_play(position: &Position) -> usize {
    position.piles.iter().filter(|&&size| size > 0).count()
}

fn is_mirror_game(position: &Position) -> bool {
    piles_in_play(position) == 2 && position.rules == Rules { takes: Takes::ANY, ending: Ending::LastWins }
}

fn question(position: &Position) -> Question {
    match piles_in_play(position) {
        3.. => Question::MorePiles,
        2 => Question::TwoPiles,
        _ => Question::OnePile(position.rules.ending),
    }
}
