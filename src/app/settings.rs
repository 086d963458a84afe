use leptos::prelude::*;

use crate::engine::game::notation::Keyword;
use crate::features::players::{Players, SharedDevice};
use crate::platform::browser::sound::Sound;
use crate::platform::browser::{address, sound};
use crate::platform::text::{LANGUAGES, Language, current_language, t};
use crate::player::{AppState, Notice, Theme};
use crate::route::{Link, Route};
use crate::table::text::errors;
use crate::widgets::{Alert, Choice, Radio, Switch};

#[component]
pub fn SettingsPanel(players: Players) -> impl IntoView {
    let state: AppState = expect_context();
    let switch_sound = move |on| {
        state.change_settings(&|settings| settings.sound = on);
        if on {
            sound::play(Sound::Take);
        }
    };
    let failure = move || state.notice.get().filter(|notice| matches!(notice, Notice::LanguageUnavailable(_)));
    let option = move |language: &'static Language| {
        view! {
            <Radio
                name="language"
                autofocus=language == current_language()
                checked=move || language == state.wanted_language()
                on_choose=move || state.choose_language(language)
            >
                <b lang=language.code translate="no">
                    {language.name}
                </b>
            </Radio>
        }
    };
    view! {
        <fieldset>
            <legend>{t!("settings-language")}</legend>
            <div class="choice">{LANGUAGES.iter().map(option).collect_view()}</div>
        </fieldset>
        <Alert words=move || failure().as_ref().map(errors::notice) />
        <Choice
            name="theme"
            legend=t!("settings-theme")
            options=Theme::all()
            label=|theme: Theme| t!("theme", theme = theme.word())
            chosen=move || state.settings.read().theme
            on_choose=move |theme| state.change_settings(&|settings| settings.theme = theme)
        />
        <Switch checked=move || state.settings.read().sound on_change=switch_sound>
            {t!("settings-sound")}
        </Switch>
        <Switch
            checked=move || state.settings.read().instant
            on_change=move |on| state.change_settings(&|settings| settings.instant = on)
        >
            {t!("settings-instant")}
        </Switch>
        <Switch
            checked=move || !state.settings.read().no_shortcuts
            on_change=move |on: bool| state.change_settings(&|settings| settings.no_shortcuts = !on)
        >
            {t!("settings-shortcuts")}
        </Switch>
        <Switch checked=move || !state.has_hints_off() on_change=move |on| choose_hints(state, on)>
            {t!("settings-hints")}
        </Switch>
        <Show when=move || state.has_hints_off()>
            <p class="notice">{t!("hints-off-explained")}</p>
        </Show>
        <SharedDevice players />
    }
}

/// The player's own choice, which a reload must not undo by the key in the address.
fn choose_hints(state: AppState, hints: bool) {
    state.allow_hints(hints);
    if let route @ Route::SetWork(_) = Link::parse(&address::fragment()).route {
        address::replace(&route);
    }
}
