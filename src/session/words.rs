//! What the table says.

use super::{Table, View};
use crate::game::notation::{grouped, joined};
use crate::game::{Game, Look, Side};
use crate::link::Versus;
use crate::records::Standing;
use crate::study::{Attempt, HINT_STEPS, Retry, Verdict, hint};

impl Table {
    pub fn rule_sentences(&self) -> [String; 2] {
        let [amounts, ending] = self.look().rule(self.game().setup().start());
        [amounts, if self.played.terms.versus == Versus::Solo { "Play to the end.".to_owned() } else { ending }]
    }

    fn look(&self) -> Look {
        self.played.terms.look
    }

    /// Whether a side is called "You", and not by name.
    fn is_you(&self, side: Side) -> bool {
        self.played.terms.versus != Versus::Friend && self.played.is_person(side)
    }

    /// "17 gems left", or "Total 6 of 23".
    pub fn count(&self) -> String {
        let (left, all) = (self.shown().position().pieces(), self.game().setup().start().pieces());
        match self.look() {
            Look::Count => format!("Total {} of {}", grouped(all - left), grouped(all)),
            look => format!("{} left", look.pieces(left)),
        }
    }

    /// The line that a screen reader announces: what just happened, and what comes next.
    pub fn status(&self) -> String {
        let game = self.shown();
        let last = self.last_move(&game);
        match self.view {
            View::ChoosingStarter => "Look at the table. Who should start?".to_owned(),
            View::Live if game.is_over() => self.result(),
            View::Live if last.is_empty() && self.played.terms.coin => {
                format!("{} won the toss. {}", self.played.name(game.to_move()), self.turn())
            }
            View::Live if self.awaits_person() && !self.person_has_moved() && game.position().piles.len() > 1 => {
                format!("{last} {} Choose a pile, then an amount.", self.turn()).trim_start().to_owned()
            }
            View::Live => format!("{last} {}", self.turn()).trim_start().to_owned(),
            View::Review(0) => match self.review() {
                Some(review) => {
                    format!("The start. {} could force a win from here.", self.played.name(review.holders[0]))
                }
                None => "The start.".to_owned(),
            },
            View::Review(count) => {
                let verdict = match self.review().map(|review| review.verdicts[count - 1]) {
                    Some(Verdict::Good) => " Good: it kept the win.",
                    Some(Verdict::Mistake) => " A mistake: it gave away the win.",
                    Some(Verdict::NoWin) => " No winning move existed.",
                    None => "",
                };
                format!("Move {count}: {last}{verdict}")
            }
            View::Retry(retry) => self.retry_status(retry, &game),
        }
    }

    fn turn(&self) -> String {
        let side = self.game().to_move();
        match self.played.name(side) {
            _ if self.is_you(side) => "Your turn.".to_owned(),
            name if self.played.is_person(side) => format!("{name}’s turn."),
            name => format!("{name} is thinking…"),
        }
    }

    /// "Sasquatch took 3, leaving 17."
    fn last_move(&self, game: &Game) -> String {
        let Some(&played) = game.moves().last() else { return String::new() };
        let (piles, look) = (game.position().piles, self.look());
        let (name, amount) = (self.played.name(game.to_move().other()), look.amount(played, piles.len()));
        match look {
            Look::Count => {
                format!(
                    "{name} added {amount}, making {}.",
                    game.setup().start().piles[played.pile] - piles[played.pile]
                )
            }
            // A longer line would take room from the board, and shift the piles' buttons.
            _ if piles.len() > 4 => format!("{name} took {amount}, leaving {}.", piles[played.pile]),
            _ => format!("{name} took {amount}, leaving {}.", joined(&piles, ", ")),
        }
    }

