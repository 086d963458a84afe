//! The table and everything around it, shared by Play and Learn.

mod board;
mod coach;
mod controls;
mod drawing;
mod history;
mod move_buttons;
mod stage;
mod timeline;

pub use coach::Coach;
pub use history::History;
use leptos::prelude::*;
pub use stage::Stage;

use super::app::{App, use_app};
use super::widgets::{Flag, Handler, Text, flag, text};
use crate::browser::input::Shortcut;
use crate::browser::{self, clock, page};
use crate::game::Move;
use crate::session::{Action, Table};

const PAUSE_MILLISECONDS: i32 = 700;

/// The signals that the components of one table share.
#[derive(Clone, Copy)]
pub struct TableContext {
    table: Memo<Table>,
    /// The move that the player is pointing at.
    preview: RwSignal<Option<Move>>,
    /// The move that the computer is about to make.
    marked: RwSignal<Option<Move>>,
    act: StoredValue<Handler<Action>>,
}

fn use_table() -> TableContext {
    expect_context()
}

impl TableContext {
    /// Makes a table the one that child components show, the keyboard plays on and the computer answers at.
    pub fn provide(table: Memo<Table>, act: Handler<Action>) -> Self {
        let app = use_app();
        let context =
            Self { table, preview: RwSignal::new(None), marked: RwSignal::new(None), act: StoredValue::new(act) };
        provide_context(context);
        app.table.set_value(Some(context));
        on_cleanup(move || app.table.set_value(None));
        context.let_the_computer_play(app);
        context
    }

    pub fn act(self, action: Action) {
        self.preview.set(None);
        self.act.get_value().run(action);
    }

    pub fn does(self, action: Action) -> Handler<()> {
        (move |()| self.act(action)).into()
    }

    pub fn text(self, derive: fn(&Table) -> String) -> Text {
        text(move || derive(&self.table.read()))
    }

    pub fn flag(self, derive: fn(&Table) -> bool) -> Flag {
        flag(move || derive(&self.table.read()))
    }

    /// One delayed effect, cancelled when the game changes or the page goes.
    fn let_the_computer_play(self, app: App) {
        let question = Memo::new(move |_| {
            let table = self.table.read();
            table.computer_to_move().map(|level| (level, table.game().clone()))
        });
        Effect::new(move || {
            let asked = question.get();
            let answer = asked.as_ref().and_then(|(level, game)| level.choose(game, &mut browser::rng()));
            self.marked.set(answer);
            let Some(answer) = answer else { return };
            let pause = if app.settings.read_untracked().instant { 0 } else { PAUSE_MILLISECONDS };
            let play = move || {
                // Effects run late, so the game may have changed before this timer could be cancelled.
                if question.try_get_untracked() == Some(asked) {
                    self.act(Action::ComputerTakes(answer));
                }
            };
            clock::after_unless_cancelled(pause, Box::new(play));
        });
    }

    /// Returns whether the key did something here.
    pub fn press(self, shortcut: Shortcut, app: App) -> bool {
        let table = self.table.get_untracked();
        let action = match shortcut {
            Shortcut::Step(by) if table.game().is_over() => Action::Step(by),
            Shortcut::Character(key) if !app.settings.read_untracked().no_shortcuts => match key.to_digit(18) {
                Some(pile @ 10..) => Action::ChoosePile(pile as usize - 10),
                // With a stepper, "12" must not play 1 and then 2: the digits go into its field.
                Some(_) if move_buttons::amounts(&table).is_none() => {
                    page::select_field("#amount");
                    return false;
                }
                Some(digit) => {
                    Action::Take(Move { pile: table.pile(), amount: if digit == 0 { 10 } else { digit.into() } })
                }
                None => return false,
            },
            _ => return false,
        };
        self.act(action);
        true
    }
}
