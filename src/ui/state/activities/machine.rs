//! The learning machine.

use leptos::prelude::*;

use super::Activities;
use crate::browser;
use crate::game::Position;
use crate::model::{Machine, MachineAction};

impl Activities {
    /// The later of this tab's copy and the stored one, which another tab may have trained.
    fn latest_machine(self, start: &Position) -> Option<Machine> {
        let own = Some(self.machine.get_untracked()).filter(|own| own.start == *start);
        self.storage().machine(start).into_iter().chain(own).max_by_key(|machine| machine.revision)
    }

    pub fn open_machine(self, start: &Position) {
        if let Some(machine) = self.latest_machine(start).or_else(|| Machine::new(start.clone()).ok()) {
            self.machine.set(machine);
        }
    }

    pub fn dispatch_machine(self, action: MachineAction) {
        let own = self.machine.get_untracked();
        let mut machine = Machine { table: own.table.clone(), ..self.latest_machine(&own.start).unwrap_or(own) };
        machine.apply(action, &mut browser::rng());
        self.app.report(self.storage().save_machine(&machine));
        self.machine.set(machine);
    }

    /// Every machine that has been used, the open one even if it could not be saved.
    pub(super) fn machines(self) -> Vec<Machine> {
        let (mut machines, open) = (self.storage().machines(), self.machine.get_untracked().start);
        machines.retain(|kept| kept.start != open);
        machines.extend(self.latest_machine(&open).filter(|machine| machine.revision > 0));
        machines
    }

    /// Takes the machines that have played more games than those here, and returns how many those were.
    /// What one knew here can be brought back, as after forgetting.
    pub(super) fn import_machines(self, machines: Vec<Machine>) -> usize {
        let mut taken = 0;
        for mut machine in machines {
            if let Some(own) = self.latest_machine(&machine.start).filter(|own| own.revision > 0) {
                if own.memory.games >= machine.memory.games {
                    continue;
                }
                machine.revision = own.revision.saturating_add(1);
                machine.forgotten = Some(own.memory).filter(|memory| memory.games > 0).or(own.forgotten);
            }
            self.app.report(self.storage().save_machine(&machine));
            if machine.start == self.machine.read_untracked().start {
                self.machine.set(machine);
            }
            taken += 1;
        }
        taken
    }
}
