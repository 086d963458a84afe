use leptos::prelude::*;

use crate::player::Invitation;

#[component]
pub fn WhatWaits(#[prop(into)] invitation: Signal<Invitation>) -> impl IntoView {
    let invitation = Memo::new(move |_| invitation.get());
    view! {
        <a href=move || invitation.read().to.to_string()>
            <span>{move || invitation.get().words}</span>
        </a>
    }
}
