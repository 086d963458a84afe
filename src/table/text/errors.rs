//! Refusals and warnings, each with its cause.

use crate::engine::game::notation::{NotationError, excerpt};
use crate::engine::game::{BadGame, MAX_AMOUNT, MAX_PILE, MAX_PILES, MoveError, SetupError, TakesError};
use crate::engine::{Field, MAX_NAME, NameError, Problem};
use crate::platform::link_token::TokenError;
use crate::platform::store::SaveError;
use crate::platform::text::{LANGUAGES, isolated, move_number, number, one_of, t};
use crate::player::Notice;
use crate::route::{BadValue, Clash, LinkError};
use crate::table::wording;

pub fn quoted(typed: &str) -> String {
    isolated(&excerpt(typed))
}

pub fn illegal_move(error: &MoveError) -> String {
    match error {
        MoveError::GameOver => t!("move-game-over"),
        MoveError::NoSuchPile => t!("move-no-such-pile"),
        MoveError::Nothing => t!("move-nothing"),
        MoveError::NotAllowed { amount, takes } => {
            t!("move-not-allowed", amount = number(*amount), amounts = wording(takes).short_rule())
        }
        MoveError::NotEnough { amount, left } => t!("move-not-enough", amount = number(*amount), left = number(*left)),
        MoveError::OverLimit { amount, most } => t!("move-over-limit", amount = number(*amount), most = number(*most)),
        MoveError::OnePileOnly => t!("move-one-pile-only"),
        MoveError::WholePileAtOnce { most } => t!("move-whole-pile", most = number(*most)),
        MoveError::MoreThanDouble { amount, last } => {
            t!("move-more-than-double", amount = number(*amount), last = number(*last), most = number(2 * last))
        }
    }
}

pub fn notation(error: &NotationError) -> String {
    match error {
        NotationError::Empty(range) => t!("number-empty", least = *range.start(), most = number(*range.end())),
        NotationError::NotWhole(text, range) => {
            t!("number-not-whole", text = quoted(text), least = *range.start(), most = number(*range.end()))
        }
        NotationError::TooFew(text, range) => {
            t!("number-too-few", text = quoted(text), least = *range.start(), most = number(*range.end()))
        }
        NotationError::TooMany(text, range) => {
            t!("number-too-many", text = quoted(text), least = *range.start(), most = number(*range.end()))
        }
        NotationError::TooManyPiles(count) => t!("too-many-piles", count = *count, most = MAX_PILES),
        NotationError::Ambiguous(text) => t!("number-ambiguous", text = quoted(text)),
        NotationError::BadRange(text) => t!("bad-range", text = quoted(text)),
        NotationError::BadMove(text) => t!("bad-move", text = quoted(text)),
        NotationError::Takes(TakesError::Empty) => t!("no-amounts"),
        NotationError::Takes(TakesError::OutOfRange(amount)) => {
            t!("amount-out-of-range", amount = number(*amount), most = MAX_AMOUNT)
        }
    }
}

fn start(error: SetupError) -> String {
    match error {
        SetupError::PileCount(count) => t!("bad-pile-count", count = count, most = MAX_PILES),
        SetupError::PileSize(size) => t!("bad-pile-size", size = number(size), most = MAX_PILE),
        SetupError::NoFirstMove(amount) => t!("no-first-move", amount = amount),
        SetupError::TooLargeToSolve { most } => t!("no-period-for-pile", most = most),
        SetupError::Misfit { game, why } => wording(&game.setup().rules().takes).misfit(why),
    }
}

pub fn name(error: NameError) -> String {
    match error {
        NameError::TooLong => t!("name-too-long", most = MAX_NAME),
        NameError::Same => t!("names-same"),
    }
}

pub fn problem(problem: Problem) -> (Field, String) {
    let words = match &problem {
        Problem::Piles(error) | Problem::Takes(error) | Problem::LastAmount(error) => notation(error),
        Problem::Start(error) => start(*error),
    };
    (problem.field(), words)
}

pub fn unplayable(reason: &BadGame) -> String {
    match reason {
        BadGame::Notation(error) => notation(error),
        BadGame::Start(error) => start(*error),
        BadGame::Replay(error) => {
            t!("move-cannot-be-played", number = move_number(error.number), reason = illegal_move(&error.reason))
        }
        BadGame::Move(error) => illegal_move(error),
    }
}

fn bad_value(reason: &BadValue) -> String {
    match reason {
        BadValue::NotOneOf(words) => t!("link-use-one-of", words = one_of(words.iter().map(ToString::to_string))),
        BadValue::NotADate => t!("link-not-a-date"),
        BadValue::NotSubtraction => t!("link-not-subtraction"),
        BadValue::Game(why) => unplayable(why),
        BadValue::Other(words) => words.say(),
    }
}

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::TooLong => t!("link-too-long"),
        LinkError::NoSuchPage(page) => t!("link-no-such-page", page = quoted(page)),
        LinkError::BadToken(TokenError::CutShort) => t!("link-cut-short"),
        LinkError::BadToken(TokenError::Damaged) => t!("link-damaged"),
        LinkError::BadToken(TokenError::Unknown) => t!("link-unknown-format"),
        LinkError::BadToken(TokenError::FalseWin) => t!("link-false-win"),
        LinkError::Clash(Clash::MatchAndSolo) => t!("link-match-and-solo"),
        LinkError::Clash(Clash::MatchAndAway) => t!("link-match-and-away"),
        LinkError::Clash(Clash::MatchAndMoves) => t!("link-match-and-moves"),
        LinkError::Clash(Clash::AwayAndMoves) => t!("link-away-and-moves"),
        LinkError::NoSuchLanguage(tag) => t!(
            "link-no-such-language",
            language = quoted(tag),
            codes = one_of(LANGUAGES.iter().map(|language| language.code.to_owned()))
        ),
        LinkError::Repeated(key) => t!("link-repeated", key = *key),
        LinkError::BadValue { key, value, reason } => {
            t!("link-bad-value", key = *key, value = quoted(value), reason = bad_value(reason))
        }
    }
}

pub fn save(error: SaveError) -> String {
    match error {
        SaveError::Blocked => t!("storage-blocked"),
        SaveError::Full => t!("storage-full"),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::BadLink(error, _) => link(error),
        Notice::Done(words) | Notice::Other(words) => words.say(),
        Notice::GameGone => t!("game-gone"),
        Notice::LanguageUnavailable(language) => t!("language-unavailable", language = language.name),
        Notice::UnreadableGame => t!("unreadable-game"),
        Notice::DownloadInDoubt(_) => t!("file-not-saved"),
    }
}
