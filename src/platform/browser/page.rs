//! The document around the app: its title, theme and scrolling.

use leptos::ev;
use leptos::prelude::{StoredValue, document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, ResizeObserver, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Removes the table that the HTML paints, and returns the element to mount in, unless that has been done.
pub fn take_over() -> Option<HtmlElement> {
    let root = document().get_element_by_id("app")?;
    if document().document_element()?.get_attribute("data-state").is_some_and(|state| state == "running") {
        return None;
    }
    root.set_inner_html("");
    set_root_attribute("data-state", "running");
    root.dyn_into().ok()
}

/// The amount of a Take that was pressed before the app started. `opening-board.js` notes it.
pub fn early_take() -> Option<u64> {
    document().document_element()?.get_attribute("data-early-take")?.parse().ok()
}

pub fn set_theme(theme: &str) {
    set_root_attribute("data-theme", theme);
}

pub fn set_language(code: &str) {
    set_root_attribute("lang", code);
}

fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Scrolls as little as it takes to show an element.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Brings a part of the page to the top of the screen, and the focus to it.
pub fn go_to(part: &HtmlElement) {
    part.scroll_into_view();
    super::focus::put_without_scrolling(part);
}

/// Scrolls a box, and not the page, as little as it takes to show an item of the list in it.
pub fn reveal_item(scroller: &Element, list: &Element, index: usize) {
    let item = list.children().item(index as u32).and_then(|item| item.dyn_into::<HtmlElement>().ok());
    let Some(item) = item else { return };
    let (top, bottom) = (item.offset_top(), item.offset_top() + item.offset_height());
    scroller.set_scroll_top(scroller.scroll_top().max(bottom - scroller.client_height()).min(top));
}

/// Scrolls a box, and not the page, to have an item in its middle, unless all of that item is in sight.
pub fn centre(scroller: &Element, item: &Element) {
    let (frame, item) = (scroller.get_bounding_client_rect(), item.get_bounding_client_rect());
    if item.bottom() > frame.bottom() {
        let below_the_middle = (item.top() + item.bottom() - frame.top() - frame.bottom()) / 2.0;
        scroller.set_scroll_top(scroller.scroll_top() + below_the_middle as i32);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn print() {
    _ = window().print();
}

/// Reports that the page is in use again, after a time in which it may have heard nothing.
pub fn on_wake(handler: impl Fn() + Copy + 'static) {
    super::listen(ev::visibilitychange, move |_| handler());
    super::listen(ev::focus, move |_| handler());
}

pub fn ask_before_leaving(would_lose_something: impl Fn() -> bool + 'static) {
    super::listen(ev::beforeunload, move |event| {
        if would_lose_something() {
            event.prevent_default();
        }
    });
}

/// Whether another page embeds this one.
pub fn is_framed() -> bool {
    !window().top().is_ok_and(|top| top.is_some_and(|top| top == window()))
}

/// Reports an element's width and height, now and whenever they change.
pub fn on_resize(element: &Element, handler: impl Fn(u64, u64) + 'static) {
    struct Watch(ResizeObserver, #[expect(dead_code, reason = "held for the observer to call")] Closure<dyn Fn()>);
    impl Drop for Watch {
        fn drop(&mut self) {
            self.0.disconnect();
        }
    }

    let watched = element.clone();
    let report =
        move || handler(watched.client_width().unsigned_abs().into(), watched.client_height().unsigned_abs().into());
    report();
    let callback = Closure::<dyn Fn()>::new(report);
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        StoredValue::new_local(Watch(observer, callback));
    }
}
