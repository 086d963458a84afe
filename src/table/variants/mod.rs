//! What each game says and shows, a file or folder each.

mod fibonacci;
mod subtraction;
mod wythoff;

use leptos::prelude::*;

use super::BoardState;
use crate::engine::Scoresheet;
use crate::engine::game::variants::VariantEnum;
use crate::engine::game::{Look, Misfit, Position, Takes};
use crate::platform::text::t;

/// Writes the way from a rule to its words.
macro_rules! words {
    ($($game:ident),+) => {
        pub fn wording(Takes(rule): &Takes) -> &dyn Wording {
            match rule {
                $(VariantEnum::$game(rule) => rule),+
            }
        }

        pub fn teaching(Takes(rule): &Takes) -> &dyn Teaching {
            match rule {
                $(VariantEnum::$game(rule) => rule),+
            }
        }
    };
}

words!(Subtraction, Fibonacci, Wythoff);

/// What a game needs to be played.
pub trait Wording {
    /// A name for a game that starts here and is no preset.
    fn title(&self, start: &Position) -> String;

    /// The rule for taking, in a word or a few.
    fn short_rule(&self) -> String;

    /// The rule in force, for the sign above the table.
    fn what_to_take(&self, position: &Position, look: Look) -> String;

    /// Why it cannot start so.
    fn misfit(&self, why: Misfit) -> String;

    /// Its own board, if piles will not do.
    fn board(&self) -> Option<fn(BoardState) -> AnyView> {
        None
    }

    /// Whether the player touches a square to go to, and not the pieces to take.
    fn has_squares(&self, _sheet: &Scoresheet) -> bool {
        false
    }
}

/// How to win a position, and its pictures. It is apart from [`Wording`], so that Play can start without it.
pub trait Teaching {
    /// The first hint.
    fn question(&self, position: &Position, look: Look) -> String;

    /// The last hint: how to win, in enough detail to be followed.
    fn method(&self, position: &Position, look: Look) -> String;

    /// The paragraphs of "Why?", while the game is not over.
    fn reasons(&self, position: &Position, look: Look) -> Vec<String>;

    /// The picture above them.
    fn picture(&self, position: Position, look: Look) -> AnyView;

    /// Its own board as a picture for the gallery, if piles will not do.
    fn miniature(&self, _start: &Position) -> Option<AnyView> {
        None
    }
}

pub fn has_squares(sheet: &Scoresheet) -> bool {
    wording(&sheet.game.start().rules.takes).has_squares(sheet)
}

fn as_piles(look: Look) -> Option<String> {
    (look == Look::Count).then(|| t!("track-as-piles"))
}
