//! Export and import.

use leptos::prelude::*;

use super::Activities;
use crate::model::SessionAction;
use crate::storage::{Export, FormatError, ImportError, Imported, Part, SaveError, SavedSession, Settings};

/// What was kept of a file, and what was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub games: Imported,
    pub unreadable: usize,
    pub first_skipped: Option<(Part, FormatError)>,
    /// The challenges whose result got better.
    pub challenges: usize,
    /// The daily puzzles that got further.
    pub days: usize,
    /// The games by link that were new, or had got further.
    pub away: usize,
    pub machines: usize,
    /// The challenges whose work got further, and the hand-ins that were news.
    pub homework: usize,
    pub settings: ImportedSettings,
    pub unfinished_kept: usize,
    /// Those that would have cost an unfinished game here.
    pub unfinished_left_out: usize,
    /// Why games were refused, or other parts not saved.
    pub failure: Option<SaveError>,
    pub other_parts_unsaved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ImportedSettings {
    #[default]
    NothingNew,
    Taken,
    /// Others were chosen here.
    OnOffer {
        settings: Settings,
        sound: bool,
    },
}

impl Activities {
    pub fn export(self) -> Export {
        self.app.read_all_records();
        let session = self.app.session.with_untracked(SavedSession::of);
        Export {
            games: self.app.records.read_untracked().records().games().cloned().collect(),
            progress: self.progress.get_untracked(),
            settings: Some(self.app.settings.get_untracked()),
            current: Some(session).filter(|session| session.unfinished().next().is_some()),
            lessons: self.storage().lessons(),
            strips: self.storage().strips(),
            dailies: untrack(|| self.dailies()),
            away: self.away_games.get_untracked(),
            machines: self.machines(),
            language: self.app.language.get_untracked(),
            pupil: untrack(|| self.pupil()),
            efforts: untrack(|| self.efforts()),
            hand_ins: untrack(|| self.class_work()).into_iter().flat_map(|work| work.rows).collect(),
            sound: self.app.sound.get_untracked(),
            unreadable: self.storage().unreadable(),
        }
    }

    /// Nothing changes unless the file is an export of ours.
    pub fn import(self, file: &[u8]) -> Result<ImportReport, ImportError> {
        let (export, skipped) = Export::from_file(file)?;
        let failures_before = self.app.failed_saves.get_value();
        self.app.read_all_records();
        let challenges = self.progress.write().merge(&export.progress);
        self.save_progress();
        self.import_learning(export.lessons, export.strips);
        let days = self.import_dailies(export.dailies);
        let away = self.import_away_games(export.away);
        let machines = self.import_machines(export.machines);
        let homework = self.import_homework(export.pupil, export.efforts, export.hand_ins);
        export
            .language
            .filter(|_| self.app.language.read_untracked().is_none())
            .inspect(|language| self.app.choose_language(language));
        let settings = export.settings.map(|imported| self.import_settings(imported, export.sound)).unwrap_or_default();
        let unfinished: Vec<_> = export.current.iter().flat_map(SavedSession::unfinished).collect();
        for &table in &unfinished {
            self.app.dispatch(SessionAction::Shelve(table.clone().into()));
        }
        let unfinished_kept = unfinished.iter().filter(|table| self.app.session.read_untracked().holds(table)).count();
        // The games go last, since they alone can fill the storage.
        let games = self.app.records.write().import(&self.storage(), export.games);

        let other_parts_unsaved = self.app.failed_saves.get_value() > failures_before;
        let cause = if self.storage().shared.is_blocked() { SaveError::Blocked } else { SaveError::Full };
        Ok(ImportReport {
            games,
            unreadable: skipped.count + export.unreadable.len(),
            first_skipped: skipped.first,
            challenges,
            days,
            away,
            machines,
            homework,
            settings,
            unfinished_kept,
            unfinished_left_out: unfinished.len() - unfinished_kept,
            failure: (other_parts_unsaved || games.refused > 0).then_some(cause),
            other_parts_unsaved,
        })
    }

    fn import_settings(self, settings: Settings, sound: bool) -> ImportedSettings {
        let (own, own_sound) = (self.app.settings.get_untracked(), self.app.sound.get_untracked());
        let are_chosen_here = own.are_chosen() || own_sound;
        let are_alike = own.match_choices_of(&settings) && own_sound == sound;
        if are_chosen_here && !are_alike && (settings.are_chosen() || sound) {
            return ImportedSettings::OnOffer { settings, sound };
        }
        if are_chosen_here || (own == settings && !sound) {
            return ImportedSettings::NothingNew;
        }
        self.take_settings(settings, sound);
        ImportedSettings::Taken
    }

    pub fn take_settings(self, imported: Settings, sound: bool) {
        self.app.dispatch(SessionAction::SuggestNames(imported.names.clone()));
        self.app.change_settings(|settings| *settings = imported);
        if sound != self.app.sound.get_untracked() {
            self.app.set_sound(sound);
        }
    }
}
