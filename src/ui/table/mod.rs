//! The table and everything around it, shared by Play and Learn.

mod board;
mod coach;
mod controls;
mod drawing;
mod history;
mod move_buttons;
mod stage;
mod timeline;

use std::sync::atomic::{AtomicU64, Ordering};

pub use coach::Coach;
pub use history::History;
use leptos::prelude::*;
pub use stage::Stage;

use super::app::{App, Route};
use super::reactive::{Flag, Handler, Text, effect, flag, text};
use crate::browser::input::{self, Shortcut};
use crate::browser::{self, clock, page};
use crate::game::Move;
use crate::session::{Action, LessonAction, PlayAction, Table};

const PAUSE_MILLISECONDS: i32 = 700;

/// The table on screen, be it Play's or a challenge's, and the signals that its components share.
pub struct TableContext {
    app: &'static App,
    table: Memo<Table>,
    /// The move that the player is pointing at.
    preview: RwSignal<Option<Move>>,
    /// The move that the computer is about to make.
    marked: RwSignal<Option<Move>>,
    /// The start of an amount that is being typed.
    digits: AtomicU64,
}

pub fn use_table() -> &'static TableContext {
    expect_context()
}

impl TableContext {
    pub fn provide(app: &'static App) {
        let table = Memo::new(move |_| match *app.route.read() {
            Route::Challenge(_) => app.lesson.read().table.clone(),
            _ => app.play.read().table.clone(),
        });
        let context: &Self = Box::leak(Box::new(Self {
            app,
            table,
            preview: RwSignal::new(None),
            marked: RwSignal::new(None),
            digits: AtomicU64::new(0),
        }));
        provide_context(context);
        context.let_the_computer_play();
        input::on_shortcut(|key| untrack(|| context.is_on_screen() && context.press(key)));
    }

    pub fn is_on_screen(&self) -> bool {
        matches!(*self.app.route.read(), Route::Play | Route::Challenge(_))
    }

    pub fn act(&self, action: Action) {
        self.preview.set(None);
        self.digits.store(0, Ordering::Relaxed);
        if matches!(*self.app.route.read_untracked(), Route::Challenge(_)) {
            self.app.study(LessonAction::Table(action));
        } else {
            self.app.act(PlayAction::Table(action));
        }
    }

    pub fn does(&'static self, action: Action) -> Handler<()> {
        (move |()| self.act(action)).into()
    }

    pub fn text(&'static self, derive: fn(&Table) -> String) -> Text {
        text(move || derive(&self.table.read()))
    }

    pub fn flag(&'static self, derive: fn(&Table) -> bool) -> Flag {
        flag(move || derive(&self.table.read()))
    }

    /// One delayed effect, cancelled when the game changes or leaves the screen.
    fn let_the_computer_play(&'static self) {
        // The game as text while the computer is to move, and otherwise nothing.
        let question = text(move || {
            let table = self.table.read();
            if self.is_on_screen() && table.computer_to_move().is_some() { table.game_key() } else { String::new() }
        })
        .memoized();
        effect(Box::new(move || {
            let (asked, table) = (question.get(), self.table.read_untracked());
            let level = table.computer_to_move().filter(|_| !asked.is_empty());
            let answer = level.and_then(|level| level.choose(table.game(), &mut browser::rng()));
            self.marked.set(answer);
            let Some(answer) = answer else { return };
            let pause = if self.app.settings.read_untracked().instant { 0 } else { PAUSE_MILLISECONDS };
            let question = question.clone();
            let play = move || {
                // Effects run late, so the game may have changed before this timer could be cancelled.
                if untrack(|| question.get()) == asked {
                    self.act(Action::ComputerTakes(answer));
                }
            };
            clock::after_unless_cancelled(pause, Box::new(play));
        }));
    }

    /// The amount that a digit completes. `None` while it may go on to a longer one, as 1 may to 16.
    fn typed_amount(&self, digit: u64, amounts: &[u64]) -> Option<u64> {
        let amount = 10 * self.digits.swap(0, Ordering::Relaxed) + digit;
        let continues =
            |&longer: &u64| longer > 10 && longer != amount && longer.to_string().starts_with(&amount.to_string());
        if !amounts.iter().any(continues) {
            return Some(if amount == 0 { 10 } else { amount });
        }
        self.digits.store(amount, Ordering::Relaxed);
        // Enter then plays what has been typed so far.
        if let Some(index) = amounts.iter().position(|&offered| offered == amount) {
            page::focus(&format!(".moves > :nth-child({}) button", index + 1));
        }
        None
    }

    /// Returns whether the key did something here.
    fn press(&self, shortcut: Shortcut) -> bool {
        let table = self.table.get_untracked();
        let action = match shortcut {
            Shortcut::Step(by) if table.game().is_over() => Action::Step(by),
            Shortcut::Character(key) if !self.app.settings.read_untracked().no_shortcuts => match key.to_digit(18) {
                Some(10..) if table.game().setup().start().piles.len() == 1 => return false,
                Some(pile @ 10..) => Action::ChoosePile(pile as usize - 10),
                Some(digit) => {
                    let Some(amounts) = move_buttons::amounts(&table) else {
                        // With a stepper, "12" must not play 1 and then 2: the digits go into its field.
                        page::select_field("#amount");
                        return false;
                    };
                    let Some(amount) = self.typed_amount(digit.into(), &amounts) else { return true };
                    Action::Take(Move { pile: table.pile(), amount })
                }
                None => return false,
            },
            _ => return false,
        };
        self.act(action);
        true
    }
}
