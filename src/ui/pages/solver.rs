use leptos::either::Either;
use leptos::prelude::*;

use crate::browser::address;
use crate::game::{Game, Look, MAX_PILE, Position, Setup, Side};
use crate::model::{Draft, Options, Scoresheet};
use crate::route::Route;
use crate::solver::{Outcome, Solver};
use crate::ui::components::{KindFields, Notices, NumberFields, Why};
use crate::ui::form_state::FormState;
use crate::ui::state::{AppState, Notice};
use crate::ui::text::{advice, t};

#[component]
pub fn SolverPage(asked: Option<Position>) -> impl IntoView {
    let AppState { notice, .. } = expect_context();
    let mut first = Draft::of_position(&asked.unwrap_or_else(|| Setup::default().start().clone()));
    first.several_piles = true;
    let draft = RwSignal::new(first);
    // After a bad link, an answer for the default position would pass for an answer to the link.
    let is_asked = RwSignal::new(!matches!(notice.get_untracked(), Some(Notice::BadLink(_))));
    let on_edit = move |edit| {
        draft.write().edit(edit);
        is_asked.set(true);
        notice.set(None);
        // So that a reload or a copied address asks the same question.
        if let Ok(position) = draft.with_untracked(Draft::position) {
            address::replace(&Route::Solver(Some(position)));
        }
    };
    provide_context(FormState::new(draft.into(), |draft| draft.position().err().into_iter().collect(), on_edit));

    let position = move || draft.with(Draft::position).ok().filter(|_| is_asked.get());
    view! {
        <div class="page solver">
            <Notices />
            <section class="card">
                <h2>{t!("section-solver")}</h2>
                <NumberFields piles_label=t!("field-pile-sizes") />
                <p class="note">{t!("solver-piles-note")}</p>
                <KindFields />
            </section>
            <section class="card">
                <h2>{t!("solver-answer")}</h2>
                <div aria-live="polite">
                    <ShowLet some=position let:position>
                        <Answer position />
                    </ShowLet>
                </div>
                <Show when=move || draft.with(Draft::position).is_err()>
                    <p class="note">{t!("solver-waiting")}</p>
                </Show>
                <ShowLet some=move || position().filter(|position| !position.is_over()) let:position>
                    <PlayLink position />
                </ShowLet>
                <details>
                    <summary>{t!("why")}</summary>
                    <ShowLet some=position let:position>
                        <Why position look=Look::Gems />
                    </ShowLet>
                </details>
            </section>
        </div>
    }
}

#[component]
fn Answer(position: Position) -> impl IntoView {
    Solver::new(&position).ok().map(|solver| {
        let (outcome, verdict) = match solver.outcome(&position.piles) {
            Outcome::Win => ("win", t!("solver-wins")),
            Outcome::Loss => ("loss", t!("solver-loses")),
        };
        let lines = advice::winning_moves(&position, &solver.winning_moves(&position.piles));
        view! {
            <div class="answer" data-outcome=outcome>
                <p class="lead">{verdict}</p>
                {lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
            </div>
        }
    })
}

#[component]
fn PlayLink(position: Position) -> impl IntoView {
    let piles = position.piles.into_iter().filter(|&size| size > 0).collect();
    match Setup::new(piles, position.rules, Side::One) {
        Ok(setup) => {
            let route = Route::Play(Some(Scoresheet::new(Game::new(setup), Options::default())));
            Either::Left(view! {
                <a class="button primary" href=route.to_string()>
                    {t!("solver-play")}
                </a>
            })
        }
        Err(_) => Either::Right(view! { <p class="note">{t!("solver-too-large-to-play", most = MAX_PILE)}</p> }),
    }
}
