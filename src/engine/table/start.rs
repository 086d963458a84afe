//! Putting a game on Play's table.

use rand::Rng;

use super::{Opponent, Scoresheet, Standing, Table, TableAction};
use crate::engine::game::Game;
use crate::engine::{Draft, Edit};

impl Table {
    /// A new game with the setup and players of `sheet`.
    pub fn start(mut sheet: Scoresheet, rng: &mut impl Rng) -> Self {
        sheet.options.coin &= sheet.options.opponent != Opponent::Solo;
        sheet.options.hints = true;
        let game = Game::new(sheet.game.setup().started_by(sheet.starter(rng)));
        Self { id: rng.next_u64(), ..Self::new(Scoresheet { game, assisted: false, ..sheet }, Standing::Counts) }
    }

    /// The game of a link, between friends under the remembered `names`. With moves it is practice.
    pub fn of_link(mut sheet: Scoresheet, names: &[String; 2], rng: &mut impl Rng) -> Self {
        if sheet.game.moves().is_empty() {
            // The form's checks decide whether the names can be used.
            let named = Draft::of(&sheet, names.clone()).game().map(|game| game.names);
            return Self::start(Scoresheet { names: named.unwrap_or_default(), ..sheet }, rng);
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

    /// The form that would start this game again. A game between friends brings its own names.
    pub fn form(&self, remembered: &[String; 2]) -> Draft {
        let sheet = self.as_asked_for();
        Draft::of(&sheet, if sheet.options.opponent == Opponent::Friend { &sheet.names } else { remembered }.clone())
    }

    /// A new game like this one, but for one change.
    pub fn again_with(&self, edit: Edit, remembered: &[String; 2], rng: &mut impl Rng) -> Option<Self> {
        let mut form = self.form(remembered);
        form.edit(edit);
        let names = std::mem::take(&mut form.names);
        Some(Self::of_link(form.game().ok()?, &names, rng))
    }
}
