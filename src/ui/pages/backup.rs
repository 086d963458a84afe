//! Export, import and clearing, on the records page.

use leptos::prelude::*;

use crate::browser::storage::VAULT;
use crate::browser::{clock, files};
use crate::game::counted;
use crate::records::{Backup, MAX_IMPORT_BYTES, games_csv};
use crate::session::{PlayAction, Table};
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{Alert, Button, Card, Group, Line, Status, When};

const WHERE_RECORDS_LIVE: &str = "Records live in this browser only: there is no account. Browsers can tidy them \
                                  away (Safari does after a week without a visit), so export a copy now and then.";

fn download(app: &'static App, extension: &str, media_type: &str, text: &str) {
    let time = clock::write_time(clock::now());
    let name = format!("nim-{}.{extension}", time.split(' ').next().unwrap_or_default());
    if files::download(&name, media_type, text).is_err() {
        app.warning.set("This browser would not save the file.".to_owned());
    }
}

pub fn export_everything(app: &'static App) {
    let games = app.library.games();
    let play = app.play.read_untracked();
    let backup = Backup {
        games,
        progress: app.progress.get_untracked(),
        settings: Some(app.settings.get_untracked()),
        current: (play.table.is_under_way() || play.shelf.as_ref().is_some_and(Table::is_under_way))
            .then(|| play.tab()),
        unreadable: VAULT.unreadable(),
        ..Backup::default()
    };
    download(app, "json", "application/json", &backup.to_json());
}

/// Returns what to say. Nothing changes unless the file is an export of ours.
fn import(app: &'static App, bytes: Option<Vec<u8>>) -> Result<String, String> {
    let backup = Backup::from_file(&bytes.ok_or("This file could not be opened.")?).map_err(|why| why.to_string())?;
    app.library.load_all();
    let summary = backup.summary(app.library.add(backup.games.clone()), app.add_progress(&backup.progress));
    if let Some(imported) = &backup.settings {
        app.change_settings(&|settings| settings.fill_in_from(imported));
    }
    if let Some(tab) = backup.current {
        app.act(PlayAction::Shelve(Box::new(tab)));
    }
    Ok(summary)
}

#[component]
pub fn BackupCard() -> AnyView {
    let app = use_app();
    let library = &app.library;
    let (message, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let say = move |outcome: Result<String, String>| {
        message.set(outcome.clone().unwrap_or_default());
        problem.set(outcome.err().unwrap_or_default());
    };
    let can_undo = RwSignal::new(!VAULT.cleared().is_empty());
    let has_games = move || !library.archive.read().games().is_empty();
    let clear = move |()| {
        let count = library.archive.read_untracked().games().len();
        if library.clear().is_err() {
            return say(Err(
                "Nothing was cleared: this browser would not keep the copy that lets you undo it.".to_owned()
            ));
        }
        can_undo.set(true);
        say(Ok(format!("Cleared {}. You can undo this until you close this tab.", counted(count as u64, "game"))));
    };
    let undo = move |()| {
        can_undo.set(false);
        say(Ok(format!("Brought back {}.", counted(library.undo_clear() as u64, "game"))));
    };
    let export_csv =
        move |()| download(app, "csv", "text/csv", &games_csv(&library.archive.read_untracked(), &clock::write_time));
    let unreadable = match library.unreadable_count() {
        0 => String::new(),
        count => format!(
            "{} could not be read. Nothing was deleted, and the JSON export includes it all.",
            counted(count as u64, "saved item")
        ),
    };
    // One byte past the limit is enough to know that a file is too large.
    let read = move |change| files::read_chosen(&change, MAX_IMPORT_BYTES + 1, move |bytes| say(import(app, bytes)));
    view! {
        <Card title="Keep your records">
            <Line class="note" says=WHERE_RECORDS_LIVE />
            <Alert says=unreadable />
            <Group class="buttons">
                <Button label="Export JSON" on_press=move |()| export_everything(app) />
                <Button label="Export CSV" enabled=has_games on_press=export_csv />
                <label class="button file">"Import" <input type="file" accept=".json,application/json" on:change=read /></label>
                <Button label="Clear records" enabled=has_games on_press=clear />
                <When is=move || can_undo.get()>
                    <Button class="primary" label="Undo clear" on_press=undo />
                </When>
            </Group>
            <Status says=move || message.get() />
            <Alert says=move || problem.get() />
        </Card>
    }
    .into_any()
}
