//! Bringing the chosen language to the screen.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{AppState, Notice};
use crate::platform::browser;
use crate::platform::browser::{address, page};
use crate::platform::text::{Language, current_language, use_language};
use crate::route::with_key;

/// `None` if it cannot be had.
async fn catalogue(language: &Language) -> Option<String> {
    if language == Language::english() {
        Some(String::new())
    } else {
        browser::language::fetch_catalogue(language).await
    }
}

/// Waits for the language that the visit starts in, so that no English flashes by.
pub async fn load_first_language() {
    let language = browser::language::at_start().filter(|&language| language != Language::english());
    if let Some(language) = language
        && let Some(source) = catalogue(language).await
    {
        use_language(language, &source);
    }
}

/// The language on screen, now and whenever another has been chosen and has come.
pub fn follow_language(state: AppState) -> ReadSignal<&'static Language> {
    let (shown, set_shown) = signal(current_language());
    Effect::new(move || page::set_language(shown.get().code));
    let wanted = Memo::new(move |_| state.language.get());
    Effect::new(move || {
        let Some(chosen) = wanted.get().filter(|&chosen| chosen != current_language()) else { return };
        spawn_local(async move {
            let source = catalogue(chosen).await;
            // Another may have been chosen while this one was on its way.
            if state.language.get_untracked() != Some(chosen) {
                return;
            }
            if source.and_then(|source| use_language(chosen, &source)).is_none() {
                // So that it can be chosen again. It stays stored, and the next visit tries too.
                state.language.set(Some(current_language()));
                return state.notice.set(Some(Notice::LanguageUnavailable(chosen)));
            }
            state.notice.write().take_if(|notice| matches!(notice, Notice::LanguageUnavailable(_)));
            set_shown.set(chosen);
        });
    });
    shown
}

/// A whole link that opens in the language chosen here, if one has been.
pub fn link_in_language(state: AppState, address: &str) -> String {
    match state.language.get_untracked() {
        Some(_) => address::absolute(&with_key(address, "lang", current_language().code)),
        None => address::absolute(&address),
    }
}
