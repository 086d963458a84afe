//! Games played by link.

use super::status::move_number;
use super::{names, t};
use crate::model::{Arrival, AwayGame, AwayStatus, Name, Scoresheet};

/// The placeholders `$friend` and `$name`.
fn friend(sheet: &Scoresheet) -> (&'static str, String) {
    let name = sheet.name(sheet.options.own_side.other());
    (if name == Name::Friend { "unnamed" } else { "named" }, names::player(&name))
}

pub fn title(sheet: &Scoresheet) -> String {
    let (friend, name) = friend(sheet);
    t!("away-title", friend = friend, name = name)
}

pub fn waiting(sheet: &Scoresheet) -> String {
    let (friend, name) = friend(sheet);
    t!("away-waiting", friend = friend, name = name)
}

/// A line of the list.
pub fn status(game: &AwayGame) -> String {
    let (friend, name) = friend(&game.sheet);
    match game.status() {
        AwayStatus::OwnMove => t!("away-own-move", friend = friend, name = name),
        AwayStatus::Unsent => t!("away-unsent", friend = friend, name = name),
        AwayStatus::Waiting | AwayStatus::Over => waiting(&game.sheet),
    }
}

pub fn what_next(game: &AwayGame) -> String {
    match game.status() {
        AwayStatus::OwnMove => t!("away-next-move"),
        AwayStatus::Unsent if game.sheet.game.is_over() => t!("away-next-send-result"),
        AwayStatus::Unsent => t!("away-next-send"),
        AwayStatus::Waiting => t!("away-next-wait"),
        AwayStatus::Over => t!("away-next-nothing"),
    }
}

pub fn odd_link(arrival: Arrival) -> String {
    match arrival {
        Arrival::Old => t!("away-old-link"),
        Arrival::OwnMovesFromElsewhere => t!("away-moves-from-elsewhere"),
        Arrival::Differs(Some(number)) => t!("away-differs-at", number = move_number(number)),
        Arrival::Differs(None) => t!("away-differs"),
        Arrival::NothingNew | Arrival::TheirMove => String::new(),
    }
}

pub fn result(sheet: &Scoresheet) -> String {
    let (friend, name) = friend(sheet);
    if sheet.winner() == Some(sheet.options.own_side) {
        t!("away-won", friend = friend, name = name)
    } else {
        t!("away-lost", friend = friend, name = name)
    }
}
