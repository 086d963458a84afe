//! Export, import and clearing.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::{ImportError, ImportReport, MAX_IMPORT_BYTES, text};
use crate::app::Features;
use crate::features::records::download_games;
use crate::platform::browser::{clock, files, page};
use crate::platform::store::Player;
use crate::platform::text::t;
use crate::player::download;
use crate::widgets::{Alert, Button};

type Outcome = Option<Result<ImportReport, ImportError>>;

async fn import(features: Features, file: File) -> Result<ImportReport, ImportError> {
    let size = file.size() as u64;
    if size > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    features.import(&files::read(file).await.ok_or(ImportError::CannotOpen)?, size)
}

#[component]
pub fn Backup(features: Features) -> impl IntoView {
    let outcome = RwSignal::new(Outcome::None);
    let has_no_games = move || features.app.records.read().records().count() == 0;
    let unreadable = move || {
        Some(features.unreadable().len()).filter(|&count| count > 0).map(|count| t!("unreadable-items", count = count))
    };

    let on_choose = move |input: HtmlInputElement| {
        let Some(file) = files::chosen(&input) else { return };
        // The message goes and comes back, so that the same one twice is announced twice.
        outcome.set(None);
        spawn_local(async move {
            outcome.try_set(Some(import(features, file).await));
            // So that choosing the same file again is a change too.
            input.set_value("");
        });
    };
    let export = move || download_json(features, features.app.player.get_untracked());
    let clear = move || {
        outcome.set(None);
        features.records.clear();
    };

    view! {
        <section class="card">
            <h2>{t!("keep-records")}</h2>
            <p class="note">{t!("where-records-live")}</p>
            <Alert words=unreadable />
            <div class="buttons">
                <Button on_press=export>{t!("export-json")}</Button>
                <Button disabled=has_no_games on_press=move || download_games(features.app)>
                    {t!("export-csv")}
                </Button>
                <label class="button file">
                    {t!("import")}
                    <input
                        type="file"
                        accept=".json,application/json"
                        on:change:target=move |event| on_choose(event.target())
                    />
                </label>
                <Button disabled=has_no_games on_press=clear>
                    {t!("clear-records")}
                </Button>
            </div>
            <Report features outcome />
        </section>
    }
}

#[component]
fn Report(features: Features, outcome: RwSignal<Outcome>) -> impl IntoView {
    let report = NodeRef::<html::Div>::new();
    // Games that arrive push this card down the page, so the page follows it.
    Effect::new(move || {
        if let (true, Some(report)) = (outcome.read().is_some(), report.get_untracked()) {
            clock::after_render(move || page::reveal(&report));
        }
    });
    let news = move || outcome.get().and_then(Result::ok).as_ref().map(text::import_report).unwrap_or_default();
    let problem = move || match outcome.get()? {
        Ok(report) => text::import_failure(&report, features.app.store.read_untracked().is_blocked),
        Err(why) => Some(text::import_error(&why)),
    };
    view! {
        <div class="stack report" node_ref=report>
            <p role="status">{news}</p>
            <Alert words=problem />
        </div>
    }
}

fn download_json(features: Features, player: Player) {
    download(features.app, "nim", "json", "application/json", &features.export(player));
}

/// A file for each player who has something unsaved, or else for the current one.
#[component]
pub fn ExportUnsaved(features: Features) -> impl IntoView {
    let export = move || {
        let store = features.app.store.read_untracked();
        let players = Some(store.players_waiting()).filter(|players| !players.is_empty()).unwrap_or(vec![store.player]);
        players.into_iter().for_each(|player| download_json(features, player));
    };
    view! { <Button on_press=export>{t!("export")}</Button> }
}
