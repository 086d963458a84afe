//! The document around the app: focus, scrolling, dialogs, title and theme.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    FocusOptions, HtmlDialogElement, HtmlElement, HtmlInputElement, IntersectionObserver, MutationObserver,
    MutationObserverInit, ScrollIntoViewOptions, ScrollLogicalPosition,
};

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Removes the placeholder that the HTML paints, and returns the element to mount in.
pub fn take_over() -> Option<HtmlElement> {
    let root = find("#app")?;
    root.set_inner_html("");
    set_root_attribute("data-state", "running");
    Some(root)
}

/// Runs a task once the next frame is on screen, which is when an observer first reports.
pub fn after_paint(task: Box<dyn FnOnce()>) {
    let report = Closure::once_into_js(move |_: JsValue, observer: IntersectionObserver| {
        observer.disconnect();
        task();
    });
    if let (Ok(observer), Some(root)) = (IntersectionObserver::new(report.unchecked_ref()), find("#app")) {
        observer.observe(&root);
    }
}

pub fn set_root_attribute(name: &str, value: &str) {
    _ = document().document_element().map(|root| root.set_attribute(name, value));
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn open_dialog(selector: &str) {
    _ = find(selector).map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().show_modal());
}

pub fn close_dialog() {
    if let Some(dialog) = find("dialog[open]") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

pub fn focus(selector: &str) {
    _ = find(selector).map(|element| element.focus());
}

/// Focuses a text field and selects what it holds.
pub fn select_field(selector: &str) {
    if let Some(field) = find(selector) {
        _ = field.focus();
        field.unchecked_into::<HtmlInputElement>().select();
    }
}

/// Scrolls as little as it takes to show an element.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls a list, and not the page, as little as it takes to show one of its items.
pub fn reveal_within(list: &str, item: &str) {
    if let (Some(list), Some(item)) = (find(list), find(item)) {
        let top = item.offset_top();
        list.set_scroll_top(list.scroll_top().max(top + item.offset_height() - list.client_height()).min(top));
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn print() {
    _ = window().print();
}

/// Focuses the one obvious next step, or the place where play goes on, or else the page itself.
pub fn focus_home() {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = [".next-step", ".controls", "main"].into_iter().find_map(find).map(|home| home.focus_with_options(&options));
}

/// When the focused element goes away, focus goes home instead of falling to the body.
pub fn keep_focus(root: &HtmlElement) {
    thread_local!(static FOCUSED: RefCell<Option<HtmlElement>> = const { RefCell::new(None) });
    super::listen("focusin", Box::new(|event| FOCUSED.set(event.target().map(JsCast::unchecked_into))));
    let rescue: Box<dyn FnMut()> = Box::new(|| {
        if FOCUSED.with_borrow(|focused| focused.as_ref().is_some_and(|element| !element.is_connected())) {
            FOCUSED.set(None);
            focus_home();
        } else if find(".controls:focus > .next-step").is_some() {
            focus_home();
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    _ = MutationObserver::new(Closure::wrap(rescue).into_js_value().unchecked_ref())
        .and_then(|observer| observer.observe_with_options(root, &options));
}
