//! The elements that components send the focus or the screen to.

use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::platform::browser::{focus, page};

/// Provided as context. Whichever component draws one of these attaches its reference.
#[derive(Clone, Copy, Default)]
pub struct Landmarks {
    pub main: NodeRef<html::Main>,
    pub scene: NodeRef<html::Div>,
    pub controls: NodeRef<html::Div>,
    /// The one obvious button to press next, when there is one.
    pub next_step: NodeRef<html::Button>,
}

impl Landmarks {
    /// Focuses the next step, or the place where play goes on, or else the page itself.
    pub fn focus_home(self) {
        let homes: [Option<HtmlElement>; 3] = [
            self.next_step.get_untracked().map(Into::into),
            self.controls.get_untracked().map(Into::into),
            self.main.get_untracked(),
        ];
        if let Some(home) = homes.iter().flatten().find(|home| home.is_connected()) {
            focus::put_without_scrolling(home);
        }
    }

    /// The focus never falls to the body, and moves on from the controls when a next step appears in them.
    pub fn catch_lost_focus(self) {
        focus::on_page_change(move |was_lost| {
            if was_lost || self.controls.get_untracked().is_some_and(|controls| focus::is_on(&controls)) {
                self.focus_home();
            }
        });
    }

    pub fn reveal_scene(self) {
        if let Some(scene) = self.scene.get_untracked() {
            page::reveal(&scene);
        }
    }
}
