use leptos::prelude::*;

/// A row of options of which one is chosen.
#[component]
pub fn Choice<T>(
    /// The name of the radio group.
    name: &'static str,
    #[prop(into)] legend: Signal<String>,
    options: Vec<T>,
    #[prop(into)] label: Callback<T, String>,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_choose: Callback<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let radio = move |option| {
        view! {
            <Radio
                name
                checked=move || chosen.get() == option
                on_choose=move || {
                    if chosen.get() != option {
                        on_choose.run(option)
                    }
                }
            >
                {move || label.run(option)}
            </Radio>
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="choice">{options.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

/// `on_choose` also hears a press on one that is chosen already.
#[component]
pub fn Radio(
    name: &'static str,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    #[prop(optional)] autofocus: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="radio">
            <input
                type="radio"
                name=name
                autofocus=autofocus
                prop:checked=checked
                on:click=move |_| on_choose.run(())
            />
            <span>{children()}</span>
        </label>
    }
}
