//! The words that programs print, in the languages of the page. No catalogue holds them: a program need not speak its
//! reader's language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Token;
use crate::engine::game::notation::parse_moves;
use crate::engine::game::{MAX_PILES, Source};
use crate::engine::solver::Outcome;

const WORDS: &[(Token, &str)] = &[
    (Token::Truth(true), "true t yes y wahr ja vrai oui verdadero sí"),
    (Token::Truth(false), "false f no falsch nein faux non falso"),
    (
        Token::Verdict(Outcome::Win),
        "win wins winning won w gewinnt gewonnen gewinn gana ganadora gagne gagnant gagnante",
    ),
    (
        Token::Verdict(Outcome::Loss),
        "lose loses losing lost loss loose l verliert verloren verlust pierde perdedora perd perdant perdante",
    ),
    (Token::Not, "not cannot can't can’t never isn't isn’t second 2nd opponent nicht"),
    (
        Token::Take,
        "take takes took taking remove removes pick picks move amount nimm nimmt zug quita jugada prends prend coup",
    ),
    (Token::Moves, "moves"),
    (Token::Nothing, "none null nil nothing"),
    (
        Token::Pile,
        "pile piles heap heaps row rows size sizes position state n x number count input stone stones gem gems stick \
         sticks marbles coins matches pieces haufen größe montón tamaño tas taille",
    ),
    (Token::Both, "both each beiden ambos cada chaque"),
    (Token::Or, "or oder ou"),
    (Token::Leaving, "leaving leaves leave"),
    (
        Token::Filler,
        "is it its this that an the of for from and with away left you i we player first 1st current mover next can will \
         should always best perfect play force forced so result ist von es del est dans du",
    ),
    (Token::Comma, ", ; |"),
    (Token::Is, ": = ?"),
];

/// Parts of the words that ask about the other player, or the other way round: `isLosing`, `safe to leave`.
const OPPOSITE_STEMS: &str = "losing lose lost loss second player2 pposition cold zero balanced safe sicher segur sûr";
const ORDINALS: [&str; 4] = ["first", "second", "third", "fourth"];

static MEANINGS: LazyLock<HashMap<&str, Token>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|&(token, words)| words.split(' ').map(move |word| (word, token))).collect()
});

/// What the first few pieces mean together, and how many those are.
pub fn meaning<'a>(pieces: &[&'a str]) -> Option<(usize, Token<'a>)> {
    let is_verdict = |piece| matches!(word(piece), Token::Verdict(_));
    Some(match *pieces {
        [] => return None,
        // These speak of the rules or of the run, and say nothing of the position.
        ["last", "wins" | "loses", ..] | ["to", "move" | "play", ..] | ["player", "1", ..] => (2, Token::Filler),
        ["test" | "case" | "line" | "round" | "game", number, ":", ..] if word(number).is_number() => (3, Token::Mark),
        ["sum" | "nimsum" | "xor" | "grundy", "=" | ":", number, ..] if word(number).is_number() => (3, Token::Mark),
        ["case", "#", _, ":", ..] => (4, Token::Mark),
        ["winning", "move" | "moves", ..] => (1, Token::Filler),
        ["player", "2", ..] => (2, Token::Not),
        ["no", "winning" | "legal", "move" | "moves", ..] | ["no", "move" | "moves", ..] => (1, Token::Nothing),
        ["no", next, ..] if word(next) == Token::Verdict(Outcome::Win) => (1, Token::Not),
        ["[", "]", ..] => (2, Token::Nothing),
        [nth, "pile" | "heap" | "row", ..] if ORDINALS.contains(&nth) => {
            (2, Token::Letter(ORDINALS.iter().position(|&ordinal| ordinal == nth)?))
        }
        ["from", "a", "pile" | "heap" | "row", ..] => (2, Token::Filler),
        ["from" | "pile", name, ..] if letter(name).is_some() => (2, letter(name)?),
        ["a", next, ..] if is_verdict(next) || matches!(next, "first" | "second" | "forced") => (1, Token::Filler),
        [piece, ..] => (1, word(piece)),
    })
}

fn word(piece: &str) -> Token<'_> {
    if let Ok(number) = piece.strip_suffix(".0").unwrap_or(piece).parse() {
        return Token::Number(number);
    }
    match MEANINGS.get(piece).copied().or_else(|| letter(piece)) {
        Some(token) => token,
        None if !piece.contains(char::is_alphanumeric) => Token::Mark,
        None if !piece.starts_with(char::is_alphabetic) => Token::OddNumber(piece),
        None => written_move(piece).unwrap_or(Token::Unknown(piece)),
    }
}

fn letter(piece: &str) -> Option<Token<'static>> {
    let &[letter] = piece.as_bytes() else { return None };
    (b'a'..).take(MAX_PILES).position(|known| known == letter).map(Token::Letter)
}

fn written_move(piece: &str) -> Option<Token<'static>> {
    let played = parse_moves(piece, MAX_PILES).ok()?.pop()?;
    matches!(played.from, Source::Both | Source::Pile(..MAX_PILES)).then_some(Token::Move(played))
}

/// Whether a true beside this word may mean that the player to move loses.
pub fn is_opposite(token: &Token) -> bool {
    match token {
        Token::Unknown(word) => *word == "p" || OPPOSITE_STEMS.split(' ').any(|stem| word.contains(stem)),
        _ => matches!(token, Token::Not | Token::Verdict(Outcome::Loss)),
    }
}
