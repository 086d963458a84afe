//! The pages. Each is reached from the router alone.

mod assignment;
mod away;
mod challenge;
mod class;
mod daily;
mod games;
mod ladder;
mod machine;
mod play;
mod records;
mod solver;
mod strip;

use assignment::AssignmentPage;
use away::AwayPage;
use challenge::ChallengePage;
use class::ClassPage;
use daily::DailyPage;
use games::GamesPage;
use ladder::LadderPage;
use leptos::prelude::*;
use machine::MachinePage;
pub use play::PlayPage;
use records::RecordsPage;
use solver::SolverPage;
use strip::StripPage;

use super::components::DeletionNotice;
use crate::route::Route;

pub fn other_page(route: Route) -> AnyView {
    let page = match route {
        Route::Play(_) => return view! { <PlayPage /> }.into_any(),
        Route::Games => view! { <GamesPage /> }.into_any(),
        Route::Away(sent) => view! { <AwayPage id=sent.id /> }.into_any(),
        Route::Machine(_) => view! { <MachinePage /> }.into_any(),
        Route::Ladder => view! { <LadderPage /> }.into_any(),
        Route::Assignment(assignment) => view! { <AssignmentPage assignment /> }.into_any(),
        Route::Class(_) => view! { <ClassPage /> }.into_any(),
        Route::Challenge(challenge, assignment) => view! { <ChallengePage challenge assignment /> }.into_any(),
        Route::Strip(_) => view! { <StripPage /> }.into_any(),
        Route::Solver(asked) => view! { <SolverPage asked /> }.into_any(),
        Route::Daily(date) => view! { <DailyPage date /> }.into_any(),
        Route::Records => view! { <RecordsPage /> }.into_any(),
    };
    (page, view! { <DeletionNotice /> }).into_any()
}
