use super::Daily;
use crate::engine::Standing;
use crate::engine::game::Side;
use crate::platform::text::{date, paragraph, t};
use crate::table::text::status;

pub fn title(daily: &Daily) -> String {
    let date = date(daily.date);
    if daily.is_practice { t!("daily-practice-title", date = date) } else { t!("daily-title", date = date) }
}

fn streak(days: u64) -> Option<String> {
    (days > 0).then(|| t!("daily-streak", count = days))
}

pub fn standing(daily: &Daily, days: u64, is_late: bool) -> String {
    let tries = match (daily.is_won, daily.tries) {
        (true, tries) => t!("daily-won", count = tries),
        (false, 0) => t!("daily-task"),
        (false, tries) => t!("daily-tries", count = tries),
    };
    let streak = if daily.is_practice { Some(t!("daily-practice")) } else { streak(days) };
    let late = is_late.then(|| t!("daily-counts-for", date = date(daily.date)));
    paragraph([tries].into_iter().chain(late.or(streak)))
}

pub fn moral(daily: &Daily, is_late: bool) -> String {
    match (daily.table.sheet.winner(), daily.table.standing) {
        _ if is_late => status::moral(&daily.table),
        (Some(Side::One), _) if daily.is_won && !daily.is_practice => t!("daily-come-back"),
        (Some(Side::One), Standing::Practice) => t!("daily-now-from-the-start"),
        _ => status::moral(&daily.table),
    }
}

/// It tells how it went, and nothing of the puzzle.
pub fn result(daily: &Daily, days: u64) -> String {
    paragraph([t!("daily-result", date = date(daily.date), count = daily.tries)].into_iter().chain(streak(days)))
}
