//! Export, import and clearing.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::browser::{clock, files, page};
use crate::storage::{DAYS_TO_UNDO, ImportError, MAX_IMPORT_BYTES, WayBack};
use crate::ui::downloads::{download_games, download_json};
use crate::ui::state::{Activities, ImportReport, ImportedSettings};
use crate::ui::text::{self, errors, t};
use crate::ui::widgets::Button;

/// What came of the last thing done here.
#[derive(Clone, Default)]
struct Outcome {
    news: String,
    problem: Option<String>,
    settings: ImportedSettings,
}

impl Outcome {
    fn news(news: String) -> Self {
        Self { news, ..Self::default() }
    }

    fn problem(problem: String) -> Self {
        Self { problem: Some(problem), ..Self::default() }
    }

    fn of_import(report: ImportReport) -> Self {
        Self {
            news: text::records::import_report(&report),
            problem: text::records::import_failure(&report),
            settings: report.settings,
        }
    }
}

#[component]
pub fn Backup() -> impl IntoView {
    let activities: Activities = expect_context();
    let outcome = RwSignal::new(Outcome::default());
    let has_no_games = move || activities.app.records.read().records().count() == 0;
    let unreadable = move || Some(activities.app.unreadable_count()).filter(|&count| count > 0);

    let import = move |input: HtmlInputElement| {
        let Some(file) = files::chosen(&input) else { return };
        // The message goes and comes back, so that the same one twice is announced twice.
        outcome.set(Outcome::default());
        spawn_local(async move {
            // One byte past the limit is enough to know that a file is too large.
            let bytes = files::read(&file, MAX_IMPORT_BYTES + 1).await;
            // So that choosing the same file again is a change too.
            input.set_value("");
            let report = bytes.ok_or(ImportError::CannotOpen).and_then(|bytes| activities.import(&bytes));
            outcome.try_set(report.map_or_else(|why| Outcome::problem(errors::import(&why)), Outcome::of_import));
        });
    };
    let clear = move || {
        outcome.set(match activities.app.clear_records() {
            Ok((count, WayBack::ForDays)) => Outcome::news(t!("cleared", count = count, days = DAYS_TO_UNDO)),
            Ok((count, WayBack::UntilTabCloses)) => Outcome::news(t!("cleared-in-tab", count = count)),
            Err(_) => Outcome::problem(t!("not-cleared")),
        });
    };
    let undo_clear = move || outcome.set(Outcome::news(t!("brought-back", count = activities.app.undo_clear())));
    let delete_for_good = move || {
        activities.app.delete_cleared();
        outcome.set(Outcome::news(t!("deleted-for-good")));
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
                <Button on_press=move || download_json(activities)>{t!("export-json")}</Button>
                <Button disabled=has_no_games on_press=move || download_games(activities.app)>
                    {t!("export-csv")}
                </Button>
                <label class="button file">
                    {t!("import")}
                    <input
                        type="file"
                        accept=".json,application/json"
                        on:change:target=move |event| import(event.target())
                    />
                </label>
                <Button disabled=has_no_games on_press=clear>
                    {t!("clear-records")}
                </Button>
                <Show when=move || activities.app.can_undo_clear()>
                    <Button class="primary" on_press=undo_clear>
                        {t!("undo-clear")}
                    </Button>
                    <Button on_press=delete_for_good>{t!("delete-for-good")}</Button>
                </Show>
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
    Effect::new(move |earlier_run: Option<()>| {
        outcome.track();
        if earlier_run.is_some()
            && let Some(report) = report.get_untracked()
        {
            clock::after_render(move || page::reveal(&report));
        }
    });
    let take_settings = move || {
        if let ImportedSettings::OnOffer { settings, sound } = outcome.get().settings {
            activities.take_settings(settings, sound);
            outcome.set(Outcome::news(t!("took-file-settings")));
        }
    };
    view! {
        <div class="stack report" node_ref=report>
            <p role="status">{move || outcome.get().news}</p>
            <ShowLet some=move || outcome.get().problem let:problem>
                <p role="alert" class="problem">
                    {problem}
                </p>
            </ShowLet>
            <Show when=move || matches!(outcome.read().settings, ImportedSettings::OnOffer { .. })>
                <Button on_press=take_settings>{t!("use-file-settings")}</Button>
            </Show>
        </div>
    }
}
