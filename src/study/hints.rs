use super::explain;
use crate::game::notation::pile_letter;
use crate::game::{Ending, Game, Look, Position, Rules, Takes};
use crate::solver::Solver;

/// A question, then the number to leave, then the move, then the rule.
pub const HINT_STEPS: usize = 4;

/// The hint for the player to move, at a step from 1 to [`HINT_STEPS`].
pub fn hint(game: &Game, look: Look, step: usize) -> String {
    let position = game.position();
    let two_piles = position.piles.iter().filter(|&&size| size > 0).count() == 2;
    if step >= HINT_STEPS && two_piles && position.rules == (Rules { takes: Takes::ANY, ending: Ending::LastWins }) {
        return "Make the two piles equal. Then copy every move in the other pile.".to_owned();
    }
    if step >= HINT_STEPS {
        return explain::rule_of_thumb(&position, look);
    }
    let Some(&best) = Solver::for_setup(game.setup()).winning_moves(&position.piles).first() else {
        return match step {
            1 => "There is no winning move here. What makes this such a bad spot?",
            2 => "There is no safe number to leave: every move hands the other player a win.",
            _ => "No move wins against perfect play. When you have a choice, a small move leaves more room for a slip.",
        }
        .to_owned();
    };
    let left = position.piles[best.pile] - best.amount;
    let place = if position.piles.len() > 1 { format!(" in pile {}", pile_letter(best.pile)) } else { String::new() };
    match step {
        1 => format!("You can win from here. {}", question(&position, look)),
        2 if look == Look::Count => {
            format!("Bring the total{place} to {}.", game.setup().start().piles[best.pile] - left)
        }
        2 => format!("Try to leave {}{place}.", look.pieces(left)),
        _ => format!("{} {}.", look.verb(), look.amount(best, position.piles.len())),
    }
}

fn question(position: &Position, look: Look) -> &'static str {
    match position.piles.iter().filter(|&&size| size > 0).count() {
        3.. => "Which small sets of piles would you hate to be handed? Can you leave one like that?",
        2 => "Is there a way to leave the piles so that you have an answer to every move?",
        _ if look == Look::Count => "Think backwards from the finish. Which totals would you hate to start from?",
        _ if position.rules.ending == Ending::LastLoses => {
            "What must you leave so that the other player is stuck with the last move? And just before that?"
        }
        _ => "Think about the very end. Which small pile would you hate to be handed?",
    }
}
