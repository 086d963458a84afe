//! Wins and losses under the rules on the table.

use leptos::prelude::*;

use super::app::use_app;
use super::table::use_table;
use super::widgets::{Card, Keyed, Line, Live};
use crate::game::title;
use crate::opponent::Level;
use crate::records::{Pairing, Score};
use crate::session::Table;

#[component]
pub fn Scoreboard() -> AnyView {
    let app = use_app();
    let start = move || app.play.read_untracked().table.game().setup().start().clone();
    let rules = use_table().text(Table::setup_key);
    let tables = move || {
        let (archive, start) = (app.library.archive.read(), start());
        let row = |&level: &Level| {
            let score = archive.score(&start, Pairing::Level(level));
            (level.name().to_owned(), [score.wins[0], score.wins[1], score.assisted[0]].map(|n| n.to_string()).to_vec())
        };
        let levels = figures(&["Level", "Wins", "Losses", "Assisted wins"], Level::ALL.iter().map(row).collect());
        vec![levels, head_to_heads(&archive.head_to_heads(&start))]
    };
    view! {
        <Card title="Scoreboard">
            <Keyed by=rules>
                <Line class="note" says=title(&start()) />
                <Live>{tables()}</Live>
            </Keyed>
        </Card>
    }
    .into_any()
}

/// A table whose rows each have a heading and some figures.
pub fn figures(columns: &[&'static str], rows: Vec<(String, Vec<String>)>) -> AnyView {
    let heading = |scope: &'static str, text: String| view! { <th scope=scope>{text}</th> }.into_any();
    let row = |cells: Vec<AnyView>| view! { <tr>{cells}</tr> }.into_any();
    let mut all = vec![row(columns.iter().map(|&column| heading("col", column.to_owned())).collect())];
    for (name, figures) in rows {
        let mut cells = vec![heading("row", name)];
        cells.extend(
            figures.into_iter().map(|figure| view! { <td data-figure=figure.clone()>{figure.clone()}</td> }.into_any()),
        );
        all.push(row(cells));
    }
    view! { <table class="figures">{all}</table> }.into_any()
}

/// "Red 3 : 2 Blue" for each pair, with assisted wins apart.
pub fn head_to_heads(scores: &[Score]) -> AnyView {
    let line = |Score { pairing, wins, assisted }: &Score| {
        let Pairing::Friends([one, two]) = pairing else { return ().into_any() };
        let mut says = format!("{one} {} : {} {two}", wins[0], wins[1]);
        if *assisted != [0, 0] {
            says += &format!(" (assisted {} : {})", assisted[0], assisted[1]);
        }
        view! { <Line class="pair" says /> }.into_any()
    };
    scores.iter().map(line).collect::<Vec<_>>().into_any()
}
