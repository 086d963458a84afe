use super::hints_off::choose_hints;
use super::players::{ChangePlayer, NameField, TypedName};
use crate::browser::sound;
use crate::browser::sound::Sound;
use crate::game::notation::Keyword;
use crate::model::{LANGUAGES, Language};
use crate::storage::Theme;
use crate::ui::state::{Activities, AppState, Notice};
use crate::ui::text;
use crate::ui::text::{errors, t};
use crate::ui::widgets::{Choice, Radio, Switch};
use leptos::prelude::*;

#[component]
pub fn Settings() -> impl IntoView {
    let state: AppState = expect_context();
    let switch_sound = move |on| {
        state.change_settings(&|settings| settings.sound = on);
        if on {
            sound::play(Sound::Take);
        }
    };
    let chosen = move || state.language.get().unwrap_or(text::language());
    let option = move |language: &'static Language| {
        view! {
            <Radio
                name="language"
                autofocus=language == text::language()
                checked=move || language == chosen()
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
        <ShowLet
            some=move || state.notice.get().filter(|notice| matches!(notice, Notice::LanguageUnavailable(_)))
            let:notice
        >
            <p role="alert" class="problem">
                {errors::notice(&notice)}
            </p>
        </ShowLet>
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
        <Switch checked=move || !state.keeps_secret() on_change=move |on| choose_hints(state, on)>
            {t!("settings-hints")}
        </Switch>
        <SharedDevice />
    }
}

/// Someone who plays alone needs no name.
#[component]
fn SharedDevice() -> impl IntoView {
    let activities: Activities = expect_context();
    let is_shared =
        untrack(|| activities.app.store.read().players().len() > 1 || !activities.pupil.read().name.is_empty());
    let name = is_shared
        .then(|| view! { <NameField id="player-name" label=t!("player-name") typed=TypedName::new(activities) /> });
    view! {
        <div class="stack shared-device">
            <ChangePlayer>
                <h3>
                    {move || {
                        let name = activities.pupil.get().name;
                        if name.is_empty() {
                            t!("players-heading")
                        } else {
                            t!("player-now", name = text::homework::pupil(&name))
                        }
                    }}
                </h3>
            </ChangePlayer>
            {name}
        </div>
    }
}
