//! The Play page: the table, the form for the next game, and a way back to the last one.

use rand::{Rng, RngExt};

use super::{Action, Draft, Table, View};
use crate::game::{Game, Side};
use crate::link::{GameLink, Query, Versus};
use crate::records::{Played, Settings, Standing, Tab};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub table: Table,
    /// The displaced game that can be brought back.
    pub shelf: Option<Table>,
    pub draft: Draft,
    /// Whether an edit of the form set up the game on the table, perhaps on the way to another.
    provisional: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Table(Action),
    Edit(Draft),
    NewGame,
    Rematch,
    SwapStarter,
    FollowLink(GameLink),
    OpenRecord(Played),
    BringBack,
    /// An imported tab. Its unfinished game goes on the shelf, unless that would cost another.
    Shelve(Box<Tab>),
}

impl Play {
    /// Resumes a tab, or else sets up the game that was last chosen.
    pub fn start(tab: Option<Tab>, settings: &Settings, rng: &mut impl Rng) -> Self {
        let (table, shelf) = match tab {
            Some(tab) => (tab.table.into(), tab.shelf.map(Table::from)),
            None => {
                let link = Query::parse(&settings.setup).and_then(|query| query.game()).unwrap_or_default();
                (fresh(with_names(link, &settings.names), rng), None)
            }
        };
        let own_names = Some(&table.played.names).filter(|names| names.iter().any(|name| !name.is_empty()));
        let draft = Draft::of(&table.played, own_names.unwrap_or(&settings.names).clone());
        Self { table, shelf, draft, provisional: false }
    }

    pub fn tab(&self) -> Tab {
        Tab::new(self.table.stored(), self.shelf.as_ref().map(Table::stored))
    }

    /// Whether the form describes another game than the one on the table.
    pub fn has_pending_changes(&self) -> bool {
        let played = &self.table.played;
        self.draft.game().is_ok_and(|next| {
            let (chosen, current) = (next.game.setup(), played.game.setup());
            let same_starter = next.terms.coin || chosen.first() == current.first();
            chosen.start() != current.start()
                || !same_starter
                || next.terms != played.terms
                || next.names != played.names
        })
    }

    /// Returns a game that has just finished and is to be recorded.
    pub fn apply(&mut self, action: PlayAction, rng: &mut impl Rng) -> Option<Played> {
        match action {
            PlayAction::Table(Action::PlayOn) => self.displace(self.table.practice()?),
            PlayAction::Table(action) => {
                // Typing 25 passes through a pile of 2, which the computer may win before the player has begun.
                let counts = self.table.apply(action) && (self.table.person_has_moved() || !self.provisional);
                return counts.then(|| self.table.played.clone());
            }
            PlayAction::Edit(draft) => {
                self.draft = draft;
                if !self.table.is_under_way() && self.table.view == View::Live && self.has_pending_changes() {
                    self.displace(fresh(self.draft.game().ok()?, rng));
                    self.provisional = true;
                }
            }
            PlayAction::NewGame => self.displace(fresh(self.draft.game().ok()?, rng)),
            PlayAction::Rematch => {
                let waiting = self.draft.game().ok().filter(|_| self.has_pending_changes());
                self.displace(fresh(waiting.unwrap_or_else(|| self.table.played.clone()), rng));
            }
            PlayAction::SwapStarter => {
                let mut played = self.table.played.clone();
                played.game = Game::new(played.game.setup().started_by(played.game.setup().first().other()));
                played.terms.coin = false;
                self.adopt(fresh(played, rng));
            }
            PlayAction::FollowLink(link) if link.game.moves().is_empty() => {
                self.adopt(fresh(with_names(link, &self.draft.names), rng));
            }
            PlayAction::FollowLink(link) => {
                let mut played = Played::from(link);
                let setup = played.game.setup().started_by(starter(&played, rng));
                played.game = Game::replay(setup, played.game.moves().to_vec()).ok()?;
                self.adopt(in_review(played));
            }
            PlayAction::OpenRecord(played) => self.adopt(in_review(played)),
            PlayAction::BringBack => {
                let table = self.shelf.take()?;
                self.adopt(table);
            }
            PlayAction::Shelve(tab) => {
                let unfinished =
                    [Some(tab.table), tab.shelf].into_iter().flatten().map(Table::from).find(Table::is_under_way)?;
                if unfinished.played != self.table.played && !self.shelf.as_ref().is_some_and(Table::is_under_way) {
                    self.shelf = Some(unfinished);
                }
            }
        }
        None
    }

    /// Puts a game on the table, and its setup in the form.
    fn adopt(&mut self, table: Table) {
        self.draft = Draft::of(&table.played, self.draft.names.clone());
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

fn with_names(link: GameLink, names: &[String; 2]) -> Played {
    let played = Played::from(link);
    // The form's checks decide whether the remembered names can be used.
    let named = Draft::of(&played, names.clone()).game().map(|game| game.names);
    Played { names: named.unwrap_or_default(), ..played }
}

fn starter(played: &Played, rng: &mut impl Rng) -> Side {
    match played.terms {
        terms if terms.versus == Versus::Solo => Side::One,
        terms if !terms.coin => played.game.setup().first(),
        _ if rng.random() => Side::One,
        _ => Side::Two,
    }
}

/// A new game with the same setup and players.
fn fresh(mut played: Played, rng: &mut impl Rng) -> Table {
    played.terms.coin &= played.terms.versus != Versus::Solo;
    let game = Game::new(played.game.setup().started_by(starter(&played, rng)));
    Table::new(Played { game, assisted: false, ..played }, Standing::Counts)
}

/// A finished game opens in review, on its final position. An unfinished one carries on.
fn in_review(played: Played) -> Table {
    let mut table = Table::new(played, Standing::Practice);
    table.apply(Action::Show(usize::MAX));
    table
}
