//! The small controls that every page is made of.
//!
//! None is generic, on purpose: each would add its own copy of the rendering code to the page.

use std::sync::Arc;

use leptos::prelude::*;

use super::reactive::{Call, Drawing, Flag, Handler, Text, flag, text, unsubscribe_on_cleanup};
use crate::browser::input::{is_double_click, is_enter_in_field};

/// Draws its children again whenever a signal that they read changes.
#[component]
pub fn Live(children: Drawing) -> AnyView {
    let draw = move || {
        unsubscribe_on_cleanup();
        children.draw()
    };
    draw.into_any()
}

/// Draws its children again only when the key changes.
#[component]
pub fn Keyed(#[prop(into)] by: Text, children: Drawing) -> AnyView {
    let key = by.memoized();
    let draw = move || {
        key.get();
        untrack(|| children.draw())
    };
    view! { <Live>{draw()}</Live> }.into_any()
}

/// Shows its children while a condition holds. They are built once each time it comes true.
#[component]
pub fn When(#[prop(into)] is: Flag, children: Drawing) -> AnyView {
    let by = is.clone().choose("shown", "");
    view! { <Keyed by>{if is.get() { children.draw() } else { ().into_any() }}</Keyed> }.into_any()
}

/// A picture from the sprite in `style/art.svg`.
#[component]
pub fn Art(#[prop(into)] name: Text, class: &'static str) -> AnyView {
    let markup = text(move || format!("<use href='#{}'/>", name.get()));
    view! { <svg class=class aria-hidden="true" inner_html=markup.live()></svg> }.into_any()
}

/// A disabled one keeps the focus, so that a keyboard player never loses their place.
#[component]
pub fn Button(
    #[prop(into)] label: Text,
    #[prop(into)] on_press: Handler<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: &'static str,
    /// The accessible name, where the label alone says too little.
    #[prop(into, default = "".into())]
    name: Text,
    #[prop(into, default = flag(|| true))] enabled: Flag,
    /// Whether quick presses are meant, and not a double click.
    #[prop(optional)]
    repeats: bool,
    /// Whether a press gets through while disabled, to be answered with the reason.
    #[prop(optional)]
    explains: bool,
) -> AnyView {
    let disabled = enabled.clone().choose("", "true");
    let press = move |click| {
        if (repeats || !is_double_click(&click)) && (explains || enabled.get()) {
            on_press.run(());
        }
    };
    let icon = if icon.is_empty() { ().into_any() } else { view! { <Art name=icon class="icon" /> }.into_any() };
    view! {
        <button type="button" class=class aria-label=name.if_any() aria-disabled=disabled.if_any() on:click=press>
            {icon}
            <span>{label.live()}</span>
        </button>
    }
    .into_any()
}

#[component]
pub fn Link(
    #[prop(into)] to: Text,
    #[prop(into)] label: Text,
    #[prop(optional)] class: &'static str,
    #[prop(into, default = flag(|| false))] current: Flag,
) -> AnyView {
    view! { <a href=to.live() class=class aria-current=current.choose("page", "").if_any()>{label.live()}</a> }
        .into_any()
}

#[component]
pub fn Line(#[prop(into)] says: Text, #[prop(optional)] class: &'static str) -> AnyView {
    view! { <p class=class>{says.live()}</p> }.into_any()
}

/// Announced whenever it changes.
#[component]
pub fn Status(#[prop(into)] says: Text, #[prop(optional)] class: &'static str) -> AnyView {
    view! { <p role="status" class=class>{says.live()}</p> }.into_any()
}

/// In the page only while there is something to say.
#[component]
pub fn Alert(#[prop(into)] says: Text, #[prop(default = "problem")] class: &'static str) -> AnyView {
    view! {
        <When is=says.is_present()>
            <p role="alert" class=class>{says.clone().live()}</p>
        </When>
    }
    .into_any()
}

#[component]
pub fn Group(#[prop(into)] class: Text, children: Children) -> AnyView {
    view! { <div class=class.live()>{children()}</div> }.into_any()
}

