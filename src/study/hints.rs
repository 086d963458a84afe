use super::Method;
use crate::game::{Ending, Game, Move, Position, Rules, Takes};
use crate::solver::Solver;

/// A question, then the number to leave, then the move, then the method.
pub const HINT_STEPS: usize = 4;
/// The step that gives the move away.
pub const MOVE_STEP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Ask(Question),
    Leave { pile: usize, left: u64 },
    Play(Move),
    Follow(Method),
    NoWinningMove,
    NothingSafeToLeave,
    HopeForASlip,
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
    let best = Solver::for_setup(game.setup()).winning_moves(&position.piles).first().copied();
    match (step, best) {
        (HINT_STEPS.., _) if is_mirror_game(&position) => Hint::Follow(Method::Mirror),
        (HINT_STEPS.., _) => Hint::Follow(Method::of(&position)),
        (MOVE_STEP, Some(best)) => Hint::Play(best),
        (MOVE_STEP, None) => Hint::HopeForASlip,
        (2, Some(best)) => Hint::Leave { pile: best.pile, left: position.piles[best.pile] - best.amount },
        (2, None) => Hint::NothingSafeToLeave,
        (_, Some(_)) => Hint::Ask(question(&position)),
        (_, None) => Hint::NoWinningMove,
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
