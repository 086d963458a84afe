use super::{Arrival, GameByLink, LinkStatus};
use crate::engine::Scoresheet;
use crate::platform::text::{move_number, t};
use crate::table::text::{names, status};

pub fn title(sheet: &Scoresheet) -> String {
    let (friend, name) = names::friend(sheet);
    t!("by-link-title", friend = friend, name = name)
}

/// A line of the list.
pub fn line(game: &GameByLink) -> String {
    let (friend, name) = names::friend(&game.sheet);
    match game.status() {
        LinkStatus::OwnMove => t!("by-link-own-move", friend = friend, name = name),
        LinkStatus::Unsent => t!("by-link-unsent", friend = friend, name = name),
        LinkStatus::Waiting | LinkStatus::Over => status::waiting(&game.sheet),
    }
}

pub fn what_next(game: &GameByLink) -> String {
    match game.status() {
        LinkStatus::OwnMove => t!("by-link-next-move"),
        LinkStatus::Unsent if game.sheet.game.is_over() => t!("by-link-next-send-result"),
        LinkStatus::Unsent => t!("by-link-next-send"),
        LinkStatus::Waiting => t!("by-link-next-wait"),
        LinkStatus::Over => t!("by-link-next-nothing"),
    }
}

pub fn odd_link(arrival: Arrival) -> String {
    match arrival {
        Arrival::Old => t!("by-link-old-link"),
        Arrival::OwnMovesFromElsewhere => t!("by-link-moves-from-elsewhere"),
        Arrival::Differs(Some(number)) => t!("by-link-differs-at", number = move_number(number)),
        Arrival::Differs(None) => t!("by-link-differs"),
        Arrival::NothingNew | Arrival::TheirMove => String::new(),
    }
}
