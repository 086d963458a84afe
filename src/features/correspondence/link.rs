//! The token of a move that is sent to a friend.

use serde::{Deserialize, Serialize};

use super::{GameByLink, SentGame};
use crate::engine::game::{Look, Side};
use crate::engine::parse_name;
use crate::platform::link_token;
use crate::platform::link_token::TokenError;
use crate::route::{PackedGame, Route};

const FIRST_GAME: u8 = 1;
/// The same, and then the earlier wins and whether side two sends it.
const REMATCH: u8 = 3;

const LOOKS: [Look; 3] = [Look::Gems, Look::Sticks, Look::Count];

#[derive(Serialize, Deserialize)]
struct Sent {
    id: [u8; 4],
    look: usize,
    names: [String; 2],
    game: PackedGame,
}

impl GameByLink {
    /// The address to send.
    pub fn route(&self) -> Route {
        Route::GameByLink(self.to_send().to_token())
    }
}

impl SentGame {
    fn to_token(&self) -> String {
        let Self { id, game, look, names, earlier_wins, host } = self;
        let look = LOOKS.iter().position(|known| known == look).unwrap_or(0);
        let sent = Sent { id: id.to_be_bytes(), look, names: names.clone(), game: game.into() };
        match earlier_wins {
            [0, 0] => link_token::write(FIRST_GAME, &sent),
            wins => link_token::write(REMATCH, &(sent, wins, *host == Side::Two)),
        }
    }

    pub fn from_token(text: &str) -> Result<Self, TokenError> {
        let first_game = link_token::read(FIRST_GAME, text).map(|sent| (sent, [0; 2], false));
        let (Sent { id, look, names: [one, two], game }, earlier_wins, is_from_two) =
            first_game.or_else(|_| link_token::read(REMATCH, text))?;
        let host = if is_from_two { Side::Two } else { Side::One };
        let sent = || {
            let names = [parse_name(&one).ok()?, parse_name(&two).ok()?];
            Some(Self {
                id: u32::from_be_bytes(id),
                look: *LOOKS.get(look)?,
                names,
                game: game.unpack()?,
                earlier_wins,
                host,
            })
        };
        sent().ok_or(TokenError::Unknown)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::route::Route;
    use crate::testing::{any_game, link, quick_properties, sample};

    fn read(fragment: &str) -> Result<SentGame, TokenError> {
        let (Route::GameByLink(token), None) = Route::parse(fragment) else { panic!("{fragment}") };
        SentGame::from_token(&token)
    }

    fn example() -> SentGame {
        let names = ["Zoë".to_owned(), String::new()];
        SentGame {
            id: 0x1234_abcd,
            game: link("piles=8,6&take=wythoff&first=2&moves=ab3,b1").game,
            look: Look::Sticks,
            names,
            earlier_wins: [0; 2],
            host: Side::One,
        }
    }

    #[test]
    fn the_form_of_a_token_is_for_good() {
        assert_eq!(
            Route::GameByLink(example().to_token()).to_string(),
            sample!("v1-additions/away-link.txt").trim_end()
        );
        let rematch = SentGame { earlier_wins: [2, 300], host: Side::Two, ..example() };
        assert_eq!(
            Route::GameByLink(rematch.to_token()).to_string(),
            sample!("v1-players/rematch-link.txt").trim_end()
        );
    }

    #[test]
    fn a_link_survives_what_chat_apps_do() {
        let token = example().to_token();
        let (start, end) = token.split_at(20);
        for fragment in [
            format!("#/AWAY/{}", token.to_uppercase()),
            format!("#/away/{token})."),
            format!("#/away/{token}?utm_source=chat"),
            format!("#/away/{token}&amp;fbclid=abc"),
            format!("#/away/{token}your%20move"),
            format!("#%2Faway%2F{token}"),
            format!("#/away/{start}%E2%80%8B-%0A{end}/"),
        ] {
            assert_eq!(read(&fragment), Ok(example()), "{fragment}");
        }
    }

    proptest! {
        #![proptest_config(quick_properties())]

        #[test]
        fn a_token_is_read_whole_or_not_at_all(sheet in any_game(), id: u32, earlier_wins in [0..3_u16, 0..3_u16], name in r"\PC{0,24}", symbol in "[0-9a-z]") {
            let sent = SentGame { id, earlier_wins, host: Side::One, game: sheet.game, look: sheet.options.look, names: [String::new(), parse_name(&name).unwrap()] };
            let token = sent.to_token();
            prop_assert_eq!(SentGame::from_token(&token), Ok(sent));
            for place in 0..token.len() {
                let cut = read(&format!("#/away/{}", &token[..place]));
                prop_assert_eq!(cut, Err(TokenError::CutShort));
                let changed = format!("{}{symbol}{}", &token[..place], &token[place + 1..]);
                prop_assert!(changed == token || SentGame::from_token(&changed).is_err());
            }
        }
    }
}
