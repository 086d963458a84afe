//! The files that a player can take away.

use leptos::prelude::*;

use super::state::{AppState, Notice};
use super::text;
use crate::browser::{clock, files};
use crate::storage::write_csv;

pub fn download_json(state: AppState) {
    download(state, "json", "application/json", &state.export().to_json());
}

pub fn download_csv(state: AppState) {
    let games = state.export().games;
    let rows = games.iter().map(|record| text::records::spreadsheet_row(record, clock::write_time(record.finished)));
    download(state, "csv", "text/csv", &write_csv([text::records::spreadsheet_header()].into_iter().chain(rows)));
}

fn download(state: AppState, extension: &str, media_type: &str, contents: &str) {
    let name = format!("nim-{}.{extension}", clock::write_date(clock::now()));
    if files::download(&name, media_type, contents).is_err() {
        state.notice.set(Some(Notice::DownloadRefused));
    }
}
