//! What an import has to say.

use super::{ImportError, ImportReport, Part};
use crate::platform::store::FormatError;
use crate::platform::text::{paragraph, t};
use crate::route::LinkError;
use crate::table::text::errors;

fn format_error(error: &FormatError) -> String {
    match error {
        FormatError::Newer(version) => t!("format-newer", version = version.to_string()),
        FormatError::CutOff => t!("format-cut-off"),
        FormatError::BrokenJson { line } => t!("format-broken", line = line.to_string()),
        FormatError::BadField(field) => t!("format-bad-field", field = errors::quoted(field)),
        FormatError::BadWord { field, word } => t!("format-bad-word", field = *field, word = errors::quoted(word)),
        FormatError::BadGame(reason) => errors::unplayable(reason),
        FormatError::BadToken(why) => errors::link(&LinkError::BadToken(*why)),
        FormatError::BadName(error) => errors::name(*error),
        FormatError::BadId => t!("format-bad-id"),
        FormatError::BadTime => t!("format-bad-time"),
        FormatError::NotFinished => t!("format-not-finished"),
    }
}

pub fn import_error(error: &ImportError) -> String {
    match error {
        ImportError::CannotOpen => t!("file-cannot-open"),
        ImportError::TooLarge => t!("file-too-large"),
        ImportError::Empty => t!("file-empty"),
        ImportError::NotText => t!("file-not-text"),
        ImportError::NotJson => t!("file-not-json"),
        ImportError::NotOurs => t!("file-not-ours"),
        ImportError::Format(error) => t!("file-unreadable", reason = format_error(error)),
    }
}

pub fn import_report(report: &ImportReport) -> String {
    let counts = [
        t!("imported-games", count = report.count(Part::Record, |added| added.news)),
        t!("imported-known", count = report.count(Part::Record, |added| added.known)),
        t!("imported-unreadable", count = report.unreadable),
    ];
    let news = |part| Some(report.count(part, |added| added.news)).filter(|&count| count > 0);
    let details = [
        report.first_skipped.as_ref().map(|(part, number, why)| skipped(*part, *number, format_error(why))),
        news(Part::Progress).or(news(Part::Challenge)).map(|_| t!("imported-progress")),
        news(Part::Strip).map(|count| t!("imported-strips", count = count)),
        news(Part::Daily).map(|count| t!("imported-days", count = count)),
        news(Part::Puzzles).map(|_| t!("imported-puzzles")),
        news(Part::GameByLink).map(|count| t!("imported-by-link", count = count)),
        news(Part::Machine).map(|count| t!("imported-machines", count = count)),
        news(Part::SetWork).map(|_| t!("imported-set-work")),
        news(Part::HandIn).map(|count| t!("imported-hand-ins", count = count)),
        news(Part::Game).map(|count| t!("imported-unfinished", count = count)),
        news(Part::Settings).map(|_| t!("imported-settings")),
    ];
    paragraph(counts.into_iter().chain(details.into_iter().flatten()))
}

/// What is not saved of a file, if anything.
pub fn import_failure(report: &ImportReport, is_blocked: bool) -> Option<String> {
    let games = report.count(Part::Record, |added| added.refused);
    let others = report.added.iter().map(|(_, added)| added.refused).sum::<usize>() - games;
    let sentences = [
        Some(if is_blocked { t!("imported-storage-blocked") } else { t!("imported-storage-full") }),
        (games > 0).then(|| t!("imported-refused", count = games)),
        (others > 0).then(|| t!("imported-others-unsaved", count = others)),
        Some(t!("imported-keep-the-file")),
    ];
    (is_blocked || games + others > 0).then(|| paragraph(sentences.into_iter().flatten()))
}

fn skipped(part: Part, number: usize, reason: String) -> String {
    match part {
        Part::Record => t!("skipped-game", number = number, reason = reason),
        Part::Progress => t!("skipped-progress", reason = reason),
        Part::Challenge => t!("skipped-lesson", reason = reason),
        Part::Strip => t!("skipped-strip", reason = reason),
        Part::Daily => t!("skipped-daily", reason = reason),
        Part::Puzzles => t!("skipped-puzzles", reason = reason),
        Part::GameByLink => t!("skipped-by-link", reason = reason),
        Part::Machine => t!("skipped-machine", reason = reason),
        Part::SetWork | Part::HandIn => t!("skipped-set-work", reason = reason),
        Part::Settings => t!("skipped-settings", reason = reason),
        Part::Game => t!("skipped-unfinished", reason = reason),
    }
}
