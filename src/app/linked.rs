//! The features whose pages are sent as links. They load before the rest, so they must refer to none of it.

use leptos::prelude::*;

use crate::features::classroom::{Classroom, SetWorkPage};
use crate::features::correspondence::{Correspondence, GameByLinkPage};
use crate::features::learn::{Asked, ChallengePage, Learn};
use crate::features::players::Players;
use crate::features::puzzles::{DailyPage, Days};
use crate::player::{AppState, Bin};
use crate::route::{Link, LinkError, Route};

#[derive(Clone, Copy)]
pub struct LinkedFeatures {
    pub app: AppState,
    pub correspondence: Correspondence,
    pub days: Days,
    pub classroom: Classroom,
}

impl LinkedFeatures {
    pub fn open(app: AppState) -> Self {
        let bin = Bin::open(app);
        let classroom = Classroom::open(Learn::open(bin), Players::open(bin));
        Self { app, correspondence: Correspondence { app }, days: Days::open(app), classroom }
    }

    pub fn follow_link(self, link: Link) -> Route {
        let hints = link.switches.hints;
        self.app.follow_link(link, |route| self.open_page(route, hints))
    }

    pub fn open_page(self, route: Route, hints: Option<bool>) -> Result<Route, LinkError> {
        if let Route::GameByLink(token) = &route {
            return self.correspondence.receive(token);
        }
        let Asked { set_work, task } = Asked::by(&route)?;
        set_work.inspect(|set_work| self.classroom.open_set_work(set_work, hints));
        task.into_iter().for_each(|task| self.classroom.learn.open_task(task));
        Ok(route)
    }
}

/// The route has been through `follow_link`, which refuses ids and tokens that cannot be read.
pub fn linked_page(features: LinkedFeatures, route: Route) -> AnyView {
    let LinkedFeatures { correspondence, days, classroom: classroom @ Classroom { learn, players, .. }, .. } = features;
    match route {
        Route::GameByLink(token) => view! { <GameByLinkPage correspondence token /> }.into_any(),
        Route::Daily(date) => view! { <DailyPage days date /> }.into_any(),
        route => match Asked::by(&route).unwrap_or_default() {
            Asked { set_work, task: Some(task) } => {
                view! { <ChallengePage learn task set_work pupil=move || players.profile.get().name /> }.into_any()
            }
            Asked { set_work, .. } => set_work.map(|set_work| view! { <SetWorkPage classroom set_work /> }).into_any(),
        },
    }
}
