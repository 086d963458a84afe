//! The files that a player can take away.

use leptos::prelude::*;

use super::state::{Activities, AppState, Notice};
use super::text;
use crate::browser::{clock, files, page};
use crate::records::Record;
use crate::storage::{Player, write_csv};

pub fn download_json(activities: Activities, player: Player) {
    download(activities.app, &dated("nim", "json"), "application/json", &activities.export(player));
}

/// A file for each player who has something unsaved, or else for the current one.
pub fn download_unsaved(activities: Activities) {
    let store = activities.app.store.read_untracked();
    let players = Some(store.players_waiting()).filter(|players| !players.is_empty()).unwrap_or(vec![store.player]);
    players.into_iter().for_each(|player| download_json(activities, player));
}

pub fn download_games(state: AppState) {
    state.read_all_records();
    let row = |record: &Record| text::records::spreadsheet_row(record, clock::write_time(record.finished));
    let rows: Vec<_> = state.records.read_untracked().records().games().map(row).collect();
    download_csv(state, "nim", [text::records::spreadsheet_header()].into_iter().chain(rows).collect());
}

pub fn download_csv(state: AppState, stem: &str, rows: Vec<Vec<String>>) {
    download(state, &dated(stem, "csv"), "text/csv", &write_csv(rows, files::list_separator()));
}

fn dated(stem: &str, extension: &str) -> String {
    format!("{stem}-{}.{extension}", clock::today())
}

fn download(state: AppState, name: &str, media_type: &str, contents: &str) {
    // A frame may be forbidden to download, and is not told.
    if files::download(name, media_type, contents).is_err() || page::is_framed() {
        state.notice.set(Some(Notice::DownloadInDoubt(contents.to_owned())));
    }
}
