//! Putting a game on Play's table.

use rand::Rng;

use super::{Mode, Opponent, Scoresheet, Standing, Table, TableAction, usable_names};
use crate::engine::Draft;
use crate::engine::game::Game;

impl Table {
    /// A new game with the setup and players of `sheet`.
    pub fn start(mut sheet: Scoresheet, rng: &mut impl Rng) -> Self {
        sheet.options.coin &= sheet.options.opponent != Opponent::Solo;
        sheet.options.hints = true;
        let game = Game::new(sheet.game.setup().started_by(sheet.starter(rng)));
        Self {
            id: rng.next_u64(),
            ..Self::new(Scoresheet { game, assisted: false, set_up: 0, ..sheet }, Standing::Counts)
        }
    }

    /// The game of a link, between friends under the remembered `names`. With moves it is practice.
    pub fn of_link(mut sheet: Scoresheet, names: &[String; 2], rng: &mut impl Rng) -> Self {
        if sheet.game.moves().is_empty() {
            if sheet.options.opponent == Opponent::Friend {
                sheet.names = usable_names(names);
            }
            return Self::start(sheet, rng);
        }
        let setup = sheet.game.setup().started_by(sheet.starter(rng));
        sheet.game = Game::replay(setup, sheet.game.moves().to_vec()).unwrap_or(sheet.game);
        Self::of_past_game(sheet, rng)
    }

    /// A finished game opens in review, on its final position. An unfinished one carries on, as practice.
    pub fn of_past_game(mut sheet: Scoresheet, rng: &mut impl Rng) -> Self {
        sheet.options.hints = true;
        let mut table = Self { id: rng.next_u64(), ..Self::new(sheet, Standing::Practice) };
        table.apply(TableAction::Show(usize::MAX));
        table
    }

    /// Someone else's game against the computer, in review as far as it got.
    pub fn of_another(name: String, mut sheet: Scoresheet) -> Self {
        (sheet.names[0], sheet.options.is_anothers) = (name, true);
        Self { mode: Mode::Review(sheet.game.moves().len()), ..Self::new(sheet, Standing::Practice) }
    }

    /// The form that would start this game again.
    pub fn form(&self) -> Draft {
        Draft::of(&self.as_asked_for())
    }
}
