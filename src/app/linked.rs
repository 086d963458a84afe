//! The pages at which pupils and friends arrive. Each is a part of the program by itself, which loads before the rest.

use leptos::prelude::*;

use crate::features::classroom::{Classroom, SetWorkPage};
use crate::features::correspondence::{Correspondence, GameByLinkPage};
use crate::features::learn::{Asked, ChallengePage, Learn};
use crate::features::players::Players;
use crate::features::puzzles::{DailyPage, Days};
use crate::player::{AppState, Bin};
use crate::route::{Link, LinkError, Route};
use crate::widgets::{LatePart, Slot};

/// The state that such a part has opened, for the rest to take over.
#[derive(Clone, Copy, Default)]
pub struct Opened {
    pub classroom: Option<Classroom>,
    pub days: Option<Days>,
}

pub fn start_correspondence(app: AppState) -> (LatePart, Opened) {
    let correspondence = Correspondence { app };
    let open = move |route, _| match route {
        Route::GameByLink(token) => correspondence.receive(&token),
        route => Ok(route),
    };
    let page = move |route| match route {
        Route::GameByLink(token) => view! { <GameByLinkPage correspondence token /> }.into_any(),
        _ => ().into_any(),
    };
    (part(app, |route| matches!(route, Route::GameByLink(_)), open, page), Opened::default())
}

pub fn start_daily(app: AppState) -> (LatePart, Opened) {
    let days = Days::open(app);
    let page = move |route| match route {
        Route::Daily(date) => view! { <DailyPage days date /> }.into_any(),
        _ => ().into_any(),
    };
    let part = part(app, |route| matches!(route, Route::Daily(_)), |route, _| Ok(route), page);
    (part, Opened { days: Some(days), classroom: None })
}

pub fn start_tasks(app: AppState) -> (LatePart, Opened) {
    let classroom = open_classroom(app);
    let open = move |route, hints| open_tasks(classroom, route, hints);
    let part = part(app, Route::is_of_tasks, open, move |route| tasks_page(classroom, &route));
    (part, Opened { classroom: Some(classroom), days: None })
}

/// `open` is given a link's route, and what it says of hints.
fn part(
    app: AppState,
    opens: fn(&Route) -> bool,
    open: impl Fn(Route, Option<bool>) -> Result<Route, LinkError> + Send + Sync + 'static,
    page: impl Fn(Route) -> AnyView + Send + Sync + 'static,
) -> LatePart {
    let view = Callback::new(move |slot| if let Slot::Page(route) = slot { page(*route) } else { ().into_any() });
    let follow_link = Callback::new(move |link: Link| {
        let hints = link.switches.hints;
        app.follow_link(link, |route| open(route, hints))
    });
    LatePart { only: Some(opens), view, follow_link, game_waits: Signal::stored(false) }
}

pub fn open_classroom(app: AppState) -> Classroom {
    let bin = Bin::open(app);
    Classroom::open(Learn::open(bin), Players::open(bin))
}

pub fn open_tasks(classroom: Classroom, route: Route, hints: Option<bool>) -> Result<Route, LinkError> {
    let Asked { set_work, task } = Asked::by(&route)?;
    set_work.inspect(|set_work| classroom.open_set_work(set_work, hints));
    task.into_iter().for_each(|task| classroom.learn.open_task(task));
    Ok(route)
}

/// The route has been through [`open_tasks`], which refuses ids and tokens that cannot be read.
pub fn tasks_page(classroom @ Classroom { learn, players, .. }: Classroom, route: &Route) -> AnyView {
    match Asked::by(route).unwrap_or_default() {
        Asked { set_work, task: Some(task) } => {
            view! { <ChallengePage learn task set_work pupil=move || players.profile.get().name /> }.into_any()
        }
        Asked { set_work, .. } => set_work.map(|set_work| view! { <SetWorkPage classroom set_work /> }).into_any(),
    }
}
