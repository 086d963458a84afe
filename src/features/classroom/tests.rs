use leptos::prelude::*;

use super::lesson_plans::PLANS;
use crate::platform::text::{Words, t};
use crate::player::Notice;
use crate::route::{Link, Route};
use crate::testing::app::*;
use crate::testing::{Tab, sample};

#[test]
fn hand_ins_with_different_names_never_replace_each_other() {
    let features = load_all(&Tab::default());
    features.classroom.collect(vec![hand_in(7, "Zoë"), hand_in(7, "Sam"), hand_in(7, "SAM"), hand_in(8, "Sam")]);
    assert_eq!(pupils(features), ["Sam", "Sam", "Zoë"]);
}

#[test]
fn a_paste_reports_what_was_stored() {
    let tab = Tab::default();
    let features = load_all(&tab);
    tab.shared.fill(5_000);
    let added = features.classroom.collect((0..100).map(|id| hand_in(id, "Sam")).collect());
    assert!(added.news > 0 && added.refused > 0 && added.news + added.refused == 100);
    assert_eq!([pupils(features).len(), pupils(load_all(&tab)).len()], [added.news; 2]);
    let link = sample!("v1-additions/hand-in-link.txt");
    assert!(matches!(features.follow_link(Link::parse(link)), Route::Class(Some(_))));
    assert_eq!(features.app.notice.get(), Some(Notice::Other(Words::new(|| t!("class-opened-unsaved", name = "Zoë")))));
}

#[test]
fn set_work_has_hints_as_its_link_says_whatever_was_played_before() {
    let tab = Tab::default();
    let features = visit(load_all(&tab), "#/play?hints=off");
    play(features.app, &[1]);
    visit(features, "#/learn?set=tiny");
    let has_hints = |page| !visit(load_all(&tab.beside()), page).app.has_hints_off();
    assert!(has_hints("#/learn?set=tiny") && !visit(features, "#/learn?set=tiny&hints=on").app.has_hints_off());
    assert!(
        !has_hints("#/learn?set=tiny&hints=off") && !has_hints("#/learn?set=tiny") && has_hints("#/learn?set=finale")
    );
}

#[test]
fn every_lesson_lasts_30_minutes_and_its_links_work() {
    for plan in PLANS {
        assert_eq!(plan.steps.iter().map(|step| step.minutes).sum::<u64>(), 30);
        plan.steps
            .iter()
            .for_each(|step| assert_eq!(visit(load_all(&Tab::default()), step.link).app.notice.get(), None));
    }
}
