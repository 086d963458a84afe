//! Its `data-` attributes are the page contract in `docs/links.md`.

use leptos::html;
use leptos::prelude::*;

use crate::engine::Scoresheet;
use crate::engine::game::Position;
use crate::features::checker::{Checker, Line, Report, Wrong, text};
use crate::platform::browser::page;
use crate::platform::text::{isolated, t};
use crate::route::Route;
use crate::widgets::{Folded, LinkButton};

#[component]
pub fn Results(checker: Checker) -> impl IntoView {
    let score = move || when_done(checker, text::score);
    view! {
        <p role="status" class="unseen">
            {score}
        </p>
        {move || when_done(checker, |report| summary(report, &checker.start.read_untracked()))}
        {move || {
            when_done(checker, |report| report.wrong.len())
                .filter(|&count| count > 0)
                .map(|count| view! { <WrongLines checker count /> })
        }}
        {move || {
            when_done(checker, |report| report.unread.len())
                .filter(|&count| count > 0)
                .map(|count| view! { <UnreadLines checker count /> })
        }}
    }
}

fn when_done<T>(checker: Checker, read: impl FnOnce(&Report) -> T) -> Option<T> {
    checker.with(|checking| checking.is_done().then(|| read(&checking.report))).flatten()
}

fn summary(report: &Report, start: &Position) -> impl IntoView + use<> {
    let card = NodeRef::<html::Div>::new();
    card.on_load(|card| page::reveal(&card));
    let (has_wrong, is_all_right) = (!report.wrong.is_empty(), report.right > 0 && report.unread.is_empty());
    let causes = report.causes.iter().map(|cause| view! { <p>{text::cause(cause, &start.rules)}</p> }).collect_view();
    let unread = (!report.unread.is_empty()).then(|| t!("check-unread", count = report.unread.len()));
    let passed_over = (report.passed_over > 0).then(|| t!("check-passed-over", count = report.passed_over));
    let first = report.first.as_ref().map(|(line, answer)| {
        view! {
            <h3>{t!("check-first-line")}</h3>
            <div>
                <Quote line=line.clone() />
                <p>{text::read_as(answer)}</p>
            </div>
        }
    });
    view! {
        <div
            class="judgement stack"
            class:has-wrong=has_wrong
            class:all-right=is_all_right && !has_wrong
            node_ref=card
            data-checked=report.checked()
            data-wrong=report.wrong.len()
        >
            <p class="lead">{text::score(report)}</p>
            {causes}
            <p>{unread}</p>
        </div>
        {first}
        <p class="note">{passed_over}</p>
    }
}

#[component]
fn WrongLines(checker: Checker, count: usize) -> impl IntoView {
    let row = move |Wrong { line, piles, mistake }: Wrong| {
        let position = Position { piles, rules: checker.start.get_untracked().rules };
        let (heading, reason) = (text::piles(&position.piles), text::reason(&position, &mistake));
        // Where there is no game to play, the solver can still say why.
        let (to, label) = match Scoresheet::starting_at(&position).filter(|_| !position.is_over()) {
            Some(sheet) => (Some(Route::Play(Some(sheet))), t!("solver-play")),
            None => {
                (Position::new(position.piles, position.rules).ok().map(Some).map(Route::Solver), t!("check-in-solver"))
            }
        };
        view! {
            <li class="loss">
                <div class="about">
                    <p>{heading}</p>
                    <Quote line />
                    <p>{reason}</p>
                </div>
                {to.map(|to| view! { <LinkButton to>{label}</LinkButton> })}
            </li>
        }
    };
    let smallest =
        move |shown| when_done(checker, |report| report.wrong.values().take(shown).cloned().collect::<Vec<_>>());
    view! {
        <h3>{t!("check-wrong-lines")}</h3>
        <Folded length=count let:shown>
            {move || smallest(shown.get()).into_iter().flatten().map(row).collect_view()}
        </Folded>
    }
}

#[component]
fn UnreadLines(checker: Checker, count: usize) -> impl IntoView {
    let row = move |(line, fault)| {
        view! {
            <li>
                <div class="about">
                    <Quote line />
                    <p>{text::fault(&fault, checker.start.read_untracked().piles.len())}</p>
                </div>
            </li>
        }
    };
    let first = move |shown| when_done(checker, |report| report.unread.iter().take(shown).cloned().collect::<Vec<_>>());
    view! {
        <h3>{t!("check-unread-lines")}</h3>
        <Folded length=count let:shown>
            {move || first(shown.get()).into_iter().flatten().map(row).collect_view()}
        </Folded>
    }
}

#[component]
fn Quote(line: Line) -> impl IntoView {
    view! { <p class="quote">{text::line(&line)} " " <code translate="no">{isolated(&line.start)}</code></p> }
}
