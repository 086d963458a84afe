//! Export and import.

use leptos::prelude::*;

use super::AppState;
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
    OnOffer(Settings),
}

impl AppState {
    pub fn export(self) -> Export {
        self.read_all_records();
        let session = self.session.with_untracked(SavedSession::of);
        Export {
            games: self.records.read_untracked().records().games().cloned().collect(),
            progress: self.progress.get_untracked(),
            settings: Some(self.settings.get_untracked()),
            current: Some(session).filter(|session| session.unfinished().next().is_some()),
            lessons: self.storage().lessons(),
            strips: self.storage().strips(),
            unreadable: self.storage().unreadable(),
        }
    }

    /// Nothing changes unless the file is an export of ours.
    pub fn import(self, file: &[u8]) -> Result<ImportReport, ImportError> {
        let (export, skipped) = Export::from_file(file)?;
        let failures_before = self.failed_saves.get_value();
        self.read_all_records();
        let challenges = self.progress.write().merge(&export.progress);
        self.save_progress();
        self.import_learning(export.lessons, export.strips);
        let settings = export.settings.map(|imported| self.import_settings(imported)).unwrap_or_default();
        let unfinished: Vec<_> = export.current.iter().flat_map(SavedSession::unfinished).collect();
        for &table in &unfinished {
            self.dispatch(SessionAction::Shelve(table.clone()));
        }
        let unfinished_kept = unfinished.iter().filter(|table| self.session.read_untracked().holds(table)).count();
        // The games go last, since they alone can fill the storage.
        let games = self.records.write().import(&self.storage(), export.games);

        let other_parts_unsaved = self.failed_saves.get_value() > failures_before;
        let cause = if self.storage().shared.is_blocked() { SaveError::Blocked } else { SaveError::Full };
        Ok(ImportReport {
            games,
            unreadable: skipped.count + export.unreadable.len(),
            first_skipped: skipped.first,
            challenges,
            settings,
            unfinished_kept,
            unfinished_left_out: unfinished.len() - unfinished_kept,
            failure: (other_parts_unsaved || games.refused > 0).then_some(cause),
            other_parts_unsaved,
        })
    }

    fn import_settings(self, imported: Settings) -> ImportedSettings {
        let own = self.settings.get_untracked();
        if own.are_chosen() && !own.match_choices_of(&imported) && imported.are_chosen() {
            return ImportedSettings::OnOffer(imported);
        }
        if own.are_chosen() || own == imported {
            return ImportedSettings::NothingNew;
        }
        self.take_settings(imported);
        ImportedSettings::Taken
    }

    pub fn take_settings(self, imported: Settings) {
        self.dispatch(SessionAction::SuggestNames(imported.names.clone()));
        self.change_settings(|settings| *settings = imported);
    }
}
