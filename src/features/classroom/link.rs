//! The token of a pupil's hand-in, and finding such links in any text.

use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::HandIn;
use crate::engine::parse_name;
use crate::features::learn::{CHALLENGES, SetWork, Work};
use crate::platform::link_token;
use crate::platform::link_token::TokenError;
use crate::route::PackedGame;

const FORMAT: u8 = 2;

pub const MAX_PASTED_BYTES: usize = 3_000_000;
pub const MAX_PASTED_LINKS: usize = 3_000;

/// What comes before a token, once all but letters, digits, `#` and `/` is dropped.
const MARKER: &str = "#/class/";

/// Where a web page's source may break a link.
const BREAKS: [&str; 4] = ["<wbr>", "<br>", "<br/>", "<br />"];

#[derive(Serialize, Deserialize)]
struct Packed {
    pupil: [u8; 4],
    time: u32,
    name: String,
    tasks: Vec<PackedWork>,
}

#[derive(Serialize, Deserialize)]
struct PackedWork {
    /// The challenge's place on the map, from 1.
    number: usize,
    tries: u64,
    had_help: bool,
    win: Option<PackedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    TooMany,
    NoLinks,
}

impl HandIn {
    pub fn to_token(&self) -> String {
        let pack = |&Work { challenge, tries, had_help, ref win }: &Work| PackedWork {
            number: challenge.number(),
            tries,
            had_help,
            win: win.as_ref().map(Into::into),
        };
        let tasks = self.results.iter().map(pack).collect();
        link_token::write(
            FORMAT,
            &Packed { pupil: self.pupil.to_be_bytes(), time: self.time, name: self.name.clone(), tasks },
        )
    }

    /// Replays every game.
    pub fn from_token(text: &str) -> Result<Self, TokenError> {
        let Packed { pupil, time, name, tasks } = link_token::read(FORMAT, text)?;
        let unpack = |PackedWork { number, tries, had_help, win }| {
            let challenge = CHALLENGES.get(number.wrapping_sub(1)).ok_or(TokenError::Unknown)?;
            let replay =
                |game: PackedGame| game.unpack().filter(|game| challenge.is_won_by(game)).ok_or(TokenError::FalseWin);
            Ok(Work { challenge, tries, had_help, win: win.map(replay).transpose()? })
        };
        let results: Vec<_> = tasks.into_iter().map(unpack).collect::<Result<_, _>>()?;
        let set_work = SetWork::new(results.iter().map(|result| result.challenge));
        match (set_work, parse_name(&name)) {
            (Some(set_work), Ok(name)) if set_work.tasks().len() == results.len() && !name.is_empty() => {
                Ok(Self { pupil: u32::from_be_bytes(pupil), name, time, set_work, results })
            }
            _ => Err(TokenError::Unknown),
        }
    }
}

/// A link in a text, with the line that it starts on, counted from 1.
pub type Found = (usize, Result<HandIn, TokenError>);

