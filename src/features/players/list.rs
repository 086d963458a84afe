//! Whose the device is now, and the others who use it.

use leptos::prelude::*;

use super::{NameField, Players, TypedName, text};
use crate::platform::store::Player;
use crate::platform::text::{isolated, t};
use crate::player::DeletionNotice;
use crate::widgets::{Button, Later, Slot};

/// `children` say whose the device is.
#[component]
pub fn ChangePlayer(children: Children) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <div class="whose">
            {children()} <Button expanded=is_open on_press=move || is_open.update(|is_open| *is_open = !*is_open)>
                {t!("player-change")}
            </Button>
        </div>
        <Show when=move || is_open.get()>
            <Later place=Slot::PlayerList(is_open) />
        </Show>
    }
}

#[component]
pub fn PlayerList(players: Players, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Button class="primary" on_press=move || players.add()>
            {t!("player-new")}
        </Button>
        <ol class="games">
            <For each=move || players.app.store.read().players() key=Player::clone let:player>
                <PlayerRow players player on_same=move || is_open.set(false) />
            </For>
        </ol>
        <p class="note">{t!("players-explained")}</p>
        <DeletionNotice bin=players.bin of_players=true />
    }
}

#[component]
fn PlayerRow(players: Players, player: Player, #[prop(into)] on_same: Callback<()>) -> impl IntoView {
    let is_current = player == players.app.player.get_untracked();
    let player = StoredValue::new(player);
    let store = move || {
        players.profile.track();
        players.app.store.read().of(player.get_value())
    };
    let choose = move |_| if is_current { on_same.run(()) } else { players.change_to(&player.get_value()) };
    view! {
        <li class:win=is_current>
            <button
                type="button"
                class="about"
                data-choose-player=move || text::name_of(&store())
                aria-current=is_current.then_some("true")
                on:click=choose
            >
                <b>{move || text::player(&store())}</b>
                <span class="note">{move || text::progress(&store())}</span>
            </button>
            <Show when=move || !is_current>
                <Button icon="bin" class="icon-only" on_press=move || players.delete(player.get_value())>
                    {move || t!("delete-thing", thing = text::player(&store()))}
                </Button>
            </Show>
        </li>
    }
}

/// Someone who plays alone needs no name.
#[component]
pub fn SharedDevice(players: Players) -> impl IntoView {
    let is_shared = untrack(|| players.app.store.read().players().len() > 1 || !players.profile.read().name.is_empty());
    let name = is_shared
        .then(|| view! { <NameField id="player-name" label=t!("player-name") typed=TypedName::new(players) /> });
    let heading = move || match players.profile.get().name {
        name if name.is_empty() => t!("players-heading"),
        name => t!("player-now", name = isolated(&name)),
    };
    view! {
        <div class="stack shared-device">
            <ChangePlayer>
                <h3>{heading}</h3>
            </ChangePlayer>
            {name}
        </div>
    }
}
