use leptos::prelude::*;

use crate::records::Award;
use crate::study::{CHALLENGES, Challenge};
use crate::ui::app::use_app;
use crate::ui::notices::Notices;
use crate::ui::widgets::{Art, Card, Group, Line, Link, Live};

#[component]
pub fn LadderPage() -> AnyView {
    let progress = use_app().progress;
    let award = move |challenge: &Challenge| progress.read().award(challenge.id);
    let next = move || CHALLENGES.iter().find(|challenge| award(challenge).is_none());
    let won = move || CHALLENGES.iter().filter(|challenge| award(challenge).is_some()).count();
    let invitation = move || match (won(), next()) {
        (0, _) => "Sasquatch never slips, but he can be beaten. Find out how, one small puzzle at a time.".to_owned(),
        (_, None) => "You have won every challenge. Sasquatch is off to sulk in the woods.".to_owned(),
        (won, _) => format!("You have won {won} of {} challenges.", CHALLENGES.len()),
    };
    let rungs = move || CHALLENGES.iter().map(|challenge| rung(challenge, award(challenge))).collect::<Vec<_>>();
    view! {
        <Group class="page">
            <Notices />
            <Card title="Learn to win" class="welcome">
                <Art name=move || format!("sasquatch-{}", if next().is_some() { "waits" } else { "sulks" }) class="host" />
                <Line says=invitation />
                <Link
                    class="button primary"
                    to=move || next().map_or("#/play".to_owned(), address)
                    label=move || match next() {
                        Some(next) => format!("{}: {}", if won() == 0 { "Start" } else { "Next" }, next.title),
                        None => "Go and beat Hard".to_owned(),
                    }
                />
            </Card>
            <ol class="ladder">
                <Live>{rungs()}</Live>
            </ol>
            <Card title="The number strip">
                <Line says="Stuck? Mark which piles win and which lose, and watch a pattern appear." />
                <Link class="button" to="#/learn/strip" label="Open the number strip" />
            </Card>
        </Group>
    }
    .into_any()
}

pub(super) fn address(challenge: &Challenge) -> String {
    format!("#/learn/{}", challenge.id)
}

fn rung(challenge: &'static Challenge, award: Option<Award>) -> AnyView {
    let (class, art, result) = match award {
        None => ("rung", "gem-ghost", ""),
        Some(Award::WithHelp) => ("rung helped", "gem-2", "Won with help"),
        Some(Award::Alone) => ("rung alone", "gem-0", "Won on your own"),
    };
    view! {
        <li class=class>
            <Art name=art class="trophy" />
            <Link to=address(challenge) label=format!("{}. {}", challenge.number(), challenge.title) />
            <Line class="result" says=result />
            <Line class="note" says=if award.is_some() { challenge.idea } else { challenge.question } />
        </li>
    }
    .into_any()
}
