//! The pictures that explain a subtraction game.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::engine::game::{Move, Position};
use crate::engine::{Conclusion, Explanation, Picture, explain};
use crate::platform::text::{letter, number, t};
use crate::table::{Heap, Story, Tiles};

/// Beyond this many, groups are counted rather than drawn.
const MOST_GROUPS: u64 = 8;

#[component]
pub fn SubtractionPicture(position: Position, story: Story) -> impl IntoView {
    let Explanation { picture, conclusion, .. } = explain(&position);
    // After the switch, partners do not matter.
    let pairs_up = matches!(conclusion, Conclusion::AllPaired | Conclusion::Unpaired(_));
    picture.map(|picture| match picture {
        Picture::Groups { last_aside, size, groups, remainder } => {
            EitherOf3::A(view! { <Groups last_aside size groups remainder story /> })
        }
        Picture::Strip(tiles) => EitherOf3::B(view! { <Tiles here=tiles.last().map_or(0, |&(size, _)| size) tiles /> }),
        Picture::Columns { places, values } => {
            let advised = position.advised_move();
            EitherOf3::C(view! { <Columns places values piles=position.piles advised pairs_up story /> })
        }
    })
}

#[component]
fn Groups(last_aside: bool, size: u64, groups: u64, remainder: u64, story: Story) -> impl IntoView {
    let captions = match groups {
        0..=MOST_GROUPS => vec![number(size); groups as usize],
        _ => vec![t!("picture-many-groups", groups = number(groups), size = size)],
    };
    let left_over = t!("picture-left-over", remainder = remainder);
    view! {
        {last_aside.then(|| view! { <Heap class="heap aside" pieces=1 caption=t!("picture-the-last") story /> })}
        {captions.into_iter().map(|caption| view! { <Heap class="heap" pieces=size caption story /> }).collect_view()}
        {(remainder > 0).then(|| view! { <Heap class="heap extra" pieces=remainder caption=left_over story /> })}
    }
}

#[component]
fn Columns(
    places: Vec<u64>,
    values: Vec<u64>,
    piles: Vec<u64>,
    advised: Option<Move>,
    pairs_up: bool,
    story: Story,
) -> impl IntoView {
    let unpaired = values.iter().fold(0, |sum, value| sum ^ value);
    let pile_row = |(pile, &worth): (usize, &u64)| {
        let is_advised = advised.is_some_and(|advised| advised.from.includes(pile));
        let (look, size, pile) = (story.word(), piles[pile].to_string(), letter(pile));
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
    let verdicts = pairs_up.then(|| {
        view! {
            <tr class="verdicts">
                <th scope="row">{t!("picture-paired")}</th>
                {places.iter().map(verdict).collect_view()}
            </tr>
        }
    });
    view! {
        <div class="columns sideways" tabindex="0" role="group" aria-label=t!("why")>
            <table class="figures">{values.iter().enumerate().map(pile_row).collect_view()} {verdicts}</table>
        </div>
    }
}
