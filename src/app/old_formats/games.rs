//! The old keys of Play: games under way, a tab's unsaved records, and the sound.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Area, all_saved};
use crate::engine::Table;
use crate::platform::store::{Deleted, FormatError, Kind, Player, Saved, Store, Version, hash};
use crate::player::{Record, SavedGame, Settings, TableFormat, unpack};

/// A tab's `tab`, the key `shelf`, and an export's `current`.
#[derive(Deserialize)]
pub(super) struct Session {
    #[serde(rename = "version")]
    _version: Version,
    /// `None` once it has been deleted for good.
    table: Option<TableFormat>,
    shelf: Option<TableFormat>,
}

/// The keys `unfinished` and `unfinished.newer`: sessions, the latest first.
#[derive(Deserialize)]
struct Unfinished {
    #[serde(rename = "version")]
    _version: Version,
    tabs: Vec<Session>,
    /// Where the newer list's sessions came among those of both.
    #[serde(default)]
    places: Vec<usize>,
}

#[derive(Deserialize)]
struct Sound {
    #[serde(rename = "version")]
    _version: Version,
    on: bool,
}

impl Session {
    /// The table's game, and then the shelf's if that is unfinished.
    pub(super) fn games(self) -> Result<Vec<SavedGame>, FormatError> {
        let shelf = self.shelf.map(game).transpose()?.filter(|game| game.table.is_unfinished());
        Ok(self.table.map(game).transpose()?.into_iter().chain(shelf).collect())
    }
}

/// An old game has no id. It gets one from its setup and moves, so that its copies become one.
fn game(saved: TableFormat) -> Result<SavedGame, FormatError> {
    let mut table = Table::try_from(saved)?;
    table.sheet.options.hints = true;
    let mut bare = Table::new(table.sheet.clone(), table.standing);
    (bare.sheet.assisted, bare.in_match) = (false, table.in_match.clone());
    table.id = hash(SavedGame::new(bare, 0).to_json());
    Ok(SavedGame::new(table, 0))
}

/// An old tab can still hold a game that has been finished since.
fn keep(store: &Store, games: &[SavedGame]) -> Saved {
    let is_recorded =
        |game: &SavedGame| game.next_record_id().is_some_and(|id| store.text(&Record::name_of(&id)).is_some());
    all_saved(games.iter().filter(|game| !is_recorded(game)).map(|game| store.merge_in(game.clone())))
}

pub(super) fn change_settings(store: &Store, change: impl FnOnce(&mut Settings)) -> Saved {
    let mut settings = store.get("").unwrap_or_default();
    change(&mut settings);
    store.put(&settings)
}

pub(super) fn bring_up_to_date(store: &Store) {
    let shared = Area::shared(store);
    shared.replace("sound", |text| {
        let Sound { on, .. } = serde_json::from_str(text).ok()?;
        Some(change_settings(store, |settings| settings.sound = on))
    });
    shared.replace("shelf", |text| Some(keep(store, &games_of(text)?)));
    for name in ["unfinished.newer", "unfinished"] {
        shared.replace(name, |text| {
            let Unfinished { tabs, places, .. } = serde_json::from_str(text).ok()?;
            let games = tabs.into_iter().map(Session::games).collect::<Result<Vec<_>, _>>().ok()?.concat();
            let latest = games.first().filter(|_| places.first().is_none_or(|&place| place == 0));
            let opens = Settings { game: latest.map(Kind::id).unwrap_or_default(), ..Settings::default() };
            Some(all_saved([keep(store, &games), store.merge_in(opens)]))
        });
    }
    let first = store.of(Player::default());
    replace_tab(Area::tab(&first), |games, hints| {
        let mut place = first.place();
        if place.game.is_none() {
            (place.game, place.left, place.hints) = (games.first().map(Kind::id), games.get(1).map(Kind::id), hints);
            first.set_place(&place);
        }
    });
}

fn games_of(session: &str) -> Option<Vec<SavedGame>> {
    serde_json::from_str::<Session>(session).ok()?.games().ok()
}

/// `go_on` gets the tab's games, and whether it had hints off.
pub(super) fn replace_tab(area: Area, go_on: impl FnOnce(&[SavedGame], Option<bool>)) {
    area.replace("unsaved", |text| {
        let records: Vec<_> = unpack(text).into_iter().collect::<Option<_>>()?;
        Some(all_saved(records.into_iter().map(|record| area.owner.merge_in(record))))
    });
    area.replace("tab", |text| {
        let games = games_of(text)?;
        go_on(&games, text.contains(r#""no_hints":true"#).then_some(false));
        Some(keep(area.owner, &games))
    });
}

/// An old key that has found no room to go would bring back a game that is deleted for good. A shorter text always fits.
pub fn cut_out_games(store: &Store, Deleted { names, .. }: &Deleted) {
    #[derive(Deserialize)]
    struct Tables {
        table: Option<Box<RawValue>>,
        shelf: Option<Box<RawValue>>,
        #[serde(default)]
        tabs: Vec<Tables>,
    }

    let is_doomed = |table: &str| Some(names.contains(&game(serde_json::from_str(table).ok()?).ok()?.name()));
    let (shared, tab) = (Area::shared(store), Area::tab(store));
    for (area, name) in [(shared, "unfinished"), (shared, "unfinished.newer"), (shared, "shelf"), (tab, "tab")] {
        let key = format!("{}{name}", area.prefix);
        let Some(mut text) = area.storage.get(&key) else { continue };
        let Ok(own) = serde_json::from_str::<Tables>(&text) else { continue };
        for table in own.tabs.iter().chain([&own]).flat_map(|tab| [&tab.table, &tab.shelf]).flatten() {
            if is_doomed(table.get()) == Some(true) {
                text = text.replace(table.get(), "null");
            }
        }
        _ = area.storage.set(&key, &text);
    }
}
