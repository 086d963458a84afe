//! Links that come before the part of the program that can open them.

use leptos::prelude::*;

use super::{Activities, AppState};
use crate::route::{Link, Route};

impl AppState {
    /// What a link brings is kept, even if its page is left or the tab reloaded before it can be opened.
    pub fn keep_unopened(self, route: &Route) {
        let (mut unopened, address) = (self.unopened.write_value(), route.to_string());
        if route.is_delivery() && !unopened.links.contains(&address) {
            unopened.links.push(address);
            self.report(self.storage().save_unopened(&unopened));
        }
    }
}

impl Activities {
    /// Opens the links that were kept, apart from the `current` one, which its page opens.
    pub fn open_unopened(self, current: &Route) {
        let links = std::mem::take(&mut self.app.unopened.write_value().links);
        for link in links.iter().map(|address| Link::parse(address)).filter(|link| link.route != *current) {
            self.follow_link(link);
        }
        self.app.storage().forget_unopened();
    }
}
