use leptos::prelude::*;

use crate::browser::address;
use crate::game::notation::{grouped, pile_letter};
use crate::game::{Look, Position, Setup, Side, listed};
use crate::link::position_query;
use crate::session::Draft;
use crate::solver::{Outcome, Solver};
use crate::ui::app::use_app;
use crate::ui::notices::Notices;
use crate::ui::rules_form::{Editor, Purpose};
use crate::ui::why::why;
use crate::ui::widgets::{Card, Fold, Group, Line, Link, Live, When};

const QUESTION: Purpose = Purpose {
    check: |draft| draft.position().err().unwrap_or_default(),
    // So that a reload or a copied address asks the same question.
    save: |app, draft| {
        app.warning.set(String::new());
        if let Ok(position) = draft.position() {
            address::replace(&format!("#/solve?{}", position_query(&position)));
        }
    },
};

#[component]
pub fn SolvePage(start: Option<Position>) -> AnyView {
    let asked = start.is_some();
    let start = start.unwrap_or_else(|| Setup::default().start().clone());
    let form = Editor::new(Draft { several_piles: true, ..Draft::of_position(&start) }, &QUESTION);
    // After a bad link, an answer for the default position would pass for an answer to the link.
    let warning = use_app().warning;
    let about = move |show: fn(&Position) -> AnyView| match form.draft.read().position() {
        Ok(position) if asked || warning.read().is_empty() => show(&position),
        _ => ().into_any(),
    };
    view! {
        <Group class="page solver">
            <Notices />
            <Card title="Solver">
                {form.numbers("Pile sizes".into())}
                <Line class="note" says="One pile, or up to eight, such as 3, 5, 7." />
                {form.kinds()}
            </Card>
            <Card title="The answer">
                <div aria-live="polite">
                    <Live>{about(answer)}</Live>
                </div>
                <When is=move || form.draft.read().position().is_err()>
                    <Line class="note" says="The answer appears once the numbers above can be read." />
                </When>
                <Live>{about(play_link)}</Live>
                <Fold title="Why?">
                    <Live>{about(|position| why(position, Look::Gems))}</Live>
                </Fold>
            </Card>
        </Group>
    }
    .into_any()
}

fn answer(position: &Position) -> AnyView {
    let Ok(solver) = Solver::new(position) else { return ().into_any() };
    let (outcome, verdict) = match solver.outcome(&position.piles) {
        Outcome::Win => ("win", "The player to move wins."),
        Outcome::Loss => ("loss", "The player to move loses."),
    };
    let winning = solver.winning_moves(&position.piles);
    let mut lines = Vec::new();
    for moves in winning.chunk_by(|a, b| a.pile == b.pile) {
        let (pile, size) = (moves[0].pile, position.piles[moves[0].pile]);
        let amounts: Vec<_> = moves.iter().map(|played| grouped(played.amount)).collect();
        let left: Vec<_> = moves.iter().map(|played| grouped(size - played.amount)).collect();
        let place = if position.piles.len() > 1 { format!(" from pile {}", pile_letter(pile)) } else { String::new() };
        let take = if lines.is_empty() { "Take" } else { "Or take" };
        lines.push(format!("{take} {}{place}, leaving {}.", listed(&amounts, "or"), listed(&left, "or")));
    }
    if position.is_over() {
        lines.push("No move is left: the game is over already.".to_owned());
    } else if lines.is_empty() {
        lines.push("Every move loses against perfect play.".to_owned());
    }
    let lines: Vec<_> = lines.into_iter().map(|says| view! { <Line says /> }.into_any()).collect();
    view! {
        <div class="answer" data-outcome=outcome>
            <Line class="lead" says=verdict />
            {lines}
        </div>
    }
    .into_any()
}

fn play_link(position: &Position) -> AnyView {
    let piles = position.piles.iter().copied().filter(|&size| size > 0).collect();
    match Setup::new(piles, position.rules.clone(), Side::One) {
        Ok(setup) => {
            let to = format!("#/play?{}", position_query(setup.start()));
            view! { <Link class="button primary" to label="Play this position" /> }.into_any()
        }
        Err(_) if position.is_over() => ().into_any(),
        Err(_) => view! { <Line class="note" says="To play a position, keep each pile to 1,000." /> }.into_any(),
    }
}
