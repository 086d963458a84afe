//! Moving the focus, and noticing when it is lost.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlInputElement, HtmlTextAreaElement, MutationObserver, MutationObserverInit,
};

pub fn is_on(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

pub fn put_without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Focuses a text field and selects what it holds.
pub fn select(field: &HtmlInputElement) {
    _ = field.focus();
    field.select();
}

pub fn select_all(area: &HtmlTextAreaElement) {
    _ = area.focus();
    area.select();
}

/// Runs the handler after elements have come or gone. It is told whether the focused one was among those that went.
pub fn on_page_change(handler: impl Fn(bool) + 'static) {
    // Browsers send no event when the focused element is removed.
    let focused = StoredValue::new_local(None::<Element>);
    super::listen(ev::focusin, move |event| focused.set_value(Some(event_target(&event))));
    let report = Closure::<dyn Fn()>::new(move || {
        let lost = focused.write_value().take_if(|element| !element.is_connected()).is_some();
        handler(lost);
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(report.into_js_value().unchecked_ref()) {
        _ = observer.observe_with_options(&document(), &options);
    }
}
