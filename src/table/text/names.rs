//! What players, games and challenges are called.

use super::{matches, rules};
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, Position, Preset, Side};
use crate::engine::opponent::Level;
use crate::engine::{Name, Opponent, Scoresheet, Table};
use crate::platform::text::{isolated, message, paragraph, row_of, t};
use crate::table::{Story, wording};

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

/// The same at the start of a sentence, where some need an article.
pub fn subject(name: &Name) -> String {
    match name {
        Name::Numbered(side) => t!("subject-numbered", number = side.word()),
        Name::Friend => t!("subject-friend"),
        Name::Machine => t!("subject-machine"),
        Name::Computer => t!("subject-computer"),
        Name::You | Name::Typed(_) | Name::Sasquatch => player(name),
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

pub fn preset(preset: &Preset) -> String {
    message(&format!("preset-{}", preset.id), &[])
}

pub fn preset_story(preset: &Preset) -> String {
    message(&format!("preset-{}.about", preset.id), &[])
}

/// The name of a game's preset, or else its piles and rules.
pub fn game(start: &Position) -> String {
    Preset::starting_at(start).map_or_else(|| wording(&start.rules.takes).title(start), preset)
}

/// The same, where the look matters: a number track goes by its target.
pub fn as_told(start: &Position, look: Look) -> String {
    let (words, ending) = (wording(&start.rules.takes), start.rules.ending.word());
    match (Preset::starting_at(start).filter(|preset| preset.look == look), Story::new(start, look)) {
        (Some(own), _) => preset(own),
        (None, Story::Track { target }) if start.subtraction().is_some() => {
            t!("track-title", target = target, amounts = words.short_rule(), ending = ending)
        }
        (None, _) => words.title(start),
    }
}

/// "Gemstones · Hard · 12 gems left".
pub fn game_under_way(table: &Table) -> String {
    t!("game-under-way", game = game(table.game().start()), standing = standing(table))
}

/// "2 : 1", which never breaks across lines.
pub fn score([one, two]: [u64; 2]) -> String {
    t!("score", one = one, two = two)
}

pub fn winners_score([one, two]: [u64; 2]) -> String {
    score([one.max(two), one.min(two)])
}

/// "Hard · 12 gems left".
pub fn standing(table: &Table) -> String {
    let sheet = &table.sheet;
    let [one, two] = [Side::One, Side::Two].map(|side| player(&sheet.name(side)));
    let who = match sheet.options.opponent {
        Opponent::Friend => t!("game-between", one = one, two = two),
        other => opponent(other),
    };
    let position = match (&table.in_match, &sheet.game.position().piles[..]) {
        (Some(_), _) => paragraph(matches::standing(table).into_iter().chain(matches::badge(table))),
        (None, piles @ [_, _, ..]) if Story::of(sheet) != Story::Queen => t!("game-piles-left", sizes = row_of(piles)),
        (None, _) => rules::count(table),
    };
    t!("game-standing", who = who, position = position)
}

/// The placeholders `$friend` and `$name`, for someone away.
pub fn friend(sheet: &Scoresheet) -> (&'static str, String) {
    let name = sheet.name(sheet.options.own_side.other());
    (if name == Name::Friend { "unnamed" } else { "named" }, player(&name))
}
