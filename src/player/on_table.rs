//! The game on Play's table, and the form for the next one.

use leptos::prelude::*;

use super::{AppState, Notice, Record, SavedGame};
use crate::engine::game::{Game, Move, Preset};
use crate::engine::{Draft, Edit, First, Opponent, Options, Scoresheet, Standing, Table, TableAction, usable_names};
use crate::platform::browser;
use crate::platform::store::{Kind, Saved};
use crate::route::game_query;

/// A result stays on screen. Any other game that has gone from the store must not be played on, and starts anew.
pub fn follow(own: &SavedGame, stored: Option<SavedGame>) -> SavedGame {
    let is_done = own.table.game().is_over() && !own.table.is_under_way();
    let anew = || SavedGame::new(Table::start(own.table.as_asked_for(), &mut browser::rng()), own.changed);
    stored.unwrap_or_else(|| if is_done { own.clone() } else { anew() })
}

impl AppState {
    /// Opens this tab's game. A new tab takes the one that was on the table last, or else its setup.
    pub fn open_table(self) {
        let (store, settings, place) =
            (self.store.read_untracked(), self.settings.get_untracked(), self.place.get_untracked());
        let own = place.game.filter(|_| place.player == store.player);
        let id = own.as_ref().unwrap_or(&settings.game);
        if store.text(&SavedGame::name_of(id)).is_some() && store.get_even_from_bin::<SavedGame>(id).is_none() {
            self.notice.set(Some(Notice::UnreadableGame));
        }
        let resumed = store.get(id).filter(|game: &SavedGame| own.is_some() || game.table.is_unfinished());
        let fresh = || Table::of_link(settings.last_setup(), &settings.names, &mut browser::rng());
        let game = resumed.unwrap_or_else(|| SavedGame::new(fresh(), self.now()));
        self.change_place(&|place| {
            place.left.take_if(|_| own.is_none());
            (place.player, place.game) = (store.player.clone(), Some(game.id()));
        });
        self.game.turn_to(game);
        self.record_results();
    }

    pub fn is_game_as_shown(self) -> bool {
        let (id, was_under_way) = self.game.with_untracked(|game| (game.table.id, game.table.is_under_way()));
        let is_as_shown = self.game.is_as_shown(|game| &game.table);
        if was_under_way && self.game.read_untracked().table.id != id {
            self.notice.set(Some(Notice::GameGone));
        }
        is_as_shown
    }

    pub fn act(self, action: TableAction) {
        if self.is_game_as_shown() {
            self.change_table(&|table| table.apply(action));
        }
    }

    /// Plays a move that was pressed on the HTML's opening board, if that is the game on the table.
    pub fn take_early(self, amount: u64) {
        if self.game.read_untracked().table.sheet == Scoresheet::for_a_newcomer() {
            self.act(TableAction::Take(Move::from_pile(0, amount)));
        }
    }

    /// The next game of the match.
    pub fn next_game(self) {
        if self.is_game_as_shown() {
            self.change_table(&|table| {
                table.next_game(&mut browser::rng()).into_iter().for_each(|next| *table = next);
                false
            });
        }
    }

    /// `change` returns whether it gave the game its result.
    fn change_table(self, change: &dyn Fn(&mut Table) -> bool) {
        let (now, (changed, was_computers_turn)) =
            (self.now(), self.game.with_untracked(|game| (game.changed, game.table.awaits_computer())));
        _ = self.game.change(|game| game.change(now, change));
        self.record_results();
        if self.game.read_untracked().changed != changed {
            self.note_table();
            if !was_computers_turn {
                self.clear_notice();
            }
        }
    }

    fn record_results(self) {
        let mut results = self.game.read_untracked().unrecorded.clone();
        if !results.is_empty() {
            results.retain(|record| self.record(record.clone()).is_err());
            _ = self.game.change(|game| game.unrecorded = results);
        }
    }

    pub fn record(self, record: Record) -> Saved {
        self.store.change(|store| self.records.write().record(store, record))
    }

    /// Tells a reload and a new tab of the game on the table. A look at a past game is nothing for a new tab.
    fn note_table(self) {
        let game = self.game.get_untracked();
        let (id, asked_for) = (game.id(), game.table.as_asked_for());
        self.change_place(&|place| place.game = Some(id.clone()));
        let is_news = self.settings.read_untracked().game != id;
        if is_news && (game.table.is_unfinished() || game.table.standing != Standing::Practice) {
            let setup = game_query(&Scoresheet { game: Game::new(asked_for.game.setup().clone()), ..asked_for });
            self.change_settings(&|settings| (settings.game, settings.setup) = (id.clone(), setup.clone()));
        }
    }

    fn clear_notice(self) {
        if self.notice.read_untracked().as_ref().is_some_and(|notice| *notice != Notice::UnreadableGame) {
            self.notice.set(None);
        }
    }

