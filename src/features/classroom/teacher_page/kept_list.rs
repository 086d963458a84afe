use leptos::prelude::*;

use crate::features::classroom::{Classroom, KeptWork, text};
use crate::platform::browser::clock;
use crate::platform::text::{date, t};
use crate::widgets::{Button, Folded};

/// The work that was made before the one being set.
#[component]
pub fn KeptList(classroom: Classroom, #[prop(into)] on_open: Callback<u32>) -> impl IntoView {
    let earlier = Memo::new(move |_| {
        let tables = classroom.tables();
        let with_count =
            |kept: KeptWork| (kept.typed.ready().and_then(|ready| tables.get(&ready.key())).map_or(0, Vec::len), kept);
        classroom.kept_work().into_iter().skip(1).filter(|kept| !kept.is_blank()).map(with_count).collect::<Vec<_>>()
    });
    let row = move |(hand_ins, KeptWork { typed, time, .. }): (usize, KeptWork)| {
        let (id, title, tasks) = (typed.id, text::set_work(&typed), typed.tasks().len());
        let delete = t!("delete-thing", thing = &title);
        view! {
            <li>
                <button type="button" class="about" on:click=move |_| on_open.run(id)>
                    <b>{title}</b>
                    <span class="note">
                        {t!("work-summary", tasks = tasks, hand_ins = hand_ins, date = date(clock::local_time(time).0))}
                    </span>
                </button>
                <Button icon="bin" class="icon-only" on_press=move || classroom.delete_work(id)>
                    {delete}
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !earlier.read().is_empty()>
            <h3>{t!("work-earlier")}</h3>
            <Folded length=move || earlier.read().len() let:shown>
                {move || earlier.get().into_iter().take(shown.get()).map(row).collect_view()}
            </Folded>
        </Show>
    }
}
