//! "Why?": a picture of a position, and the words that go with it.

use leptos::prelude::*;

use super::scoreboard::figures;
use super::widgets::{Art, Group, Line};
use crate::game::notation::{grouped, pile_letter};
use crate::game::{Look, Position};
use crate::solver::Outcome;
use crate::study::{Picture, explain};

/// Beyond these, groups and pieces are counted rather than drawn.
const MOST_GROUPS: u64 = 8;
const MOST_PIECES: u64 = 10;

pub fn why(position: &Position, look: Look) -> AnyView {
    let explanation = explain(position, look);
    let mut parts = Vec::from_iter(explanation.picture.map(|picture| draw(picture, position, look)));
    parts.extend(explanation.paragraphs.into_iter().map(|says| view! { <Line says /> }.into_any()));
    view! { <Group class="why stack">{parts}</Group> }.into_any()
}

fn draw(picture: Picture, position: &Position, look: Look) -> AnyView {
    let parts = match picture {
        Picture::Groups { last_aside, size, groups, remainder } => {
            let mut parts = Vec::from_iter(last_aside.then(|| heap("heap aside", 1, "the last".to_owned(), look)));
            if groups > MOST_GROUPS {
                parts.push(heap("heap", size, format!("{} groups of {size}", grouped(groups)), look));
            } else {
                parts.extend((0..groups).map(|_| heap("heap", size, size.to_string(), look)));
            }
            if remainder > 0 {
                parts.push(heap("heap extra", remainder, format!("{} left over", grouped(remainder)), look));
            }
            parts
        }
        Picture::Strip(sizes) => {
            let tile = |(size, outcome)| {
                let (class, letter) = if outcome == Outcome::Win { ("tile win", 'W') } else { ("tile loss", 'L') };
                view! { <Line class says=format!("{size} {letter}") /> }.into_any()
            };
            sizes.into_iter().map(tile).collect()
        }
        Picture::Columns { places, values } => vec![columns(&places, &values, &position.piles, look)],
    };
    view! { <Group class="picture">{parts}</Group> }.into_any()
}

fn heap(class: &'static str, pieces: u64, caption: String, look: Look) -> AnyView {
    let name = match look {
        Look::Gems => "gem-0",
        Look::Sticks => "stick",
        _ => "mark-1",
    };
    let drawn = if pieces > MOST_PIECES { 0 } else { pieces };
    let pieces: Vec<_> = (0..drawn).map(|_| view! { <Art name class="piece" /> }.into_any()).collect();
    view! {
        <Group class>
            {pieces}
            <Line says=caption />
        </Group>
    }
    .into_any()
}

fn columns(places: &[u64], values: &[u64], piles: &[u64], look: Look) -> AnyView {
    let row = |name: String, value: u64, present: &dyn Fn(u64) -> String, absent: &str| {
        (
            name,
            places.iter().map(|&place| if value & place == 0 { absent.to_owned() } else { present(place) }).collect(),
        )
    };
    let mut rows = Vec::new();
    for (pile, &value) in values.iter().enumerate() {
        let worth = if values == piles { String::new() } else { format!(", worth {value}") };
        let name = format!("{}: {}{}{worth}", pile_letter(pile), piles[pile], look.either("", " to go"));
        rows.push(row(name, value, &|place| place.to_string(), ""));
    }
    rows.push(row("Paired?".to_owned(), values.iter().fold(0, |sum, value| sum ^ value), &|_| "no".to_owned(), "yes"));
    view! { <Group class="columns">{figures(&[], rows)}</Group> }.into_any()
}
