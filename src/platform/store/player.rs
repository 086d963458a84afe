//! The players of a device. Each is a key prefix, so changing player is one write, and moves nothing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{FormatError, Kind, Store, Version};

/// Other sites may share the origin, so every key of ours starts with this. It is all of the first player's prefix.
pub const PREFIX: &str = "nim-game.";

/// The names that belong to no player.
const OF_THE_DEVICE: [&str; 3] = ["player", "language", "bin"];

/// What stands before and after the time at which a player was made. The second pair was a clean slate's.
const PREFIXES: [(&str, &str); 2] = [("nim-game.player.", "."), ("nim-game.slate.", ".local.nim-game.")];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Player(String);

impl Default for Player {
    fn default() -> Self {
        Self(PREFIX.to_owned())
    }
}

impl Player {
    pub fn prefix(&self) -> &str {
        &self.0
    }

    pub fn key(&self, name: &str) -> String {
        format!("{}{name}", if OF_THE_DEVICE.contains(&name) { PREFIX } else { &self.0 })
    }

    /// A key's prefix and name, if it is a player's.
    pub fn split(key: &str) -> Option<(&str, &str)> {
        let name = match PREFIXES.iter().find_map(|(before, after)| Some((key.strip_prefix(before)?, after))) {
            Some((rest, after)) => rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(after)?,
            None => key.strip_prefix(PREFIX).filter(|name| !OF_THE_DEVICE.contains(name))?,
        };
        Some((key.strip_suffix(name)?, name))
    }

    pub fn name_in(key: &str) -> &str {
        Self::split(key).map_or(key.trim_start_matches(PREFIX), |(_, name)| name)
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::split(key).map(|(prefix, _)| Self(prefix.to_owned()))
    }

    /// Milliseconds since 1970. The first player was always there.
    pub fn made(&self) -> Option<u64> {
        self.0.split('.').nth(2)?.parse().ok()
    }
}

/// `src/platform/browser/boot.js` reads it too.
#[derive(Serialize, Deserialize)]
pub struct PlayerFormat {
    version: Version,
    prefix: Player,
}

/// The stored one is the device's current player.
impl Kind for Player {
    const KIND: &str = "player";
    type Format = PlayerFormat;

    fn to_format(&self) -> PlayerFormat {
        PlayerFormat { version: Version, prefix: self.clone() }
    }

    fn from_format(PlayerFormat { prefix, .. }: PlayerFormat) -> Result<Self, FormatError> {
        Self::of_key(&prefix.0).filter(|player| *player == prefix).ok_or(FormatError::BadField("prefix".to_owned()))
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

impl Store {
    pub fn current_player(&self) -> Player {
        self.read(Player::KIND).unwrap_or_default()
    }

    /// This one, and the others who have anything stored and are not in the bin. The oldest is first.
    pub fn players(&self) -> Vec<Player> {
        let mut players: BTreeSet<_> = self.keys().iter().filter_map(|key| Player::of_key(key)).collect();
        for deleted in self.whole_bin().iter().filter(|deleted| deleted.what == Player::KIND) {
            players.remove(&deleted.player);
        }
        players.insert(self.player.clone());
        let mut players = Vec::from_iter(players);
        players.sort_by_key(Player::made);
        players
    }

    pub fn new_player(&self, now: u64) -> Player {
        let known = self.keys().into_iter().filter_map(|key| Player::of_key(&key)).chain([self.player.clone()]);
        let time = known.filter_map(|player| player.made()).fold(now, |time, made| time.max(made.saturating_add(1)));
        Player(format!("{}{time}{}", PREFIXES[0].0, PREFIXES[0].1))
    }
}
