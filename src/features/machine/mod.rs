//! The learning machine.

mod learner;
mod learning_curve;
mod model;
mod page;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod text;

pub use model::Machine;
#[cfg(test)]
pub use model::MachineAction;
pub use page::MachinePage;
pub use state::{MEMORY, Workshop};
pub use stored::MemoryFormat;
