//! The components. They share signals through context and derive the rest.

mod app;
mod dialogs;
mod library;
mod notices;
mod pages;
mod reactive;
mod rules_form;
mod scoreboard;
mod setup_form;
mod share;
mod shell;
mod table;
mod why;
mod widgets;

use crate::browser::page;

/// Starts the game in the page's `#app` element.
pub fn mount() {
    if let Some(root) = page::take_over() {
        page::keep_focus(&root);
        leptos::mount::mount_to(root, shell::Shell).forget();
    }
}
