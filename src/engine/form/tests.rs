use super::edit::Edit;
use super::reading::Problem;
use super::{Draft, Field};
use crate::engine::game::notation::NotationError;
use crate::engine::game::{Ending, Preset};
use crate::engine::table::First;
use crate::testing::table_of;

fn form_after(query: &str, edit: Edit) -> Draft {
    let mut form = table_of(query).form();
    form.edit(edit);
    form
}

#[test]
fn sticks_has_its_own_sizes_but_a_link_does_not() {
    let sticks = form_after("piles=10&look=sticks&last=loses", Edit::Type(Field::Piles, "5".into()));
    assert_eq!(sticks.game(), Err(vec![Problem::Piles(NotationError::TooFew("5".into(), 10..=100))]));
    assert!(table_of("piles=5&look=sticks&last=loses").form().game().is_ok());
}

#[test]
fn the_most_to_take_can_be_typed_as_the_sign_has_it() {
    for (text, most) in [("1-5", Some(5)), ("1 to 5", Some(5)), ("1 or 2", Some(2)), ("٥", Some(5)), ("2-5", None)] {
        let sheet = form_after("piles=23", Edit::Type(Field::Takes, text.into())).game().ok();
        assert_eq!(sheet.and_then(|sheet| sheet.game.start().subtraction()?.rules.takes.maximum()), most);
    }
}

#[test]
fn a_preset_is_named_only_while_its_rules_hold() {
    let preset_after = |query, edit| form_after(query, edit).preset.map(|preset| preset.id);
    let size = |text: &str| Edit::Type(Field::Piles, text.into());
    assert_eq!(preset_after("piles=7&take=1-2", size("8")), None);
    assert_eq!(preset_after("piles=23", size("21")), Some("gemstones"));
    assert_eq!(preset_after("piles=20&look=sticks&last=loses", Edit::Ending(Ending::LastWins)), None);
    assert_eq!(preset_after("piles=20&look=sticks", Edit::Ending(Ending::LastLoses)), Some("sticks"));
}

#[test]
fn a_preset_brings_its_own_start_and_keeps_the_opponent_and_the_match() {
    for preset in Preset::ALL.iter() {
        for first in ["1", "2", "random"] {
            let form = form_after(&format!("piles=1&vs=medium&match=3&first={first}"), Edit::Preset(preset));
            assert_eq!((form.preset, form.game().unwrap().game.setup()), (Some(preset), &preset.setup()));
            assert_eq!((form.first, form.first_to), (First::Side(preset.setup().first()), Some(3)));
            assert_eq!(form.opponent, table_of("vs=medium").sheet.options.opponent);
        }
    }
}
