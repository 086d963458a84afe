//! Links to the setup in the form, or to the whole game on the table.

use leptos::prelude::*;

use super::app::use_app;
use super::reactive::{effect, flag, text};
use super::table::use_table;
use super::widgets::{Button, Card, Group, Status, TextField, Tick, When};
use crate::browser::{address, files, page};
use crate::link::GameLink;
use crate::session::Table;

#[component]
pub fn Share() -> AnyView {
    let app = use_app();
    // Every move writes to `play`, and none changes the form.
    let form = Memo::new(move |_| app.play.read().draft.clone());
    let hints_off = RwSignal::new(false);
    // It follows the form, and then has the last word.
    let off_in_form = flag(move || !form.read().hints).memoized();
    effect(Box::new(move || hints_off.set(off_in_form.get())));
    let (url, message) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    // A link on show must be to what is on the table, or in the form, now.
    let game = use_table().text(Table::game_key).memoized();
    let setup = text(move || form.read().game().map(|next| next.link().query()).unwrap_or_default()).memoized();
    effect(Box::new(move || {
        game.get();
        setup.get();
        hints_off.track();
        url.set(String::new());
        message.set(String::new());
    }));
    let copy = move |link: GameLink| {
        let full = address::absolute(&format!("#/play?{}", link.query()));
        url.set(full.clone());
        files::copy(&full, move |copied| {
            message.set(if copied { "Copied. Links hold no names." } else { "Copy the link below." }.to_owned());
        });
    };
    // The form, not the table: its edits may be waiting for a game to end.
    let copy_setup = move |()| {
        let Ok(mut next) = app.play.read_untracked().draft.game() else {
            message.set("Not copied: the setup has a mistake.".to_owned());
            return page::select_field("[aria-invalid]");
        };
        next.terms.hints = !hints_off.get_untracked();
        copy(next.link());
    };
    view! {
        <Card title="Share">
            <Tick
                label="Turn hints off in the setup link"
                ticked=move || hints_off.get()
                on_change=move |off| hints_off.set(off)
            />
            <Group class="buttons">
                <Button label="Copy link to this setup" on_press=copy_setup />
                <Button
                    label="Copy link to this game"
                    enabled=move || !app.play.read().table.game().moves().is_empty()
                    on_press=move |()| copy(app.play.read_untracked().table.played.link())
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