#[component]
pub fn Card(#[prop(into)] title: Text, #[prop(optional)] class: &'static str, children: Children) -> AnyView {
    view! {
        <section class=format!("card {class}")>
            <h2>{title.live()}</h2>
            {children()}
        </section>
    }
    .into_any()
}

#[component]
pub fn Fold(title: &'static str, children: Children) -> AnyView {
    view! {
        <details>
            <summary>{title}</summary>
            {children()}
        </details>
    }
    .into_any()
}

/// A row of options of which one is chosen.
#[component]
pub fn Choice(
    legend: &'static str,
    labels: Vec<Text>,
    /// Says of each option's index whether it is the chosen one.
    is_chosen: Arc<dyn Call<usize, bool>>,
    #[prop(into)] on_choose: Handler<usize>,
) -> AnyView {
    let option = |(index, label): (usize, Text)| {
        let (is_chosen, on_choose) = (Arc::clone(&is_chosen), on_choose.clone());
        view! { <Tick kind="radio" group=legend label ticked=move || is_chosen.call(index) on_change=move |_| on_choose.run(index) /> }
            .into_any()
    };
    let options: Vec<_> = labels.into_iter().enumerate().map(option).collect();
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <Group class="choice">{options}</Group>
        </fieldset>
    }
    .into_any()
}

/// A [`Choice`] between values with fixed labels.
pub fn choice<T: Copy + PartialEq + Send + Sync>(
    legend: &'static str,
    options: &'static [(T, &'static str)],
    current: impl Fn() -> T + Send + Sync + 'static,
    set: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let labels = options.iter().map(|&(_, label)| label.into()).collect();
    let is_chosen = Arc::new(move |index: usize| options[index].0 == current());
    view! { <Choice legend labels is_chosen on_choose=move |index: usize| set(options[index].0) /> }.into_any()
}

/// A checkbox, or one radio button.
#[component]
pub fn Tick(
    #[prop(into)] label: Text,
    #[prop(into)] ticked: Flag,
    #[prop(into)] on_change: Handler<bool>,
    #[prop(default = "checkbox")] kind: &'static str,
    #[prop(optional)] group: &'static str,
) -> AnyView {
    let ticked = ticked.choose("ticked", "");
    view! {
        <label class=kind>
            <input
                type=kind
                name=group
                prop:checked=move || !ticked.watch().is_empty()
                on:change=move |change| on_change.run(event_target_checked(&change))
            />
            <span>{label.live()}</span>
        </label>
    }
    .into_any()
}

/// Always of type text: a number field would hide what was typed from us, and fight the player over it.
#[component]
pub fn TextField(
    id: &'static str,
    #[prop(into)] label: Text,
    #[prop(into)] value: Text,
    #[prop(into)] on_input: Handler<String>,
    #[prop(into, default = "".into())] problem: Text,
    #[prop(into, default = flag(|| false))] numeric: Flag,
) -> AnyView {
    let problem_id = format!("{id}-problem");
    let invalid = problem.is_present().choose("true", "");
    view! {
        <div class="field">
            <label for=id>{label.live()}</label>
            <input
                id=id
                type="text"
                autocomplete="off"
                inputmode=numeric.choose("numeric", "").if_any()
                aria-invalid=invalid.if_any()
                aria-describedby=problem_id.clone()
                prop:value=value.live()
                on:input=move |input| on_input.run(event_target_value(&input))
            />
            <div id=problem_id>
                <Alert says=problem />
            </div>
        </div>
    }
    .into_any()
}

/// Enter in any of its fields submits it.
#[component]
pub fn Form(#[prop(into)] on_submit: Handler<()>, class: &'static str, children: Children) -> AnyView {
    let on_key = move |key: leptos::ev::KeyboardEvent| {
        if is_enter_in_field(&key) {
            on_submit.run(());
        }
    };
    view! { <div class=class on:keydown=on_key>{children()}</div> }.into_any()
}
