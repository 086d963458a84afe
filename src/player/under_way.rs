use super::Deletable;
use crate::route::Route;

/// A game under way, of any feature, as Games lists it.
#[derive(Clone)]
pub struct UnderWay {
    /// Its name in the store.
    pub name: String,
    pub sort: Deletable,
    pub urgency: Urgency,
    pub piles: Vec<u64>,
    pub title: String,
    pub standing: String,
    pub way_back: WayBack,
}

/// The most urgent is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Urgency {
    FriendWaits,
    NobodyWaits,
    WaitsForFriend,
}

#[derive(Clone)]
pub enum WayBack {
    /// It goes on Play's table, by this id.
    Resume(String),
    Open(Box<Route>),
}
