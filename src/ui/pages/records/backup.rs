//! Export, import and clearing.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use crate::browser::{clock, files, page};
use crate::storage::{ImportError, MAX_IMPORT_BYTES};
use crate::ui::downloads::{download_games, download_json};
use crate::ui::state::{Activities, ImportReport};
use crate::ui::text::{self, errors, t};
use crate::ui::widgets::Button;

type Outcome = Option<Result<ImportReport, ImportError>>;

async fn import(activities: Activities, file: File) -> Result<ImportReport, ImportError> {
    let size = file.size() as u64;
    if size > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    activities.import(&files::read(file).await.ok_or(ImportError::CannotOpen)?, size)
}

#[component]
pub fn Backup() -> impl IntoView {
    let activities: Activities = expect_context();
    let outcome = RwSignal::new(Outcome::None);
    let has_no_games = move || activities.app.records.read().records().count() == 0;
    let unreadable = move || Some(activities.unreadable().len()).filter(|&count| count > 0);

    let on_choose = move |input: HtmlInputElement| {
        let Some(file) = files::chosen(&input) else { return };
        // The message goes and comes back, so that the same one twice is announced twice.
        outcome.set(None);
        spawn_local(async move {
            outcome.try_set(Some(import(activities, file).await));
            // So that choosing the same file again is a change too.
            input.set_value("");
        });
    };
    let clear = move || {
        outcome.set(None);
        activities.clear_records();
    };

    view! {
        <section class="card">
            <h2>{t!("keep-records")}</h2>
            <p class="note">{t!("where-records-live")}</p>
            <ShowLet some=unreadable let:count>
                <p role="alert" class="problem">
                    {t!("unreadable-items", count = count)}
                </p>
            </ShowLet>
            <div class="buttons">
                <Button on_press=move || download_json(
                    activities,
                    activities.app.player.get_untracked(),
                )>{t!("export-json")}</Button>
                <Button disabled=has_no_games on_press=move || download_games(activities.app)>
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
            <Report outcome />
        </section>
    }
}

#[component]
fn Report(outcome: RwSignal<Outcome>) -> impl IntoView {
    let activities: Activities = expect_context();
    let report = NodeRef::<html::Div>::new();
    // Games that arrive push this card down the page, so the page follows it.
    Effect::new(move || {
        if let (true, Some(report)) = (outcome.read().is_some(), report.get_untracked()) {
            clock::after_render(move || page::reveal(&report));
        }
    });
    let news =
        move || outcome.get().and_then(Result::ok).as_ref().map(text::records::import_report).unwrap_or_default();
    let problem = move || match outcome.get()? {
        Ok(report) => text::records::import_failure(&report, activities.app.store.read_untracked().is_blocked),
        Err(why) => Some(errors::import(&why)),
    };
    view! {
        <div class="stack report" node_ref=report>
            <p role="status">{news}</p>
            <ShowLet some=problem let:problem>
                <p role="alert" class="problem">
                    {problem}
                </p>
            </ShowLet>
        </div>
    }
}
