//! The people who share a device: their names, and changing between them. It is built on `learn`.

mod list;
mod name_field;
mod profile;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub use list::{ChangePlayer, PlayerList, SharedDevice};
pub use name_field::{NameField, TypedName};
pub use profile::Profile;
pub use state::{PLAYER, Players};
