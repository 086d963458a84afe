use super::{Arrival, GameByLink, LinkStatus};
use crate::engine::Scoresheet;
use crate::platform::text::{move_number, t};
use crate::table::text::{names, status};

pub fn title(sheet: &Scoresheet) -> String {
    let (friend, name) = names::friend(sheet);
    t!("away-title", friend = friend, name = name)
}

/// A line of the list.
pub fn line(game: &GameByLink) -> String {
    let (friend, name) = names::friend(&game.sheet);
    match game.status() {
        LinkStatus::OwnMove => t!("away-own-move", friend = friend, name = name),
        LinkStatus::Unsent => t!("away-unsent", friend = friend, name = name),
        LinkStatus::Waiting | LinkStatus::Over => status::waiting(&game.sheet),
    }
}

pub fn what_next(game: &GameByLink) -> String {
    match game.status() {
        LinkStatus::OwnMove => t!("away-next-move"),
        LinkStatus::Unsent if game.sheet.game.is_over() => t!("away-next-send-result"),
        LinkStatus::Unsent => t!("away-next-send"),
        LinkStatus::Waiting => t!("away-next-wait"),
        LinkStatus::Over => t!("away-next-nothing"),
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
