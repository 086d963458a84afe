//! Which language is wanted, and bringing it to the screen.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use super::{AppState, Notice};
use crate::platform::browser;
use crate::platform::browser::{address, page};
use crate::platform::store::{FormatError, Kind, Version, is_default};
use crate::platform::text::{Language, current_language, english, use_language};
use crate::route::with_key;

/// It is the device's, so that a class's link sets it for every pupil.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeptLanguage {
    pub language: Option<&'static Language>,
    /// Another link can then replace it.
    is_from_link: bool,
}

impl KeptLanguage {
    pub fn is_players_choice(self) -> bool {
        self.language.is_some() && !self.is_from_link
    }
}

/// `src/platform/browser/language.js` reads it too.
#[derive(Serialize, Deserialize)]
pub struct LanguageFormat {
    version: Version,
    code: String,
    #[serde(default, skip_serializing_if = "is_default")]
    from_link: bool,
}

impl Kind for KeptLanguage {
    const KIND: &str = "language";
    type Format = LanguageFormat;

    fn to_format(&self) -> LanguageFormat {
        let code = self.language.unwrap_or(Language::english()).code.to_owned();
        LanguageFormat { version: Version, code, from_link: self.is_from_link }
    }

    fn from_format(saved: LanguageFormat) -> Result<Self, FormatError> {
        let language = Language::find(&saved.code).ok_or(FormatError::BadWord { field: "code", word: saved.code })?;
        Ok(Self { language: Some(language), is_from_link: saved.from_link })
    }

    fn merge(self, other: Self) -> Self {
        if self.language.is_some() { self } else { other }
    }
}

impl AppState {
    pub fn choose_language(self, language: &'static Language) {
        self.keep_language(KeptLanguage { language: Some(language), is_from_link: false });
    }

    /// A link's language always shows, but does not replace the player's choice beyond this tab.
    pub fn take_language_of_link(self, language: &'static Language) {
        let kept = self.language.get_untracked();
        if kept.is_players_choice() {
            let other = (kept.language != Some(language)).then(|| language.code.to_owned());
            self.change_place(&|place| place.language.clone_from(&other));
            self.unavailable_language.set(None);
        } else {
            self.keep_language(KeptLanguage { language: Some(language), is_from_link: true });
        }
    }

    fn keep_language(self, kept: KeptLanguage) {
        _ = self.language.change(|own| *own = kept);
        self.change_place(&|place| place.language = None);
        self.unavailable_language.set(None);
    }

    /// What a link or the player has asked for.
    pub fn asked_language(self) -> Option<&'static Language> {
        self.place.read().language.as_deref().and_then(Language::find).or(self.language.read().language)
    }

    /// It is not on screen until its catalogue has come.
    pub fn wanted_language(self) -> &'static Language {
        let wanted = self.asked_language().or_else(browser::language::preferred);
        wanted.filter(|&wanted| self.unavailable_language.get() != Some(wanted)).unwrap_or(current_language())
    }
}

/// `None` if it cannot be had.
async fn catalogue(language: &Language) -> Option<String> {
    if language == Language::english() { Some(english()) } else { browser::language::fetch_catalogue(language).await }
}

/// Waits for the language that the visit starts in, so that no English flashes by.
pub async fn load_first_language() {
    let language = browser::language::at_start().filter(|&language| language != Language::english());
    if let Some(language) = language
        && let Some(source) = catalogue(language).await
    {
        use_language(language, source);
    }
}

/// The language on screen, now and whenever another has been chosen and has come.
pub fn follow_language(state: AppState) -> ReadSignal<&'static Language> {
    let (shown, set_shown) = signal(current_language());
    Effect::new(move || page::set_language(shown.get().code));
    let wanted = Memo::new(move |_| state.wanted_language());
    Effect::new(move || {
        let Some(chosen) = Some(wanted.get()).filter(|&chosen| chosen != current_language()) else { return };
        spawn_local(async move {
            let source = catalogue(chosen).await;
            // Another may have been chosen while this one was on its way.
            if wanted.get_untracked() != chosen {
                return;
            }
            if source.and_then(|source| use_language(chosen, source)).is_none() {
                state.unavailable_language.set(Some(chosen));
                return state.notice.set(Some(Notice::LanguageUnavailable(chosen)));
            }
            state.notice.write().take_if(|notice| matches!(notice, Notice::LanguageUnavailable(_)));
            set_shown.set(chosen);
        });
    });
    shown
}

/// A whole link that opens in the language on screen. English that nobody asked for is left to the reader's browser.
pub fn link_in_language(state: AppState, address: &str) -> String {
    if current_language() == Language::english() && state.language.read_untracked().language.is_none() {
        return address::absolute(&address);
    }
    address::absolute(&with_key(address, "lang", current_language().code))
}
