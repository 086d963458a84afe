use rand::RngExt;

use super::{Profile, text};
use crate::engine::is_same_name;
use crate::platform::browser;
use crate::platform::store::{Deleted, Kind, Player, Stored};
use crate::platform::text::t;
use crate::player::{AppState, Bin, Deletable};

pub const PLAYER: Deletable =
    Deletable::new(Player::KIND, |store, _| Some(t!("bin-player", name = text::player(store))));

#[derive(Clone, Copy)]
pub struct Players {
    pub app: AppState,
    pub bin: Bin,
    /// The current player's.
    pub profile: Stored<Profile>,
}

impl Players {
    pub fn open(bin @ Bin { app, .. }: Bin) -> Self {
        let profile = Stored::new(app.store, new_profile(), |_, stored| stored.unwrap_or_else(new_profile));
        Self { app, bin, profile }
    }

    pub fn change_to(self, player: &Player) {
        _ = self.app.store.change(|store| store.put(player));
        self.app.catch_up();
    }

    /// The latest player of this device to go by a name.
    pub fn called(self, name: &str) -> Option<Player> {
        let store = self.app.store.read();
        store.players().into_iter().rfind(|player| is_same_name(&text::name_of(&store.of(player.clone())), name))
    }

    pub fn add(self) {
        self.change_to(&self.app.store.read_untracked().new_player(self.app.now()));
    }

    pub fn rename(self, name: String) {
        _ = self.profile.change(|profile| profile.name = name);
    }

    pub fn delete(self, player: Player) {
        self.bin.delete(Deleted { player, ..self.bin.mark(PLAYER, Vec::new()) });
    }
}

fn new_profile() -> Profile {
    Profile { id: browser::rng().random(), ..Profile::default() }
}
