//! Export, import and clearing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use crate::browser::files;
use crate::storage::{ImportError, MAX_IMPORT_BYTES};
use crate::ui::downloads::{download_csv, download_json};
use crate::ui::state::AppState;
use crate::ui::text::{self, errors, t};
use crate::ui::widgets::Button;

#[component]
pub fn Backup() -> impl IntoView {
    let state: AppState = expect_context();
    // What came of the last thing done here.
    let outcome = RwSignal::new(None::<Result<String, String>>);
    let can_undo = RwSignal::new(state.can_undo_clear());
    let has_no_games = move || state.records.read().records().count() == 0;
    let unreadable = Some(state.unreadable_count()).filter(|&count| count > 0);

    let import = move |input: HtmlInputElement| {
        let Some(file) = files::chosen(&input) else { return };
        spawn_local(async move {
            // One byte past the limit is enough to know that a file is too large.
            let bytes = files::read(&file, MAX_IMPORT_BYTES + 1).await;
            // So that choosing the same file again is a change too.
            input.set_value("");
            let report = bytes.ok_or(ImportError::CannotOpen).and_then(|bytes| state.import(&bytes));
            outcome.try_set(Some(report.as_ref().map(text::records::import_report).map_err(errors::import)));
        });
    };
    let clear = move || match state.clear_records() {
        Ok(count) => {
            can_undo.set(true);
            outcome.set(Some(Ok(t!("cleared", count = count))));
        }
        Err(_) => outcome.set(Some(Err(t!("not-cleared")))),
    };
    let undo_clear = move || {
        can_undo.set(false);
        outcome.set(Some(Ok(t!("brought-back", count = state.undo_clear()))));
    };

    view! {
        <section class="card">
            <h2>{t!("keep-records")}</h2>
            <p class="note">{t!("where-records-live")}</p>
            {unreadable
                .map(|count| {
                    view! {
                        <p role="alert" class="problem">
                            {t!("unreadable-items", count = count)}
                        </p>
                    }
                })}
            <div class="buttons">
                <Button on_press=move || download_json(state)>{t!("export-json")}</Button>
                <Button disabled=has_no_games on_press=move || download_csv(state)>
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
                <Show when=move || can_undo.get()>
                    <Button class="primary" on_press=undo_clear>
                        {t!("undo-clear")}
                    </Button>
                </Show>
            </div>
            <p role="status">{move || outcome.get().and_then(Result::ok)}</p>
            <ShowLet some=move || outcome.get().and_then(Result::err) let:problem>
                <p role="alert" class="problem">
                    {problem}
                </p>
            </ShowLet>
        </section>
    }
}
