//! What players, games and challenges are called.

use super::games::wording;
use super::{CATALOGUE, isolated, t};
use crate::game::notation::Keyword;
use crate::model::{Name, Opponent};
use crate::opponent::Level;
use crate::study::Challenge;
use crate::variant::{AnyPosition, AnyPreset};

/// For the page, where a typed name cannot reorder the words around it.
pub fn player(name: &Name) -> String {
    match name {
        Name::You => t!("name-you"),
        Name::Typed(typed) => isolated(typed),
        Name::Numbered(side) => t!("name-numbered", number = side.word()),
        Name::Friend => t!("name-friend"),
        Name::Sasquatch => t!("name-sasquatch"),
        Name::Machine => t!("name-machine"),
        Name::Computer => t!("name-computer"),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
    }
}

pub fn opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(strength) => level(strength),
        Opponent::Friend => t!("opponent-friend"),
        Opponent::Away => t!("opponent-away"),
        Opponent::Machine => t!("name-machine"),
        Opponent::Solo => t!("opponent-solo"),
    }
}

pub fn preset(preset: &AnyPreset) -> String {
    CATALOGUE.get(&format!("preset-{}", preset.id))
}

pub fn preset_story(preset: &AnyPreset) -> String {
    CATALOGUE.get_attr(&format!("preset-{}", preset.id), "about")
}

/// The name of a game's preset, or else its piles and rules.
pub fn game(start: &AnyPosition) -> String {
    AnyPreset::starting_at(start).map_or_else(|| wording(start).title(), preset)
}

pub fn challenge(challenge: &Challenge) -> String {
    CATALOGUE.get(&format!("challenge-{}", challenge.id))
}

pub fn numbered_challenge(rung: &Challenge) -> String {
    t!("numbered-challenge", number = rung.number(), title = challenge(rung))
}

pub fn challenge_question(challenge: &Challenge) -> String {
    CATALOGUE.get_attr(&format!("challenge-{}", challenge.id), "question")
}

pub fn challenge_idea(challenge: &Challenge) -> String {
    CATALOGUE.get_attr(&format!("challenge-{}", challenge.id), "idea")
}