    fn retry_status(&self, retry: Retry, line: &Game) -> String {
        let (look, piles) = (self.look(), line.setup().start().piles.len());
        let doing = |played| format!("{} {}", look.either("Taking", "Adding"), look.amount(played, piles));
        let mover = self.game().mover(retry.index);
        match retry.attempt {
            Attempt::Asking if self.is_you(mover) => {
                format!("Back at move {}. Can you find a better one?", retry.index + 1)
            }
            Attempt::Asking => {
                format!("Back at move {}. Find a better one for {}.", retry.index + 1, self.played.name(mover))
            }
            Attempt::Found(winning) => format!("Yes! {} keeps the win.", doing(winning)),
            Attempt::Revealed(winning) => format!("{} keeps the win.", doing(winning)),
            Attempt::Punished { tried, reply: None } => format!("{} is the last move, and loses.", doing(tried)),
            Attempt::Punished { tried, reply: Some(reply) } => {
                let then = if line.is_over() { "that ends the game" } else { "no move wins from there" };
                let (other, reply) = (self.played.name(mover.other()), look.amount(reply, piles));
                format!("{} loses: {other} answers with {reply}, and {then}.", doing(tried))
            }
        }
    }

    /// The hint on show, or whose move "Why?" is about.
    pub fn advice(&self) -> String {
        let game = self.shown();
        if self.why && !game.is_over() {
            let shows_mistake =
                matches!(self.view, View::Review(count) if self.mistake().is_some_and(|index| index + 1 == count));
            let opening = if shows_mistake { "Why that was a mistake: now" } else { "Here" };
            return match game.to_move() {
                side if self.is_you(side) => format!("{opening} it is your move."),
                side => format!("{opening} it is {}’s move.", self.played.name(side)),
            };
        }
        let supposing = if self.view == View::ChoosingStarter { "Suppose you go first. " } else { "" };
        match self.hint {
            0 => String::new(),
            step => format!("Hint {step} of {HINT_STEPS}: {supposing}{}", hint(&game, self.look(), step)),
        }
    }

    pub fn retry_label(&self) -> String {
        format!("Retry move {}", self.mistake().map_or(0, |index| index + 1))
    }

    /// "You win!", or "Game over" for a solo game.
    pub fn headline(&self) -> String {
        match self.played.winner() {
            None => "Game over".to_owned(),
            Some(winner) if self.is_you(winner) => "You win!".to_owned(),
            Some(winner) => format!("{} wins!", self.played.name(winner)),
        }
    }

    /// Who won, and why.
    fn result(&self) -> String {
        let (game, look) = (self.game(), self.look());
        let start = game.setup().start();
        let deed = match (&start.piles[..], game.moves().last()) {
            _ if game.position().pieces() > 0 => "made the last move".to_owned(),
            ([target], _) if look == Look::Count => format!("reached {target}"),
            (_, Some(&last)) if look != Look::Count && start.rules.takes.smallest() == 1 => match last.amount {
                1 => format!("took the last {}", look.noun()),
                amount => format!("took the last {}", look.pieces(amount)),
            },
            _ => "made the last move".to_owned(),
        };
        let stop = if self.played.winner().is_none() { "." } else { "" };
        format!("{} {deed}. {}{stop}", self.played.name(game.to_move().other()), self.headline())
    }

    /// The loser, if they never had a winning move.
    pub fn chanceless(&self) -> Option<Side> {
        let (loser, review) = (self.played.winner()?.other(), self.review()?);
        review.mistakes(loser).is_empty().then_some(loser)
    }

    /// What decided a finished game, and why a second ending leaves the score as it was.
    pub fn moral(&self) -> String {
        let replayed = self.standing == Standing::Practice && self.played.assisted;
        self.what_decided_it().unwrap_or_default() + if replayed { " Practice does not change the score." } else { "" }
    }

    /// One plain sentence on what decided a finished game.
    pub fn what_decided_it(&self) -> Option<String> {
        let loser = self.played.winner()?.other();
        let (name, were) = (self.played.name(loser), if self.is_you(loser) { "were" } else { "was" });
        Some(match self.review()?.mistakes(loser)[..] {
            [] if !self.played.is_person(loser) => "You held the win from start to finish.".to_owned(),
            [] => format!("{name} never had a winning move."),
            [0] => format!("{name} could have won, but move 1 gave it away."),
            [only] => format!("{name} {were} winning until move {}.", only + 1),
            [.., last] => format!("{name} let the last chance to win slip at move {}.", last + 1),
        })
    }
}
