//! What one tab is playing: the table, the form for the next game, and a way back to the last one.

use rand::Rng;

use super::{Draft, Edit, Field, First, Mode, Opponent, Scoresheet, Standing, Table, TableAction};
use crate::game::Side;
use crate::variant::AnyGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub table: Table,
    /// The displaced game that can be brought back.
    pub shelf: Option<Table>,
    pub draft: Draft,
    /// The game that the form described before the present typing, which stands in for a field with a mistake.
    settled: Scoresheet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionAction {
    Table(TableAction),
    Edit(Edit),
    /// An edit that does not wait for the game on the table to end.
    StartWith(Edit),
    /// For the whole tab, and at once.
    AllowHints(bool),
    NewGame,
    Rematch,
    SwapStarter,
    /// The next game of the match.
    NextGame,
    /// A game from a link. With moves it is practice.
    Open(Scoresheet),
    /// A past game.
    Review(Scoresheet),
    BringBack,
    /// An imported game goes on the shelf, or else on the table, unless that would cost another.
    Shelve(Box<Table>),
    /// Imported names, for the form.
    SuggestNames([String; 2]),
}

impl Session {
    /// Starts a game like `sheet`, between friends under the remembered `names`.
    pub fn start(sheet: Scoresheet, names: &[String; 2], rng: &mut impl Rng) -> Self {
        Self::resume(fresh(with_names(sheet, names), rng), None, None, names)
    }

    /// `next` is a change that was waiting in the form. `names` are the remembered ones.
    pub fn resume(table: Table, shelf: Option<Table>, next: Option<Scoresheet>, names: &[String; 2]) -> Self {
        let settled = next.unwrap_or_else(|| table.as_asked_for());
        Self { draft: draft_for(&settled, names), table, shelf, settled }
    }

    fn next_game(&self) -> Scoresheet {
        self.draft.game_or(&self.settled)
    }

    /// The game that the form describes, if it is another than the one on the table.
    pub fn pending(&self) -> Option<Scoresheet> {
        let (next, sheet) = (self.next_game(), self.table.as_asked_for());
        let (chosen, current) = (next.game.setup(), sheet.game.setup());
        let same_starter = next.options.coin || chosen.first() == current.first();
        let same = chosen.start() == current.start()
            && same_starter
            && next.options == sheet.options
            && next.names == sheet.names;
        (!same).then_some(next)
    }

    /// Whether this game is on the table or the shelf.
    pub fn holds(&self, other: &Table) -> bool {
        [&self.table].into_iter().chain(&self.shelf).any(|own| {
            own.game() == other.game()
                && own.sheet.options.opponent == other.sheet.options.opponent
                && own.sheet.names == other.sheet.names
                && own.in_match == other.in_match
        })
    }

    /// Returns a game that has just finished and is to be recorded.
    pub fn apply(&mut self, action: SessionAction, rng: &mut impl Rng) -> Option<Scoresheet> {
        if matches!(&action, SessionAction::Open(sheet) if !sheet.options.hints) {
            self.allow_hints(false);
        }
        match action {
            SessionAction::Table(TableAction::PlayOn) => self.carry_on(self.table.practice()?),
            SessionAction::NextGame => self.carry_on(self.table.next_game(rng)?),
            SessionAction::Table(action) => return self.table.apply(action).then(|| self.table.sheet.clone()),
            SessionAction::Edit(Edit::Hints(hints)) | SessionAction::AllowHints(hints) => self.allow_hints(hints),
            SessionAction::Edit(edit) => self.edit(edit, rng),
            SessionAction::StartWith(edit) => {
                self.edit(edit, rng);
                if self.pending().is_some() || self.table.game().is_over() {
                    self.displace(fresh(self.next_game(), rng));
                }
            }
            SessionAction::NewGame => {
                self.settled = self.draft.game().ok()?;
                self.displace(fresh(self.next_game(), rng));
            }
            SessionAction::Rematch => self.displace(fresh(self.next_game(), rng)),
            SessionAction::SwapStarter => {
                self.draft.edit(Edit::First(First::Side(self.table.as_asked_for().game.setup().first().other())));
                self.displace(fresh(self.next_game(), rng));
            }
            SessionAction::Open(sheet) if sheet.game.moves().is_empty() => {
                self.adopt(fresh(with_names(sheet, &self.draft.names), rng));
            }
            SessionAction::Open(mut sheet) => {
                let setup = sheet.game.setup().started_by(sheet.starter(rng));
                sheet.game = AnyGame::replay(setup, sheet.game.moves().to_vec()).ok()?;
                // A link has no names of its own to replace the remembered ones with.
                let names = self.draft.names.clone();
                self.adopt(in_review(sheet));
                self.draft.names = names;
            }
            SessionAction::Review(sheet) => self.adopt(in_review(sheet)),
            SessionAction::BringBack => {
                let table = self.shelf.take()?;
                if self.pending().is_some() { self.displace(table) } else { self.adopt(table) }
            }
            SessionAction::Shelve(table) if self.holds(&table) => {}
            SessionAction::Shelve(table) if !self.shelf.as_ref().is_some_and(Table::is_unfinished) => {
                self.shelf = Some(*table)
            }
            SessionAction::Shelve(table) if !self.table.is_under_way() => {
                let hints = self.draft.hints;
                *self = Self::resume(*table, self.shelf.take(), None, &self.draft.names);
                self.allow_hints(hints);
            }
            SessionAction::Shelve(_) => {}
            SessionAction::SuggestNames([one, two]) => {
                self.edit(Edit::Type(Field::Name(Side::One), one.into()), rng);
                self.edit(Edit::Type(Field::Name(Side::Two), two.into()), rng);
            }
        }
        None
    }

