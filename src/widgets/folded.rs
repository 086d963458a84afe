use leptos::prelude::*;

use super::Button;
use crate::platform::text::t;

const SHOWN_AT_FIRST: usize = 20;
const SHOWN_ON_REQUEST: usize = 100;

/// A list of which only the start shows until more is asked for. `children` gets how many rows to show.
#[component]
pub fn Folded<Rows: IntoView + 'static>(
    #[prop(into)] length: Signal<usize>,
    children: impl FnOnce(ReadSignal<usize>) -> Rows,
) -> impl IntoView {
    let (shown, set_shown) = signal(SHOWN_AT_FIRST);
    view! {
        <ol class="games">{children(shown)}</ol>
        <Show when=move || { length.get() > shown.get() }>
            <Button repeats=true on_press=move || *set_shown.write() += SHOWN_ON_REQUEST>
                {t!("show-more")}
            </Button>
        </Show>
    }
}
