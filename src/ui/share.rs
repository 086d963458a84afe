//! Links to the setup or to the whole game.

use leptos::prelude::*;

use super::app::use_app;
use super::reactive::effect;
use super::table::use_table;
use super::widgets::{Button, Card, Group, Status, TextField, Tick, When};
use crate::browser::{address, files};
use crate::session::Table;

#[component]
pub fn Share() -> AnyView {
    let app = use_app();
    let hints_off = RwSignal::new(false);
    let (url, message) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // A link on show must be to what is on the table now.
    let game = use_table().text(Table::game_key).memoized();
    effect(Box::new(move || {
        game.get();
        url.set(String::new());
        message.set(String::new());
    }));
    let has_hints = move || app.play.read().table.played.terms.hints;
    let copy = move |with_moves: bool| {
        let mut link = app.play.read_untracked().table.played.link();
        if !with_moves {
            link.game = link.game.truncated(0);
            link.terms.hints &= !hints_off.get_untracked();
        }
        let full = address::absolute(&format!("#/play?{}", link.query()));
        url.set(full.clone());
        files::copy(&full, move |copied| {
            message.set(if copied { "Copied. Links hold no names." } else { "Copy the link below." }.to_owned());
        });
    };
    view! {
        <Card title="Share">
            <When is=has_hints>
                <Tick
                    label="Turn hints off in the setup link"
                    ticked=move || hints_off.get()
                    on_change=move |off| hints_off.set(off)
                />
            </When>
            <Group class="buttons">
                <Button label="Copy link to this setup" on_press=move |()| copy(false) />
                <Button
                    label="Copy link to this game"
                    enabled=move || !app.play.read().table.game().moves().is_empty()
                    on_press=move |()| copy(true)
                />
            </Group>
            <Status class="note" says=move || message.get() />
            <When is=move || !url.read().is_empty()>
                <TextField id="link" label="Link" value=move || url.get() on_input=move |_| url.notify() />
            </When>
        </Card>
    }
    .into_any()
}
