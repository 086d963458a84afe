//! The files that a player can take away.

use leptos::prelude::*;

use super::{AppState, Notice};
use crate::platform::browser::{clock, files, page};
use crate::platform::write_csv;

pub fn download_csv(state: AppState, stem: &str, rows: Vec<Vec<String>>) {
    download(state, stem, "csv", "text/csv", &write_csv(rows, files::list_separator()));
}

pub fn download(state: AppState, stem: &str, extension: &str, media_type: &str, contents: &str) {
    let name = format!("{stem}-{}.{extension}", clock::today());
    // A frame may be forbidden to download, and is not told.
    if files::download(&name, media_type, contents).is_err() || page::is_framed() {
        state.notice.set(Some(Notice::DownloadInDoubt(contents.to_owned())));
    }
}
