//! Whose the device is now, and the others who use it.

use super::deletion::DeletionNotice;
use crate::browser::input::is_double_click;
use crate::model::parse_name;
use crate::storage::Player;
use crate::ui::state::Activities;
use crate::ui::text::{errors, homework, t};
use crate::ui::widgets::{Button, TextField};
use leptos::html;
use leptos::prelude::*;

/// `children` say whose the device is.
#[component]
pub fn ChangePlayer(children: Children) -> impl IntoView {
    let activities: Activities = expect_context();
    let is_open = RwSignal::new(false);
    view! {
        <div class="whose">
            {children()} <Button expanded=is_open on_press=move || is_open.update(|is_open| *is_open = !*is_open)>
                {t!("player-change")}
            </Button>
        </div>
        <Show when=move || is_open.get()>
            <Button class="primary" on_press=move || activities.new_player()>
                {t!("player-new")}
            </Button>
            <ol class="games">
                <For each=move || activities.app.store.read().players() key=Player::clone let:player>
                    <PlayerRow player on_same=move || is_open.set(false) />
                </For>
            </ol>
            <p class="note">{t!("players-explained")}</p>
            <DeletionNotice of_players=true />
        </Show>
    }
}

#[component]
fn PlayerRow(player: Player, #[prop(into)] on_same: Callback<()>) -> impl IntoView {
    let activities: Activities = expect_context();
    let is_current = player == activities.app.player.get_untracked();
    let player = StoredValue::new(player);
    let store = move || {
        activities.pupil.track();
        activities.app.store.read().of(player.get_value())
    };
    let choose = move |click| match is_current {
        _ if is_double_click(&click) => {}
        true => on_same.run(()),
        false => activities.change_player(&player.get_value()),
    };
    view! {
        <li class:win=is_current>
            <button
                type="button"
                class="about"
                data-choose-player=move || homework::name_of(&store())
                aria-current=is_current.then_some("true")
                on:click=choose
            >
                <b>{move || homework::player(&store())}</b>
                <span class="note">{move || homework::progress(&store())}</span>
            </button>
            <Show when=move || !is_current>
                <Button icon="bin" class="icon-only" on_press=move || activities.delete_player(player.get_value())>
                    {move || t!("delete-thing", thing = homework::player(&store()))}
                </Button>
            </Show>
        </li>
    }
}

/// What has been typed as the player's name.
#[derive(Clone, Copy)]
pub struct TypedName {
    activities: Activities,
    /// `None` until there has been typing.
    text: RwSignal<Option<String>>,
    pub field: NodeRef<html::Input>,
}

impl TypedName {
    pub fn new(activities: Activities) -> Self {
        Self { activities, text: RwSignal::new(None), field: NodeRef::new() }
    }

    fn shown(self) -> String {
        self.text.get().unwrap_or_else(|| self.activities.pupil.read().name.clone())
    }

    /// Whether it is the player's name, with no mistake and no question open.
    pub fn is_settled(self) -> bool {
        parse_name(&self.shown()).is_ok_and(|name| name == self.activities.pupil.read().name)
    }
}

/// A new name over work that has been handed in asks whether this is someone else.
#[component]
pub fn NameField(
    id: &'static str,
    label: String,
    typed: TypedName,
    /// Whether an empty name is a mistake.
    #[prop(optional, into)]
    is_needed: Signal<bool>,
) -> impl IntoView {
    let activities: Activities = expect_context();
    let problem = Signal::derive(move || match parse_name(&typed.shown()) {
        Ok(name) => (name.is_empty() && is_needed.get()).then(|| t!("hand-in-needs-name")),
        Err(why) => Some(errors::name(why)),
    });
    let on_input = move |text: String| {
        if let Some(name) = parse_name(&text).ok().filter(|name| !activities.pupil.read_untracked().may_not_be(name)) {
            activities.rename_pupil(name);
        }
        typed.text.set(Some(text));
    };
    // A name that is changed elsewhere takes the place of what was typed here.
    let stored = Memo::new(move |_| activities.pupil.read().name.clone());
    Effect::watch(
        move || stored.get(),
        move |_, _, _| _ = untrack(|| !typed.is_settled()).then(|| typed.text.set(None)),
        false,
    );
    let doubted = move || {
        parse_name(&typed.shown()).ok().filter(|name| !name.is_empty() && activities.pupil.read().may_not_be(name))
    };
    let take_name = move |is_new_player: bool| {
        let Some(name) = untrack(doubted) else { return };
        if is_new_player {
            activities.new_player();
        }
        activities.rename_pupil(name);
    };
    view! {
        <TextField id label value=move || typed.shown() problem on_input node_ref=typed.field />
        <Show when=move || doubted().is_some()>
            <div class="notice">
                <p role="alert">{move || t!("player-someone-else", name = homework::pupil(&stored.read()))}</p>
                <div class="buttons">
                    <Button class="primary" on_press=move || take_name(true)>
                        {t!("player-is-someone-else")}
                    </Button>
                    <Button on_press=move || take_name(false)>{t!("player-is-same")}</Button>
                </div>
            </div>
        </Show>
    }
}
