//! The view for each page, and for each other place that the last part of the program fills.

use leptos::prelude::*;

use super::{Backup, ExportUnsaved, Features, HowToPlay, SettingsPanel, linked};
use crate::features::checker::CheckerPage;
use crate::features::classroom::{ClassPage, HandIn, OwnHandInPage};
use crate::features::correspondence::{GameByLinkPage, RematchOfPastGame};
use crate::features::games::GamesPage;
use crate::features::learn::{FinishedTrack, MapPage, StripPage};
use crate::features::machine::MachinePage;
use crate::features::play::{MatchSheet, NamesSheet, PlayPage, PlaySide, ShareSheet, WhatWaits};
use crate::features::players::PlayerList;
use crate::features::puzzles::{DailyPage, EndlessPage};
use crate::features::records::RecordsPage;
use crate::features::solver::SolverPage;
use crate::player::DeletionNotice;
use crate::route::Route;
use crate::table::{Coach, History, Miniature, SetupForm, StudyControls, StudyTools};
use crate::widgets::{Sheet, Slot};

pub fn late_view(features: Features, slot: Slot) -> AnyView {
    let Features { bin, correspondence, learn, players, .. } = features;
    match slot {
        Slot::Page(route) => page(features, *route),
        Slot::BesidePlay => view! {
            <PlaySide bin>
                <FinishedTrack learn />
            </PlaySide>
        }
        .into_any(),
        Slot::WhatWaits => view! { <WhatWaits invitation=move || features.what_waits() /> }.into_any(),
        Slot::Sheet(which, is_open) => sheet(which, Callback::new(move |()| is_open.set(false))),
        Slot::RematchByLink => view! { <RematchOfPastGame correspondence /> }.into_any(),
        Slot::Coach => view! { <Coach /> }.into_any(),
        Slot::History => view! { <History /> }.into_any(),
        Slot::FinishedTrack => view! { <FinishedTrack learn /> }.into_any(),
        Slot::Miniature(setup, look) => view! { <Miniature setup look /> }.into_any(),
        Slot::PlayerList(is_open) => view! { <PlayerList players is_open /> }.into_any(),
        Slot::StudyControls => view! { <StudyControls /> }.into_any(),
        Slot::StudyTools => view! { <StudyTools /> }.into_any(),
        Slot::ExportUnsaved => view! { <ExportUnsaved features /> }.into_any(),
        Slot::HowToPlay => view! { <HowToPlay /> }.into_any(),
        Slot::Settings => view! { <SettingsPanel players /> }.into_any(),
    }
}

fn sheet(which: Sheet, on_done: Callback<()>) -> AnyView {
    match which {
        Sheet::Setup => view! { <SetupForm on_start=on_done /> }.into_any(),
        Sheet::Share => view! { <ShareSheet /> }.into_any(),
        Sheet::Names => view! { <NamesSheet on_done /> }.into_any(),
        Sheet::Match => view! { <MatchSheet on_done /> }.into_any(),
    }
}

/// The route has been through `Features::follow_link`, which refuses ids and tokens that cannot be read.
fn page(features: Features, route: Route) -> AnyView {
    let Features { bin, correspondence, days, puzzles, learn, players, classroom, machine, checker, records, .. } =
        features;
    let page = match route {
        Route::Play(_) => return view! { <PlayPage /> }.into_any(),
        Route::Games => {
            let (others, puzzles) =
                (move || correspondence.under_way(), move || vec![days.achievement(), puzzles.achievement()]);
            view! { <GamesPage bin others puzzles /> }.into_any()
        }
        Route::Learn => view! { <MapPage learn set_work=move || classroom.last_set_work() /> }.into_any(),
        Route::GameByLink(token) => view! { <GameByLinkPage correspondence token /> }.into_any(),
        Route::SetWork(_) | Route::Tasks(..) | Route::Challenge(..) => linked::tasks_page(classroom, &route),
        Route::Daily(date) => view! { <DailyPage days date /> }.into_any(),
        Route::Strip(_) => view! { <StripPage learn set_work=move || players.profile.get().set_work /> }.into_any(),
        Route::Class(token) => match token.map(|token| HandIn::from_token(&token)) {
            Some(Ok(hand_in)) if classroom.is_own(&hand_in) => view! { <OwnHandInPage hand_in /> }.into_any(),
            _ => view! { <ClassPage classroom /> }.into_any(),
        },
        Route::NewTask(_) => view! { <ClassPage classroom /> }.into_any(),
        Route::Machine(_) => view! { <MachinePage state=machine /> }.into_any(),
        Route::Solver(asked) => view! { <SolverPage asked /> }.into_any(),
        Route::Check(_) => view! { <CheckerPage checker /> }.into_any(),
        Route::Puzzles => view! { <EndlessPage puzzles /> }.into_any(),
        Route::Records => view! {
            <RecordsPage
                records_state=records
                achievements=move || vec![learn.achievement(), puzzles.achievement(), days.achievement()]
            >
                <Backup features />
            </RecordsPage>
        }
        .into_any(),
    };
    (page, view! { <DeletionNotice bin /> }).into_any()
}
