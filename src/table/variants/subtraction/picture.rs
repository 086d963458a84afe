//! The pictures that explain a subtraction game.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::engine::game::notation::Keyword;
use crate::engine::game::{Look, Move, Position};
use crate::engine::solver::Outcome;
use crate::engine::{Picture, explain};
use crate::platform::text::{letter, number, t};
use crate::table::Heap;
use crate::table::text::advice;

/// Beyond this many, groups are counted rather than drawn.
const MOST_GROUPS: u64 = 8;

#[component]
pub fn SubtractionPicture(position: Position, look: Look) -> impl IntoView {
    explain(&position).picture.map(|picture| match picture {
        Picture::Groups { last_aside, size, groups, remainder } => {
            EitherOf3::A(view! { <Groups last_aside size groups remainder look /> })
        }
        Picture::Strip(sizes) => EitherOf3::B(view! { <Tiles sizes /> }),
        Picture::Columns { places, values } => {
            let advised = position.advised_move();
            EitherOf3::C(view! { <Columns places values piles=position.piles advised look /> })
        }
    })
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
        let is_advised = advised.is_some_and(|advised| advised.from.includes(pile));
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
        <div class="columns sideways" tabindex="0" role="group" aria-label=t!("why")>
            <table class="figures">
                {values.iter().enumerate().map(pile_row).collect_view()} <tr>
                    <th scope="row">{t!("picture-paired")}</th>
                    {places.iter().map(verdict).collect_view()}
                </tr>
            </table>
        </div>
    }
}
