//! What players, games and challenges are called.

use super::{CATALOGUE, isolated, rules, t};
use crate::game::notation::{Keyword, joined};
use crate::game::{Position, Preset};
use crate::model::{Name, Opponent};
use crate::opponent::Level;
use crate::study::Challenge;

/// For the page, where a typed name cannot reorder the words around it.
pub fn player(name: &Name) -> String {
    match name {
        Name::You => t!("name-you"),
        Name::Typed(typed) => isolated(typed),
        Name::Numbered(side) => t!("name-numbered", number = side.word()),
        Name::Sasquatch => t!("name-sasquatch"),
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
        Opponent::Solo => t!("opponent-solo"),
    }
}

pub fn preset(preset: &Preset) -> String {
    CATALOGUE.get(&format!("preset-{}", preset.id))
}

pub fn preset_story(preset: &Preset) -> String {
    CATALOGUE.get_attr(&format!("preset-{}", preset.id), "about")
}

/// The name of a game's preset, or else its piles and rules.
pub fn game(start: &Position) -> String {
    Preset::starting_at(start).map(preset).unwrap_or_else(|| {
        t!(
            "custom-title",
            piles = start.piles.len(),
            sizes = joined(&start.piles, ", "),
            amounts = rules::amounts(&start.rules.takes),
            ending = start.rules.ending.word()
        )
    })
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
