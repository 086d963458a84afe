use std::hash::Hasher;

use fnv::FnvHasher;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{FormatError, json};

/// A kind of stored thing: its key, its format, and what becomes of two copies.
pub trait Kind: Clone {
    const KIND: &str;
    /// JSON with a `version`, which is checked whenever it is read.
    type Format: Serialize + DeserializeOwned;

    fn to_format(&self) -> Self::Format;
    fn from_format(format: Self::Format) -> Result<Self, FormatError>;

    /// Empty if a player has just one.
    fn id(&self) -> String {
        String::new()
    }

    /// Serves an import, and a write that another tab has overtaken. In doubt, `self` stands.
    fn merge(self, other: Self) -> Self;

    /// Its key, without the player's prefix.
    fn name(&self) -> String {
        Self::name_of(&self.id())
    }

    fn name_of(id: &str) -> String {
        if id.is_empty() { Self::KIND.to_owned() } else { format!("{}.{id}", Self::KIND) }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(&self.to_format()).expect("formats hold only text, numbers and lists")
    }

    fn from_json(text: &str) -> Option<Self> {
        Self::from_format(serde_json::from_str(text).ok()?).ok()
    }

    /// The same, naming the fault. That takes much more code, which only an import needs.
    fn import_json(text: &str) -> Result<Self, FormatError> {
        Self::from_format(json::read(text)?)
    }
}

pub fn is_of_kind(name: &str, kind: &str) -> bool {
    name.split('.').next() == Some(kind)
}

pub fn hash(bytes: impl AsRef<[u8]>) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes.as_ref());
    hasher.finish()
}
