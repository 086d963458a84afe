//! The files that a player can take away.

use leptos::prelude::*;

use super::state::{AppState, Notice};
use super::text;
use crate::browser::{clock, files, page};
use crate::storage::write_csv;

pub fn download_json(state: AppState) {
    download(state, "json", "application/json", &state.export().to_json());
}

pub fn download_csv(state: AppState) {
    let games = state.export().games;
    let rows = games.iter().map(|record| text::records::spreadsheet_row(record, clock::write_time(record.finished)));
    let header = text::records::spreadsheet_header();
    if let Ok(csv) = write_csv([header].into_iter().chain(rows), files::list_separator()) {
        download(state, "csv", "text/csv", &csv);
    }
}

fn download(state: AppState, extension: &str, media_type: &str, contents: &str) {
    let name = format!("nim-{}.{extension}", clock::write_date(clock::now()));
    // A frame may be forbidden to download, and is not told.
    if files::download(&name, media_type, contents).is_err() || page::is_framed() {
        state.notice.set(Some(Notice::DownloadInDoubt(contents.to_owned())));
    }
}
