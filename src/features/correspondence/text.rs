use super::{Arrival, GameByLink, LinkStatus};
use crate::engine::Scoresheet;
use crate::platform::text::{move_number, paragraph, t};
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
        LinkStatus::Waiting => status::waiting(&game.sheet),
        LinkStatus::Over => what_next(game),
    }
}

pub fn what_next(game: &GameByLink) -> String {
    match game.status() {
        _ if game.asks_for_side() => t!("by-link-next-say-side"),
        LinkStatus::OwnMove => t!("by-link-next-move"),
        LinkStatus::Unsent if game.sheet.game.is_over() => t!("by-link-next-send-result"),
        LinkStatus::Unsent => t!("by-link-next-send"),
        LinkStatus::Waiting => t!("by-link-next-wait"),
        LinkStatus::Over => t!("by-link-next-nothing"),
    }
}

/// What goes before the link, as the friend will read it.
pub fn message(game: &GameByLink) -> String {
    let mut theirs = game.sheet.clone();
    let (sender, name) = (theirs.options.own_side, game.own_name());
    theirs.names[sender.index()] = if name.is_empty() { t!("by-link-your-friend") } else { name.to_owned() };
    theirs.options.own_side = sender.other();
    let news = match status::last_move(&theirs, &theirs.game) {
        _ if theirs.game.is_over() => paragraph([status::last_deed(&theirs), status::outcome(&theirs)]),
        Some(played) => paragraph([played, t!("by-link-your-move")]),
        None => {
            paragraph([t!("by-link-invites", name = names::subject(&theirs.name(sender))), t!("by-link-your-move")])
        }
    };
    t!("by-link-message", news = news)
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
