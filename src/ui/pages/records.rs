use std::sync::Arc;

use leptos::prelude::*;

use super::backup::BackupCard;
use crate::browser::{address, clock};
use crate::game::{Position, Side, counted, title};
use crate::opponent::Level;
use crate::records::{Archive, Pairing, Played, Record};
use crate::session::PlayAction;
use crate::ui::app::{App, use_app};
use crate::ui::notices::Notices;
use crate::ui::reactive::text;
use crate::ui::scoreboard::{figures, head_to_heads};
use crate::ui::widgets::{Art, Button, Card, Group, Line, Link, Live, When};

/// How many sets of rules the filter offers, and how many get a card when it is off.
const RULES_OFFERED: usize = 200;
const RULES_SHOWN: usize = 6;
const RECENT_GAMES: usize = 20;

#[component]
pub fn RecordsPage() -> AnyView {
    let app = use_app();
    let (archive, loaded) = (app.library.archive, app.library.loaded);
    app.library.load_in_slices();
    let total = move || archive.read().games().len();
    view! {
        <div class="page" data-games=text(move || if loaded.get() { total().to_string() } else { String::new() }).if_any()>
            <Notices />
            <When is=move || !loaded.get()>
                <Line class="card" says="Fetching your games…" />
            </When>
            <When is=move || loaded.get() && total() == 0>
                <Card title="No games yet" class="welcome">
                    <Art name="sasquatch-waits" class="host" />
                    <Line says="Finish a game in Play and it will be here. Sasquatch is waiting." />
                    <Link class="button primary" to="#/play" label="Play a game" />
                </Card>
            </When>
            <When is=move || loaded.get() && total() != 0>
                <Results />
            </When>
            <When is=move || loaded.get()>
                <BackupCard />
            </When>
        </div>
    }
    .into_any()
}

#[component]
fn Results() -> AnyView {
    let app = use_app();
    let archive = app.library.archive;
    let rules = move || archive.read().recent_rules(RULES_OFFERED);
    let (filter, listed) = (RwSignal::new(None::<Position>), RwSignal::new(RECENT_GAMES));
    let choose = move |change| {
        let index = event_target_value(&change).parse().unwrap_or(usize::MAX);
        filter.set(rules().get(index).cloned());
        listed.set(RECENT_GAMES);
    };
    let options = move || {
        let option = |value: String, name: String, chosen: bool| {
            view! { <option value=value selected=chosen>{name}</option> }.into_any()
        };
        let mut options = vec![option("all".to_owned(), "All games".to_owned(), false)];
        for (index, start) in rules().iter().enumerate() {
            options.push(option(index.to_string(), title(start), filter.read_untracked().as_ref() == Some(start)));
        }
        options
    };
    let cards = move || {
        let shown = filter.get().map_or_else(|| archive.read().recent_rules(RULES_SHOWN), |chosen| vec![chosen]);
        shown.iter().map(|start| rules_card(&archive.read(), start)).collect::<Vec<_>>()
    };
    let games = move || archive.read().filtered(filter.read().as_ref());
    let rows =
        move || games().into_iter().rev().take(listed.get()).map(|record| game_row(app, record)).collect::<Vec<_>>();
    view! {
        <Card title="Records" class="filter">
            <label for="rules">"Show"</label>
            <select id="rules" on:change=choose>
                <Live>{options()}</Live>
            </select>
        </Card>
        <Live>{cards()}</Live>
        <When is=move || filter.read().is_none() && rules().get(RULES_SHOWN).is_some()>
            <Line class="note" says="These are the rules that you played last. Choose any others under “Show”." />
        </When>
        <Card title="Past games">
            <Line class="note" says=move || counted(games().len() as u64, "game") />
            <ol class="games">
                <Live>{rows()}</Live>
            </ol>
            <When is=move || listed.get() < games().len()>
                <Button label="Show more" on_press=move |()| *listed.write() += 5 * RECENT_GAMES />
            </When>
        </Card>
    }
    .into_any()
}

fn rules_card(archive: &Archive, start: &Position) -> AnyView {
    let mut rows = Vec::new();
    for &level in Level::ALL {
        let (score, streaks) = (archive.score(start, Pairing::Level(level)), archive.streaks(start, level));
        let rate = if score.games() == 0 { "–".to_owned() } else { format!("{}%", score.win_rate()) };
        let counts = [score.wins[0], score.wins[1], score.assisted[0], streaks.current, streaks.best];
        let mut cells = counts.iter().map(u64::to_string).collect::<Vec<_>>();
        cells.insert(3, rate);
        rows.push((level.name().to_owned(), cells));
    }
    let mut games = archive.filtered(Some(start));
    games.retain(|record| record.played.terms.versus.level().is_some());
    let mut parts = Vec::new();
    if !games.is_empty() {
        parts.push(figures(&["Level", "Wins", "Losses", "Assisted wins", "Win rate", "Streak", "Best streak"], rows));
        parts.push(recent_form(&games[games.len().saturating_sub(RECENT_GAMES)..]));
    }
    parts.push(head_to_heads(&archive.head_to_heads(start)));
    let title = title(start);
    view! { <Card title class="totals">{parts}</Card> }.into_any()
}

/// The class and the words for a game's result.
fn result(played: &Played) -> (&'static str, String) {
    let (class, words) = match (played.terms.versus.level(), played.winner().unwrap_or(Side::One)) {
        (None, winner) => ("pair", format!("{} beat {}", played.name(winner), played.name(winner.other()))),
        (Some(level), Side::One) => {
            (if played.assisted { "helped" } else { "win" }, format!("Won against {}", level.name()))
        }
        (Some(level), Side::Two) => ("loss", format!("Lost to {}", level.name())),
    };
    (class, if played.assisted { words + " (assisted)" } else { words })
}

/// Wins rise above a line and losses hang below it, oldest first.
fn recent_form(games: &[Arc<Record>]) -> AnyView {
    let results: Vec<_> = games.iter().map(|record| result(&record.played)).collect();
    let bars: String = results.iter().map(|(class, _)| format!("<i class='{class}'></i>")).collect();
    let words: Vec<_> = results.into_iter().map(|(_, words)| words).collect();
    view! {
        <Line class="note" says="Recent form, oldest first: wins up, losses down" />
        <div class="form" role="img" aria-label=words.join(", ") inner_html=bars></div>
    }
    .into_any()
}

fn game_row(app: &'static App, record: Arc<Record>) -> AnyView {
    let (class, words) = result(&record.played);
    let details = format!("{} · {}", title(record.played.game.setup().start()), clock::write_time(record.finished));
    let name = format!("Review: {words}, {details}");
    let open = move |()| {
        app.act(PlayAction::OpenRecord(record.played.clone()));
        address::go("#/play");
    };
    view! {
        <li class=class>
            <Group class="about">
                <Line says=words />
                <Line class="note" says=details />
            </Group>
            <Button label="Review" name on_press=open />
        </li>
    }
    .into_any()
}
