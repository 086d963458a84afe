use crate::testing::app::*;
use crate::testing::{Tab, take};

/// A copy of the game that ends in another release must get the same record, or an import would count it twice.
#[test]
fn the_id_of_a_record_is_for_good() {
    let features = visit(load_all(&Tab::default()), "#/play?piles=2&vs=away");
    let id = features.app.store.read().all::<super::GameByLink>()[0].id;
    features.correspondence.change(id, |game| game.play(take(2)));
    assert_eq!(games(features.app)[0].id, format!("away-{id}"));
}
