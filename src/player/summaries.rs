//! What a feature tells other pages of the player's doings in it.

use crate::route::Route;

/// Something that waits for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub words: String,
    pub to: Route,
    /// Whether it carries on what the player has begun.
    pub is_begun: bool,
}

/// How far the player has come, as a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Achievement {
    pub art: &'static str,
    pub name: String,
    pub figure: String,
    pub note: String,
    pub to: Route,
    /// Whether there is anything to show for it yet.
    pub is_begun: bool,
}
