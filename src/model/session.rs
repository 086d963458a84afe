//! What one tab is playing: the table, the form for the next game, and a way back to the last one.

use rand::{Rng, RngExt};

use super::{Draft, Edit, Mode, Opponent, Scoresheet, Standing, Table, TableAction};
use crate::game::{Game, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub table: Table,
    /// The displaced game that can be brought back.
    pub shelf: Option<Table>,
    pub draft: Draft,
    /// Whether an edit of the form set up the game on the table, perhaps on the way to another.
    provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionAction {
    Table(TableAction),
    Edit(Edit),
    NewGame,
    Rematch,
    SwapStarter,
    /// A game from a link. With moves it is practice.
    Open(Scoresheet),
    /// A past game.
    Review(Scoresheet),
    BringBack,
    /// An imported game goes on the shelf, unless that would cost another.
    Shelve(Table),
}

impl Session {
    /// Starts a game like `sheet`, between friends under the remembered `names`.
    pub fn start(sheet: Scoresheet, names: &[String; 2], rng: &mut impl Rng) -> Self {
        Self::resume(fresh(with_names(sheet, names), rng), None, names)
    }

    /// The form gets the table's own names, or else the remembered ones.
    pub fn resume(table: Table, shelf: Option<Table>, names: &[String; 2]) -> Self {
        let own_names = Some(&table.sheet.names).filter(|names| names.iter().any(|name| !name.is_empty()));
        let draft = Draft::of(&table.sheet, own_names.unwrap_or(names).clone());
        Self { table, shelf, draft, provisional: false }
    }

    /// Whether the form describes another game than the one on the table.
    pub fn has_pending_changes(&self) -> bool {
        let sheet = &self.table.sheet;
        self.draft.game().is_ok_and(|next| {
            let (chosen, current) = (next.game.setup(), sheet.game.setup());
            let same_starter = next.options.coin || chosen.first() == current.first();
            chosen.start() != current.start()
                || !same_starter
                || next.options != sheet.options
                || next.names != sheet.names
        })
    }

    /// Returns a game that has just finished and is to be recorded.
    pub fn apply(&mut self, action: SessionAction, rng: &mut impl Rng) -> Option<Scoresheet> {
        match action {
            SessionAction::Table(TableAction::PlayOn) => self.displace(self.table.practice()?),
            SessionAction::Table(action) => {
                // Typing 25 passes through a pile of 2, which the computer may win before the player has begun.
                let counts = self.table.apply(action) && (self.table.person_has_moved() || !self.provisional);
                return counts.then(|| self.table.sheet.clone());
            }
            SessionAction::Edit(edit) => {
                self.draft.edit(edit);
                if !self.table.is_under_way() && self.table.mode == Mode::Live && self.has_pending_changes() {
                    self.displace(fresh(self.draft.game().ok()?, rng));
                    self.provisional = true;
                }
            }
            SessionAction::NewGame => self.displace(fresh(self.draft.game().ok()?, rng)),
            SessionAction::Rematch => {
                let waiting = self.draft.game().ok().filter(|_| self.has_pending_changes());
                self.displace(fresh(waiting.unwrap_or_else(|| self.table.sheet.clone()), rng));
            }
            SessionAction::SwapStarter => {
                let mut sheet = self.table.sheet.clone();
                sheet.game = Game::new(sheet.game.setup().started_by(sheet.game.setup().first().other()));
                sheet.options.coin = false;
                self.adopt(fresh(sheet, rng));
            }
            SessionAction::Open(sheet) if sheet.game.moves().is_empty() => {
                self.adopt(fresh(with_names(sheet, &self.draft.names), rng));
            }
            SessionAction::Open(mut sheet) => {
                let setup = sheet.game.setup().started_by(starter(&sheet, rng));
                sheet.game = Game::replay(setup, sheet.game.moves().to_vec()).ok()?;
                self.adopt(in_review(sheet));
            }
            SessionAction::Review(sheet) => self.adopt(in_review(sheet)),
            SessionAction::BringBack => {
                let table = self.shelf.take()?;
                self.adopt(table);
            }
            SessionAction::Shelve(table) => {
                if table.sheet != self.table.sheet && !self.shelf.as_ref().is_some_and(Table::is_under_way) {
                    self.shelf = Some(table);
                }
            }
        }
        None
    }

    /// Puts a game on the table, and its setup in the form.
    fn adopt(&mut self, table: Table) {
        self.draft = Draft::of(&table.sheet, self.draft.names.clone());
        self.displace(table);
    }

    fn displace(&mut self, table: Table) {
        let old = std::mem::replace(&mut self.table, table);
        self.provisional = false;
        // Browsing past games or practising must not push a real, unfinished game off the shelf.
        let browsing =
            old.standing != Standing::Counts && [old.standing, self.table.standing].contains(&Standing::Practice);
        let shelf_matters_more = browsing
            && self.shelf.as_ref().is_some_and(|kept| kept.standing == Standing::Counts && kept.is_under_way());
        if (old.person_has_moved() || old.can_redo()) && !shelf_matters_more {
            self.shelf = Some(old);
        }
    }
}

fn with_names(sheet: Scoresheet, names: &[String; 2]) -> Scoresheet {
    // The form's checks decide whether the remembered names can be used.
    let named = Draft::of(&sheet, names.clone()).game().map(|game| game.names);
    Scoresheet { names: named.unwrap_or_default(), ..sheet }
}

fn starter(sheet: &Scoresheet, rng: &mut impl Rng) -> Side {
    match sheet.options {
        options if options.opponent == Opponent::Solo => Side::One,
        options if !options.coin => sheet.game.setup().first(),
        _ if rng.random() => Side::One,
        _ => Side::Two,
    }
}

/// A new game with the same setup and players.
fn fresh(mut sheet: Scoresheet, rng: &mut impl Rng) -> Table {
    sheet.options.coin &= sheet.options.opponent != Opponent::Solo;
    let game = Game::new(sheet.game.setup().started_by(starter(&sheet, rng)));
    Table::new(Scoresheet { game, assisted: false, ..sheet }, Standing::Counts)
}

/// A finished game opens in review, on its final position. An unfinished one carries on.
fn in_review(sheet: Scoresheet) -> Table {
    let mut table = Table::new(sheet, Standing::Practice);
    table.apply(TableAction::Show(usize::MAX));
    table
}