/// Mail wraps and quotes lines anywhere, so the search is in the text without its spaces and punctuation.
pub fn find_all(text: &str) -> Result<Vec<Found>, PasteError> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(PasteError::TooLong);
    }
    let (mut bare, mut line_starts) = (String::new(), Vec::new());
    for line in text.lines() {
        let decoded = percent_decode_str(line).decode_utf8_lossy().to_ascii_lowercase();
        // Mail that quotes a web page escapes it again.
        let unescaped = decode_html_entities(&decode_html_entities(&decoded)).into_owned();
        let plain = BREAKS.iter().fold(unescaped, |line, tag| line.replace(tag, ""));
        line_starts.push(bare.len());
        bare.extend(plain.chars().filter(|&symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, '#' | '/')));
    }
    let found = |(place, _)| {
        let rest = &bare[place + MARKER.len()..];
        (
            line_starts.partition_point(|&start| start <= place),
            HandIn::from_token(rest.split('#').next().unwrap_or(rest)),
        )
    };
    match bare.matches(MARKER).count() {
        0 => Err(PasteError::NoLinks),
        1..=MAX_PASTED_LINKS => Ok(bare.match_indices(MARKER).map(found).collect()),
        _ => Err(PasteError::TooMany),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::classroom::hand_in::ClassResults;
    use crate::features::learn::Mark;
    use crate::route::Route;
    use crate::testing::{link, sample};

    fn hand_in(pupil: u32, game: &str) -> HandIn {
        let won = Work { tries: 2, win: Some(link(game).game), ..Work::new(&CHALLENGES[0]) };
        let results = vec![won, Work { tries: 3, had_help: true, ..Work::new(&CHALLENGES[6]) }];
        let set_work = SetWork::new([&CHALLENGES[0], &CHALLENGES[6]]).unwrap();
        HandIn { pupil, name: "Zoë".into(), time: 1_798_150_000, set_work, results }
    }

    fn honest(pupil: u32) -> HandIn {
        hand_in(pupil, "piles=5&moves=1,2,2")
    }

    fn address(hand_in: HandIn) -> String {
        format!("https://example.org/nim/{}", Route::Class(Some(hand_in.to_token())))
    }

    #[test]
    fn the_form_of_a_token_is_for_good() {
        let frozen = sample!("v1-additions/hand-in-link.txt").trim_end();
        assert_eq!(Route::Class(Some(honest(7).to_token())).to_string(), frozen);
        assert_eq!(find_all(frozen), Ok(vec![(1, Ok(honest(7)))]));
    }

    #[test]
    fn a_game_counts_only_if_it_is_a_win_at_that_challenge() {
        for game in [
            "piles=5&moves=2,3",
            "piles=5&moves=1",
            "piles=3&moves=3",
            "piles=5&moves=2,1,2",
            "piles=5&first=2&moves=2,3",
        ] {
            assert_eq!(HandIn::from_token(&hand_in(1, game).to_token()), Err(TokenError::FalseWin), "{game}");
        }
    }

    #[test]
    fn links_are_found_in_mail_tables_and_web_pages_and_a_bad_one_by_its_line() {
        let links: Vec<_> = (0..6).map(|pupil| address(honest(pupil))).collect();
        let wrapped = links[1].as_bytes().chunks(28).map(|part| format!("> > {}\r\n", String::from_utf8_lossy(part)));
        let text = [
            format!("Zoë\t\"{}\"\n", links[0]),
            format!("{} and more words\n", &links[2][..60]),
            format!(
                "<a href=\"{}?a=1&amp;b=2\">here</a>,{}\n",
                links[3].replace('/', "&#x2F;"),
                links[4].to_uppercase()
            ),
            format!("https://example.org/safe?url={}&amp;data=5\n", links[5].replace('#', "%23").replace('/', "%2F")),
            wrapped.collect(),
        ];
        let found: Vec<_> = find_all(&text.concat())
            .unwrap()
            .into_iter()
            .map(|(line, read)| (line, read.ok().map(|work| work.pupil)))
            .collect();
        assert_eq!(found, [(1, Some(0)), (2, None), (3, Some(3)), (3, Some(4)), (4, Some(5)), (5, Some(1))]);
    }

    #[test]
    fn a_paste_has_limits() {
        assert_eq!(find_all("#/class").err(), Some(PasteError::NoLinks));
        assert_eq!(find_all(&MARKER.repeat(MAX_PASTED_LINKS + 1)).err(), Some(PasteError::TooMany));
        assert_eq!(find_all(&" ".repeat(MAX_PASTED_BYTES + 1)).err(), Some(PasteError::TooLong));
    }

    #[test]
    fn the_later_work_makes_the_row_whatever_the_order_or_the_clock() {
        let earlier = HandIn {
            results: honest(1).results.iter().map(|result| Work::new(result.challenge)).collect(),
            time: u32::MAX,
            ..honest(1)
        };
        for hand_ins in [[earlier.clone(), honest(1), honest(2)], [honest(2), honest(1), earlier]] {
            let work = &ClassResults::sort(hand_ins)[0];
            assert_eq!(
                (&work.rows[..], work.count(0, &[Mark::Alone]), work.sticking_point()),
                (&[honest(1), honest(2)][..], 2, Some(1))
            );
        }
    }
}