    /// The game that was on the table stays under way, with a way back, or else is done with.
    fn put_on_table(self, game: SavedGame) {
        self.game.refresh();
        let old = self.game.get_untracked();
        self.game.turn_to(game);
        _ = self.game.change(|_| {});
        self.note_table();
        self.picked.set(None);
        self.draft.set(None);
        self.clear_notice();
        if old.table.id == self.game.read_untracked().table.id {
            return;
        }
        if old.table.is_under_way() {
            self.change_place(&|place| place.left = Some(old.id()));
        } else if old.table.standing == Standing::Recorded {
            self.change_place(&|place| place.left = None);
        }
        // Another tab may have one in which only the computer has moved.
        let is_done_with = !old.table.is_unfinished() && old.unrecorded.is_empty();
        self.store.change(|store| is_done_with.then(|| store.remove(&old.name())));
    }

    fn start(self, table: Table) {
        self.put_on_table(SavedGame::new(table, self.now()));
    }

    pub fn open_link(self, sheet: Scoresheet) {
        self.start(Table::of_link(sheet, &self.settings.get_untracked().names, &mut browser::rng()));
    }

    pub fn review(self, sheet: Scoresheet) {
        self.start(Table::of_past_game(sheet, &mut browser::rng()));
    }

    /// The same again. A game under way goes to the bin, or stays under way if there is no room for that.
    pub fn new_game(self) {
        self.game.refresh();
        let old = self.game.get_untracked();
        self.start(Table::start(old.table.as_asked_for(), &mut browser::rng()));
        if old.table.is_under_way() {
            _ = self.store.change(|store| store.delete(&store.mark(SavedGame::KIND, vec![old.name()], self.now())));
        }
    }

    /// Starts a game like the one on the table but for one choice.
    pub fn start_with(self, edit: Edit) {
        let mut like_this = self.game.read_untracked().table.form();
        like_this.edit(edit);
        if let Ok(sheet) = like_this.game() {
            self.start_between_the_same(sheet);
        }
    }

    /// One game of a preset, against whoever was chosen last.
    pub fn game_of(self, preset: &Preset) -> Scoresheet {
        let chosen = self.settings.read_untracked().last_setup();
        let like = if chosen.options.opponent == Opponent::Solo { Scoresheet::for_a_newcomer() } else { chosen };
        let options = Options { opponent: like.options.opponent, look: preset.look, ..Options::default() };
        Scoresheet::new(Game::new(preset.setup()), options)
    }

    pub fn start_preset(self, preset: &Preset) {
        self.start_between_the_same(self.game_of(preset));
    }

    fn start_between_the_same(self, sheet: Scoresheet) {
        self.start(Table::of_link(sheet, &untrack(|| self.names()), &mut browser::rng()));
    }

    /// Those of the friends at the table, or else of the last ones.
    pub fn names(self) -> [String; 2] {
        let sheet = &self.game.read().table.sheet;
        if sheet.options.opponent == Opponent::Friend { sheet.names.clone() } else { self.settings.get().names }
    }

    /// It holds at once for the friends at the table, and for those of the next games.
    pub fn rename(self, typed: &[String; 2]) {
        let names = usable_names(typed);
        self.change_settings(&|settings| settings.names.clone_from(&names));
        if self.game.read_untracked().table.sheet.options.opponent == Opponent::Friend {
            self.change_table(&|table| {
                table.sheet.names.clone_from(&names);
                false
            });
        }
    }

    pub fn swap_starter(self) {
        let first = self.game.read_untracked().table.as_asked_for().game.setup().first();
        self.start_with(Edit::First(First::Side(first.other())));
    }

    /// The game under way that the one on the table took the place of. It may be in the bin.
    pub fn left_game(self) -> Option<SavedGame> {
        let id = self.place.with(|place| place.left.clone().filter(|_| place.left != place.game))?;
        self.store.read().get_even_from_bin(&id).filter(|game: &SavedGame| game.table.is_under_way())
    }

    pub fn resume(self, id: &str) {
        if let Some(game) = self.store.read_untracked().get_even_from_bin::<SavedGame>(id) {
            _ = self.store.change(|store| store.take_out_of_bin(&[game.name()]));
            self.put_on_table(game);
        }
    }

    pub fn form(self) -> Draft {
        self.draft.get().unwrap_or_else(|| self.game.read().table.form())
    }

    pub fn edit_form(self, mut draft: Draft, edit: Edit) {
        draft.edit(edit);
        self.draft.set(Some(draft));
    }

    /// Starts the game that the form describes. One by link is returned, for its own page to start.
    pub fn start_form(self, draft: &Draft) -> Option<Scoresheet> {
        let sheet = draft.game().ok()?;
        self.draft.set(None);
        if sheet.options.opponent == Opponent::Away {
            return Some(sheet);
        }
        self.start_between_the_same(sheet);
        None
    }
}
