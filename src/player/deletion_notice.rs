use std::time::Duration;

use leptos::html;
use leptos::prelude::*;

use super::{Bin, Deletion};
use crate::platform::browser::{clock, focus};
use crate::platform::store::{DAYS_IN_BIN, Kind, Player};
use crate::platform::text::t;
use crate::widgets::Button;

/// The notice may appear under the finger, whose second tap must not delete for good.
const SECOND_TAP: Duration = Duration::from_secs(1);

/// What became of the latest deletion, with the way back. It takes the focus from the button that has just gone.
#[component]
pub fn DeletionNotice(
    bin: Bin,
    /// Players are deleted in a dialog, which would cover the page's own notice.
    #[prop(optional)]
    of_players: bool,
) -> impl IntoView {
    let is_here = move |deletion: &Deletion| match deletion {
        Deletion::InBin(mark) | Deletion::NoRoom(mark) => (mark.what == Player::KIND) == of_players,
        Deletion::Stuck => !of_players,
    };
    let latest = Memo::new(move |_| bin.latest.get().filter(is_here));
    move || latest.get().map(|deletion| view! { <Outcome bin deletion /> })
}

#[component]
fn Outcome(bin: Bin, deletion: Deletion) -> impl IntoView {
    let is_fine = matches!(deletion, Deletion::InBin(_));
    let (message, remedy) = match &deletion {
        Deletion::InBin(mark) => {
            (t!("bin-holds", thing = bin.name(mark), days = DAYS_IN_BIN), Some(t!("bin-bring-back")))
        }
        Deletion::NoRoom(mark) => (t!("bin-no-room", thing = bin.name(mark)), Some(t!("delete-for-good"))),
        Deletion::Stuck => (t!("bin-stuck"), None),
    };
    let is_too_soon = RwSignal::new(!is_fine);
    clock::after(SECOND_TAP, move || is_too_soon.set(false));
    let take_remedy = Callback::new(move |()| match &deletion {
        Deletion::InBin(mark) => bin.bring_back(mark),
        Deletion::NoRoom(mark) => bin.delete_for_good(mark),
        Deletion::Stuck => {}
    });
    let notice = NodeRef::<html::Div>::new();
    notice.on_load(|notice| focus::put_without_scrolling(&notice));
    view! {
        <div class="notice deletion on-screen" class:warning=!is_fine node_ref=notice tabindex="-1">
            <p role=if is_fine { "status" } else { "alert" }>{message}</p>
            {remedy
                .map(|label| {
                    view! {
                        <Button disabled=is_too_soon on_press=take_remedy>
                            {label}
                        </Button>
                    }
                })}
            <Button icon="close" class="icon-only" on_press=move || bin.latest.set(None)>
                {t!("dismiss")}
            </Button>
        </div>
    }
}
