use leptos::prelude::*;

use super::next_pupil::NextPupil;
use crate::browser::sound::{self, Sound};
use crate::game::notation::Keyword;
use crate::storage::Theme;
use crate::ui::state::AppState;
use crate::ui::text::t;
use crate::ui::widgets::{Choice, Switch};

#[component]
pub fn Settings() -> impl IntoView {
    let state: AppState = expect_context();
    let switch_sound = move |on| {
        state.set_sound(on);
        if on {
            sound::play(Sound::Take);
        }
    };
    view! {
        <Choice
            name="theme"
            legend=t!("settings-theme")
            options=Theme::all()
            label=|theme: Theme| t!("theme", theme = theme.word())
            chosen=move || state.settings.read().theme
            on_choose=move |theme| state.change_settings(|settings| settings.theme = theme)
        />
        <Switch checked=state.sound on_change=switch_sound>
            {t!("settings-sound")}
        </Switch>
        <Switch
            checked=move || state.settings.read().instant
            on_change=move |on| state.change_settings(|settings| settings.instant = on)
        >
            {t!("settings-instant")}
        </Switch>
        <Switch
            checked=move || !state.settings.read().no_shortcuts
            on_change=move |on: bool| state.change_settings(|settings| settings.no_shortcuts = !on)
        >
            {t!("settings-shortcuts")}
        </Switch>
        <NextPupil />
    }
}
