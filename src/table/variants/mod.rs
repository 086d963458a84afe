//! What each game says and shows, a file or folder each.

mod fibonacci;
mod halves;
mod subtraction;
mod wythoff;

use leptos::prelude::*;

use super::{BoardState, Story};
use crate::engine::game::variants::VariantEnum;
use crate::engine::game::{Misfit, Position, Takes};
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

words!(Subtraction, Fibonacci, Wythoff, Halves);

/// What a game needs to be played.
pub trait Wording {
    /// A name for a game that starts here and is no preset.
    fn title(&self, start: &Position) -> String;

    /// The rule for taking, in a word or a few.
    fn short_rule(&self) -> String;

    /// The rule in force, for the sign above the table.
    fn what_to_take(&self, position: &Position, story: Story) -> String;

    /// Why it cannot start so.
    fn misfit(&self, why: Misfit) -> String;

    /// Its own board, if piles will not do.
    fn board(&self) -> Option<fn(BoardState) -> AnyView> {
        None
    }

    /// Whether a game from this start is shown as a queen on a board.
    fn has_queen(&self, _start: &Position) -> bool {
        false
    }
}

/// How to win a position, and its pictures. It is apart from [`Wording`], so that Play can start without it.
pub trait Teaching {
    /// The first hint.
    fn question(&self, position: &Position, story: Story) -> String;

    /// The last hint: how to win, in enough detail to be followed.
    fn method(&self, position: &Position, story: Story) -> String;

    /// The method that the picture and the conclusion follow, where the last hint has a simpler one.
    fn whole_method(&self, position: &Position, story: Story) -> String {
        self.method(position, story)
    }

    /// What the method makes of a position in which the game is not over.
    fn conclusion(&self, position: &Position, story: Story) -> String;

    /// The method, as a picture of this position.
    fn picture(&self, position: Position, story: Story) -> AnyView;

    /// Its own board as a picture for the gallery, if piles will not do.
    fn miniature(&self, _start: &Position) -> Option<AnyView> {
        None
    }
}

fn as_piles(story: Story) -> Option<String> {
    story.is_counting().then(|| t!("track-as-piles"))
}
