//! The challenges along a path. To a keyboard and a screen reader it is a list of places, each with a list.

use leptos::html;
use leptos::prelude::*;

use super::{Challenge, Learn, Medal, PLACES, Place, Stars, numbered_challenge, text};
use crate::platform::text::t;
use crate::widgets::Sprite;

/// A piece of the path, in a box of 100 by 100: as it winds down a phone, and as it runs across a wider screen.
const DOWN: &str = "M50 0C50 22 22 18 22 50S50 78 50 100";
const ACROSS: &str = "M0 50C15 25 30 0 50 0S85 25 100 50";
const PAST_A_LANDMARK: &str = "M50 0V100";

/// `next` gets the link of the next step.
#[component]
pub fn Map(learn: Learn, next: NodeRef<html::A>) -> impl IntoView {
    view! { <ol class="places">{PLACES.iter().map(|place| view! { <MapPlace learn place next /> }).collect_view()}</ol> }
}

#[component]
fn MapPlace(learn: Learn, place: &'static Place, next: NodeRef<html::A>) -> impl IntoView {
    let challenges = place.challenges();
    let is_finished = move || learn.progress.read().has_finished(place);
    let stop = |challenge| view! { <Stop learn place challenge next /> };
    view! {
        <li class=format!("place {}", place.id) class:finished=is_finished style:--stops=challenges.len().to_string()>
            <div class="landmark">
                <svg class="trail-piece" aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
                    <Trail class="down" shape=PAST_A_LANDMARK />
                </svg>
                <PlaceArt class="scenery" name=place.id.to_owned() />
                <Show when=is_finished>
                    <PlaceArt class="scenery" name=format!("{}-done", place.id) />
                </Show>
                <h3>
                    {text::place_name(place)}
                    <Show when=is_finished>
                        <Sprite name="done" class="icon" />
                        " "
                        <span class="unseen">{t!("place-finished")}</span>
                    </Show>
                </h3>
            </div>
            <ol start=challenges[0].number()>{challenges.iter().map(stop).collect_view()}</ol>
        </li>
    }
}

#[component]
fn Stop(learn: Learn, place: &'static Place, challenge: &'static Challenge, next: NodeRef<html::A>) -> impl IntoView {
    let stars = move || learn.progress.read().stars(challenge.id);
    let is_next = move || learn.progress.read().next_step() == Some(challenge);
    view! {
        <li class="stop" class:even=challenge.number().is_multiple_of(2) class:walked=move || stars() != 0>
            <svg class="trail-piece" aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
                <Trail class="down" shape=DOWN />
                <Trail class="across" shape=ACROSS />
            </svg>
            <PlaceArt class="wayside" name=format!("{}-wayside", place.id) />
            <a
                href=challenge.route().to_string()
                node_ref=if untrack(is_next) { next } else { NodeRef::new() }
                data-challenge=challenge.id
                data-stars=stars
                aria-current=move || is_next().then_some("step")
            >
                <Show when=is_next>
                    <Sprite name="sasquatch-waits" class="guide" />
                </Show>
                <Medal challenge />
                <span class="signpost">{numbered_challenge(challenge)} " " <Stars count=stars /></span>
            </a>
        </li>
    }
}

#[component]
fn Trail(class: &'static str, shape: &'static str) -> impl IntoView {
    view! {
        <g class=class>
            <path d=shape />
            <path class="steps" d=shape />
        </g>
    }
}

#[component]
fn PlaceArt(class: &'static str, name: String) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
}
