//! "Why?": a picture of a position, and the words that go with it.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::game::notation::Keyword;
use crate::game::{Look, Move, Position};
use crate::solver::Outcome;
use crate::study::{Explanation, Picture, explain};
use crate::ui::text::{advice, letter, number, t};
use crate::ui::widgets::Sprite;

/// Beyond these, groups and pieces are counted rather than drawn.
const MOST_GROUPS: u64 = 8;
const MOST_PIECES: u64 = 10;

#[component]
pub fn Why(#[prop(into)] position: Signal<Position>, #[prop(into)] look: Signal<Look>) -> impl IntoView {
    move || {
        let (position, look) = (position.get(), look.get());
        let Explanation { picture, method, conclusion, advised } = explain(&position);
        let advised = advised.filter(|_| position.piles.len() > 1);
        let the_move = advised.map(|advised| advice::advised(&position, advised, look));
        let picture = picture.map(|picture| match picture {
            Picture::Groups { last_aside, size, groups, remainder } => {
                EitherOf3::A(view! { <Groups last_aside size groups remainder look /> })
            }
            Picture::Strip(sizes) => EitherOf3::B(view! { <Tiles sizes /> }),
            Picture::Columns { places, values } => {
                EitherOf3::C(view! { <Columns places values piles=position.piles advised look /> })
            }
        });
        view! {
            <div class="why stack">
                {picture.map(|picture| view! { <div class="picture">{picture}</div> })}
                {method.map(|method| view! { <p>{advice::method(&method, look)}</p> })}
                <p>{advice::conclusion(&conclusion, look)}</p> {the_move.map(|words| view! { <p>{words}</p> })}
            </div>
        }
    }
}

#[component]
fn Groups(last_aside: bool, size: u64, groups: u64, remainder: u64, look: Look) -> impl IntoView {
    let captions = match groups {
        0..=MOST_GROUPS => vec![number(size); groups as usize],
        _ => vec![t!("picture-many-groups", groups = number(groups), size = size)],
    };
    let left_over = t!("picture-left-over", remainder = remainder);
    view! {
        {last_aside.then(|| view! { <Heap class="heap aside" pieces=1 caption=t!("picture-the-last") look /> })}
        {captions.into_iter().map(|caption| view! { <Heap class="heap" pieces=size caption look /> }).collect_view()}
        {(remainder > 0).then(|| view! { <Heap class="heap extra" pieces=remainder caption=left_over look /> })}
    }
}

#[component]
fn Heap(class: &'static str, pieces: u64, caption: String, look: Look) -> impl IntoView {
    let name = match look {
        Look::Gems => "gem-0",
        Look::Sticks => "stick",
        Look::Count => "mark-1",
    };
    let drawn = if pieces > MOST_PIECES { 0 } else { pieces };
    view! {
        <div class=class>
            {(0..drawn).map(|_| view! { <Sprite name class="piece" /> }).collect_view()} <p>{caption}</p>
        </div>
    }
}

#[component]
fn Tiles(sizes: Vec<(u64, Outcome)>) -> impl IntoView {
    let tile = |(size, outcome)| {
        view! {
            <p class="tile" class:loss=outcome == Outcome::Loss>
                {format!("{size} {}", advice::outcome_letter(outcome))}
            </p>
        }
    };
    sizes.into_iter().map(tile).collect_view()
}

#[component]
fn Columns(places: Vec<u64>, values: Vec<u64>, piles: Vec<u64>, advised: Option<Move>, look: Look) -> impl IntoView {
    let unpaired = values.iter().fold(0, |sum, value| sum ^ value);
    let pile_row = |(pile, &worth): (usize, &u64)| {
        let is_advised = advised.is_some_and(|advised| advised.pile == pile);
        let (look, size, pile) = (look.word(), piles[pile].to_string(), letter(pile));
        let heading = if values == piles {
            t!("picture-pile", look = look, pile = pile, size = size)
        } else {
            t!("picture-pile-worth", look = look, pile = pile, size = size, worth = worth)
        };
        let cell = |&place| view! { <td>{(worth & place != 0).then_some(place)}</td> };
        view! {
            <tr class:advised=is_advised>
                <th scope="row">{heading}</th>
                {places.iter().map(cell).collect_view()}
            </tr>
        }
    };
    let verdict = |place: &u64| {
        let is_odd = unpaired & place != 0;
        view! { <td class:unpaired=is_odd>{if is_odd { t!("no") } else { t!("yes") }}</td> }
    };
    view! {
        <div class="columns">
            <table class="figures">
                {values.iter().enumerate().map(pile_row).collect_view()} <tr>
                    <th scope="row">{t!("picture-paired")}</th>
                    {places.iter().map(verdict).collect_view()}
                </tr>
            </table>
        </div>
    }
}
