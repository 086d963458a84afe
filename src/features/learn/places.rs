use std::ops::Range;

use super::{CHALLENGES, Challenge};

/// A part of the map, with the challenges that share an idea.
pub struct Place {
    /// Names its words in the catalogue, its art in `style/map.svg` and its colour.
    pub id: &'static str,
    stops: Range<usize>,
}

pub const PLACES: &[Place] = &[
    Place { id: "clearing", stops: 0..4 },
    Place { id: "river", stops: 4..7 },
    Place { id: "cave", stops: 7..11 },
    Place { id: "summit", stops: 11..12 },
    Place { id: "field", stops: 12..14 },
    Place { id: "castle", stops: 14..16 },
    Place { id: "orchard", stops: 16..17 },
];

impl Place {
    pub fn of(challenge: &Challenge) -> Option<&'static Self> {
        PLACES.iter().find(|place| place.challenges().contains(challenge))
    }

    pub fn challenges(&self) -> &'static [Challenge] {
        &CHALLENGES[self.stops.clone()]
    }
}
