use leptos::html;
use leptos::prelude::*;

use super::Players;
use crate::engine::parse_name;
use crate::platform::text::{isolated, t};
use crate::table::text::errors;
use crate::widgets::{Button, TextField};

/// What has been typed as the player's name.
#[derive(Clone, Copy)]
pub struct TypedName {
    players: Players,
    /// `None` until there has been typing.
    text: RwSignal<Option<String>>,
    pub field: NodeRef<html::Input>,
}

impl TypedName {
    pub fn new(players: Players) -> Self {
        Self { players, text: RwSignal::new(None), field: NodeRef::new() }
    }

    fn shown(self) -> String {
        self.text.get().unwrap_or_else(|| self.players.profile.read().name.clone())
    }

    /// Whether it is the player's name, with no mistake and no question open.
    pub fn is_settled(self) -> bool {
        parse_name(&self.shown()).is_ok_and(|name| name == self.players.profile.read().name)
    }
}

/// A new name over signed work asks whether this is someone else.
#[component]
pub fn NameField(
    id: &'static str,
    label: String,
    typed: TypedName,
    /// Whether an empty name is a mistake.
    #[prop(optional, into)]
    is_needed: Signal<bool>,
) -> impl IntoView {
    let TypedName { players, .. } = typed;
    let problem = Signal::derive(move || match parse_name(&typed.shown()) {
        Ok(name) => (name.is_empty() && is_needed.get()).then(|| t!("hand-in-needs-name")),
        Err(why) => Some(errors::name(why)),
    });
    let on_input = move |text: String| {
        if let Some(name) = parse_name(&text).ok().filter(|name| !players.profile.read_untracked().may_not_be(name)) {
            players.rename(name);
        }
        typed.text.set(Some(text));
    };
    // A name that is changed elsewhere takes the place of what was typed here.
    let stored = Memo::new(move |_| players.profile.read().name.clone());
    Effect::watch(
        move || stored.get(),
        move |_, _, _| _ = untrack(|| !typed.is_settled()).then(|| typed.text.set(None)),
        false,
    );
    let doubted = move || {
        parse_name(&typed.shown()).ok().filter(|name| !name.is_empty() && players.profile.read().may_not_be(name))
    };
    let namesake = move || players.called(&doubted()?);
    let take_name = move |is_new_player: bool| {
        let Some(name) = untrack(doubted) else { return };
        if is_new_player {
            players.add();
        }
        players.rename(name);
    };
    view! {
        <TextField id label value=move || typed.shown() problem on_input node_ref=typed.field />
        <Show when=move || doubted().is_some()>
            <div class="notice">
                <p role="alert">{move || t!("player-someone-else", name = isolated(&stored.read()))}</p>
                <div class="buttons">
                    <ShowLet some=namesake let:player>
                        <Button class="primary" on_press=move || players.change_to(&player)>
                            {move || t!("player-has-been-here", name = isolated(&doubted().unwrap_or_default()))}
                        </Button>
                    </ShowLet>
                    <Button class="primary" on_press=move || take_name(true)>
                        {move || {
                            if namesake().is_some() {
                                t!("player-is-another-namesake")
                            } else {
                                t!("player-is-someone-else")
                            }
                        }}
                    </Button>
                    <Button on_press=move || take_name(false)>{t!("player-is-same")}</Button>
                </div>
            </div>
        </Show>
    }
}
