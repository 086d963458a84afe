use leptos::prelude::*;

use super::{Machine, MachineAction, TooMuchToLearn, text};
use crate::engine::game::Position;
use crate::engine::game::notation::{write_piles, write_takes};
use crate::platform::browser;
use crate::platform::store::{Added, Kind, Stored};
use crate::platform::text::{Words, t};
use crate::player::{Bin, Deletable};
use crate::route::{BadValue, LinkError};
use crate::table::text::names;

pub const MEMORY: Deletable = Deletable {
    finish: |app, mark| {
        let store = app.store.read_untracked();
        _ = mark.first(&store).map(|old: Machine| store.put(&Machine { memory: old.blank().memory, ..old }));
    },
    restore: |bin, mark| {
        let store = bin.app.store.read_untracked();
        let Some(old) = mark.first::<Machine>(&store) else { return Ok(()) };
        let own = store.get::<Machine>(&old.id()).unwrap_or_else(|| old.blank());
        bin.swap(MEMORY, Some(&own).filter(|own| own.memory.games > 0), &Machine { memory: old.memory, ..own.clone() })
    },
    ..Deletable::new("memory", |store, mark| {
        let Machine { memory, start, .. } = mark.first(store)?;
        Some(t!("bin-memory", count = memory.games, game = names::game(&start)))
    })
};

#[derive(Clone, Copy)]
pub struct MachineState {
    pub bin: Bin,
    pub machine: Stored<Machine>,
}

impl MachineState {
    pub fn open(bin: Bin) -> Self {
        let follow = |own: &Machine, stored: Option<_>| stored.unwrap_or_else(|| own.blank());
        Self { bin, machine: Stored::new(bin.app.store, Machine::default(), follow) }
    }

    /// Shows the machine for these rules, or else for the usual lesson.
    pub fn turn_to(self, start: Option<&Position>) -> Result<(), LinkError> {
        let Some(start) = start else { return self.turn_to(Some(&Machine::default().start)) };
        let machine = Machine::new(start.clone()).map_err(|why| {
            let (key, value) = match why {
                TooMuchToLearn::Amounts => ("take", write_takes(&start.rules.takes)),
                TooMuchToLearn::Piles | TooMuchToLearn::Size => ("piles", write_piles(&start.piles)),
            };
            LinkError::BadValue { key, value, reason: BadValue::Other(Words::new(move || text::limit(why))) }
        })?;
        self.machine.turn_to(machine);
        Ok(())
    }

    pub fn dispatch(self, action: MachineAction) {
        if self.machine.is_as_shown(|machine| &machine.table) || !matches!(action, MachineAction::Table(_)) {
            _ = self.machine.change(|machine| machine.apply(action, &mut browser::rng()));
        }
    }

    pub fn forget(self) {
        self.machine.refresh();
        self.bin.delete(self.bin.copy_of(MEMORY, &self.machine.get_untracked()));
    }

    /// The memory that a machine replaces goes into the bin.
    pub fn import(self, mut machines: Vec<Machine>) -> Added {
        let (store, offered) = (self.bin.app.store.read_untracked(), machines.len());
        machines.retain(|machine| {
            let own =
                store.get::<Machine>(&machine.id()).filter(|own| (1..machine.memory.games).contains(&own.memory.games));
            own.is_none_or(|own| store.delete(&self.bin.copy_of(MEMORY, &own)).is_ok())
        });
        let (left_out, added) = (offered - machines.len(), self.bin.app.store.change(|store| store.add(machines)));
        Added { refused: added.refused + left_out, ..added }
    }
}
