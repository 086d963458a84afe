//! Warnings about the link or about saving.

use leptos::prelude::*;

use super::app::use_app;
use super::pages::export_everything;
use super::widgets::{Alert, Button, Group, When};

#[component]
pub fn Notices() -> AnyView {
    let app = use_app();
    let notice = move |message: RwSignal<String>, offers_export: bool| {
        view! {
            <When is=move || !message.read().is_empty()>
                <Group class="notice warning">
                    <Alert class="" says=move || message.get() />
                    <When is=move || offers_export>
                        <Button label="Export" on_press=move |()| export_everything(app) />
                    </When>
                    <Button label="Dismiss" icon="close" class="icon-only" on_press=move |()| message.set(String::new()) />
                </Group>
            </When>
        }
        .into_any()
    };
    vec![notice(app.warning, false), notice(app.save_warning, true)].into_any()
}
