//! Export and import.

use leptos::prelude::*;

use super::AppState;
use crate::model::SessionAction;
use crate::storage::{Export, FormatError, ImportError, Part, SavedSession};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub added: usize,
    pub known: usize,
    pub unreadable: usize,
    pub first_skipped: Option<(Part, FormatError)>,
    /// The challenges whose result got better.
    pub challenges: usize,
}

impl AppState {
    pub fn export(self) -> Export {
        self.read_all_records();
        let session = self.session.with_untracked(SavedSession::of);
        Export {
            games: self.records.read_untracked().records().games().cloned().collect(),
            progress: self.progress.get_untracked(),
            settings: Some(self.settings.get_untracked()),
            current: session.unfinished().is_some().then_some(session),
            unreadable: self.storage().unreadable(),
        }
    }

    /// Nothing changes unless the file is an export of ours.
    pub fn import(self, file: &[u8]) -> Result<ImportReport, ImportError> {
        let (Export { games, progress, settings, current, unreadable }, skipped) = Export::from_file(file)?;
        self.read_all_records();
        let offered = games.len();
        let added = self.add_records(games);
        let challenges = self.progress.write().merge(&progress);
        self.save_progress();
        if let Some(imported) = settings {
            self.change_settings(|settings| settings.fill_in_from(&imported));
        }
        if let Some(table) = current.as_ref().and_then(SavedSession::unfinished) {
            self.dispatch(SessionAction::Shelve(table.clone()));
        }
        let unreadable = skipped.count + unreadable.len();
        Ok(ImportReport { added, known: offered - added, unreadable, first_skipped: skipped.first, challenges })
    }
}