    fn allow_hints(&mut self, hints: bool) {
        self.draft.hints = hints;
        for sheet in [&mut self.settled, &mut self.table.sheet]
            .into_iter()
            .chain(self.shelf.as_mut().map(|table| &mut table.sheet))
        {
            sheet.options.hints = hints;
        }
    }

    fn edit(&mut self, edit: Edit, rng: &mut impl Rng) {
        // Typing 999 passes through 99, and deleting 20 through 2. Neither is a choice to fall back on.
        let carries_on = |field, text: &str| {
            let before = self.draft.typed(field);
            text.starts_with(before) || before.starts_with(text)
        };
        if !matches!(&edit, Edit::Type(field, typed) if carries_on(*field, &typed.text)) {
            self.settled = self.next_game();
        }
        let is_typing = matches!(edit, Edit::Type(..));
        self.draft.edit(edit);
        if !is_typing {
            self.settled = self.next_game();
        }
        if let Some(next) = self.pending().filter(|_| !self.table.is_under_way() && self.table.mode == Mode::Live) {
            self.displace(fresh(next, rng));
        }
    }

    /// Puts a game on the table, and its setup in the form.
    fn adopt(&mut self, mut table: Table) {
        // Whether hints are off is a matter of the tab, and not of the game.
        table.sheet.options.hints = self.draft.hints;
        self.settled = table.as_asked_for();
        self.draft = draft_for(&self.settled, &self.draft.names);
        self.displace(table);
    }

    /// A match goes with the new table. A second copy on the shelf could be played on, and count its games again.
    fn carry_on(&mut self, table: Table) {
        if self.table.in_match.take().is_some() {
            self.table.sheet = self.table.sheet.on_its_own();
        }
        self.displace(table);
    }

    fn displace(&mut self, table: Table) {
        let old = std::mem::replace(&mut self.table, table);
        if (old.person_has_moved() || old.is_under_way()) && !self.shelf_matters_more_than(&old) {
            self.shelf = Some(old);
        }
    }

    /// Browsing past games or practising must not push a real, unfinished game off the shelf, nor a finished game a match.
    fn shelf_matters_more_than(&self, displaced: &Table) -> bool {
        let is_real_and_unfinished = |table: &Table| table.standing == Standing::Counts && table.is_under_way();
        let is_browsing = displaced.standing != Standing::Counts
            && [displaced.standing, self.table.standing].contains(&Standing::Practice);
        !displaced.is_in_mid_match()
            && self.shelf.as_ref().is_some_and(|kept| {
                (kept.is_in_mid_match() && !is_real_and_unfinished(displaced))
                    || (is_browsing && is_real_and_unfinished(kept))
            })
    }
}

/// A game between friends brings its own names. Any other leaves the remembered ones for later.
fn draft_for(sheet: &Scoresheet, remembered: &[String; 2]) -> Draft {
    Draft::of(sheet, if sheet.options.opponent == Opponent::Friend { &sheet.names } else { remembered }.clone())
}

fn with_names(sheet: Scoresheet, names: &[String; 2]) -> Scoresheet {
    // The form's checks decide whether the remembered names can be used.
    let named = Draft::of(&sheet, names.clone()).game().map(|game| game.names);
    Scoresheet { names: named.unwrap_or_default(), ..sheet }
}

/// A new game with the same setup and players.
fn fresh(mut sheet: Scoresheet, rng: &mut impl Rng) -> Table {
    sheet.options.coin &= sheet.options.opponent != Opponent::Solo;
    let game = AnyGame::new(sheet.game.setup().started_by(sheet.starter(rng)));
    Table::new(Scoresheet { game, assisted: false, ..sheet }, Standing::Counts)
}

/// A finished game opens in review, on its final position. An unfinished one carries on.
fn in_review(sheet: Scoresheet) -> Table {
    let mut table = Table::new(sheet, Standing::Practice);
    table.apply(TableAction::Show(usize::MAX));
    table
}
