//! "How to play" and the settings.

use leptos::prelude::*;

use super::app::use_app;
use super::reactive::Drawing;
use super::widgets::{Button, Tick, When, choice};
use crate::browser::page;
use crate::records::Theme;

#[component]
pub fn Dialogs() -> AnyView {
    let app = use_app();
    let themes = &[(Theme::System, "Automatic"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    view! {
        <Dialog id="help" title="How to play">
            <div inner_html=include_str!("how_to_play.html")></div>
        </Dialog>
        <Dialog id="settings" title="Settings">
            {choice(
                "Colours",
                themes,
                move || app.settings.read().theme,
                move |theme| app.change_settings(&|settings| settings.theme = theme),
            )}
            <Tick
                label="The computer moves at once"
                ticked=move || app.settings.read().instant
                on_change=move |on| app.change_settings(&|settings| settings.instant = on)
            />
            <Tick
                label="Digit and letter keys play"
                ticked=move || !app.settings.read().no_shortcuts
                on_change=move |on: bool| app.change_settings(&|settings| settings.no_shortcuts = !on)
            />
        </Dialog>
    }
    .into_any()
}

/// A dialog and the button that opens it. Its id also names the button's icon.
#[component]
fn Dialog(id: &'static str, title: &'static str, children: Drawing) -> AnyView {
    let painted = use_app().painted;
    view! {
        <Button label=title icon=id class="icon-only" on_press=move |()| page::open_dialog(&format!("dialog.{id}")) />
        <dialog class=id aria-label=title>
            <h2>{title}</h2>
            <Button label="Close" icon="close" class="icon-only close" on_press=|()| page::close_dialog() />
            <When is=move || painted.get() children />
        </dialog>
    }
    .into_any()
}
