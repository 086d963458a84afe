//! Where each piece lies on the board. Pieces go in fives, since any other groups might give the trick away.

use std::iter::repeat_n;
use std::ops::{Range, RangeInclusive};

use super::BoardPosition;
use crate::engine::game::{Look, Setup, Side, Takes};

const GROUP: u64 = 5;
const GROUP_GAP: u64 = 18;
/// The largest pile that is drawn piece by piece: on its own, and beside others.
const LOOSE_ALONE: u64 = 100;
const LOOSE_AMONG_OTHERS: u64 = 30;
/// The largest pile that fits a row when it is split into powers of two.
const MOST_IN_BINARY: u64 = 15;
/// Between a bundle and the loose pieces beside it.
const BUNDLE_GAP: u64 = 8;

/// A lone pile gets a frame of at least this size, so that one gem does not fill the table.
const SMALLEST_FRAME: (u64, u64) = (170, 100);
const MARGIN: u64 = 4;
/// About how many pixels a pile's button takes from its row.
const PILE_BUTTON: u64 = 60;

/// The grid that all piles of a game share, in drawing units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub look: Look,
    pub several_piles: bool,
    /// No pile has more cells than this.
    pub places: usize,
    cell_width: u64,
    cell_height: u64,
    width: u64,
    height: u64,
    group: u64,
    groups_per_row: u64,
    arrangement: Arrangement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    /// Each group is a line.
    Lines,
    /// Each group is a little heap of two rows.
    Heaps,
    /// A row of hundreds, the tens of the hundred in play, and the pieces of the ten in play.
    Abacus,
    /// The ten in play, between one bundle of all before it and one of all after it.
    TenInPlay,
    /// What is left of the pile, as bundles of 8, 4, 2 and 1, each size in a column of its own.
    Binary,
}

/// One piece, or a bundle of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub look: Look,
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
    /// How many cells wide and high it is.
    pub span: u64,
    /// The pieces that it stands for, numbered from 0 in reading order.
    pub pieces: Range<u64>,
    /// 1 for a piece; 10 or 100 for a lesser or a greater bundle.
    pub unit: u64,
    /// Whether it is the last of its pile to go.
    pub is_last: bool,
    /// The place in which it began, which decides how it looks.
    pub origin: u64,
    /// Who took the last of it.
    pub taken_by: Option<Side>,
    /// Where its pieces come in the order in which the pile goes, counted from 1.
    pub order: RangeInclusive<u64>,
}

impl Cell {
    /// Whether it can be picked by itself, as a bundle or a number on a track cannot.
    pub fn is_loose(&self) -> bool {
        self.unit == 1 && self.look != Look::Count
    }
}

impl Layout {
    /// How many rows a game's piles stand in. Above four piles, there are two to a row.
    pub fn rows(piles: usize) -> usize {
        if piles > 4 { piles.div_ceil(2) } else { piles }
    }

    /// The grid on which the pieces come out largest, on a board of this width and height.
    pub fn of(setup: &Setup, look: Look, (width, height): (u64, u64)) -> Self {
        let (piles, largest) = (setup.start().piles.len() as u64, setup.start().largest_pile());
        let arrangement = match piles {
            1 if largest > LOOSE_ALONE => Arrangement::Abacus,
            1 if look == Look::Gems => Arrangement::Heaps,
            2.. if largest > LOOSE_AMONG_OTHERS => Arrangement::TenInPlay,
            _ => Arrangement::Lines,
        };
        let bundled = matches!(arrangement, Arrangement::Abacus | Arrangement::TenInPlay);
        let (cell_width, cell_height) = match look {
            _ if bundled => (40, 50),
            Look::Sticks => (28, 76),
            _ => (40, 42),
        };
        // With takes of 1 to 4, fives are the groups of k + 1.
        let fives_tell =
            !bundled && setup.start().subtraction().is_some_and(|start| start.rules.takes.maximum() == Some(GROUP - 1));
        let group = match arrangement {
            // A heap and a stray gem or two would pass for two piles.
            Arrangement::Heaps if largest < 2 * GROUP => largest,
            _ if fives_tell => GROUP + 1,
            _ => GROUP,
        };
        let grid = |arrangement, groups_per_row, slots| {
            let mut grid = Self {
                look,
                several_piles: piles > 1,
                places: slots as usize,
                cell_width,
                cell_height,
                width: 0,
                height: 0,
                group,
                groups_per_row,
                arrangement,
            };
            for slot in 0..slots {
                let (x, y) = grid.place(slot);
                grid.width = grid.width.max(x + cell_width);
                grid.height = grid.height.max(y + cell_height);
            }
            grid
        };
        let rows = Self::rows(setup.start().piles.len()) as u64;
        let beside_button = |width: u64| width.saturating_sub(PILE_BUTTON).max(1);
        let (room_across, room_down) = match (arrangement, piles) {
            (Arrangement::Abacus, _) => return grid(arrangement, 2, 30),
            (Arrangement::TenInPlay, _) => return grid(arrangement, 1, 12),
            (_, 1) => (width, height),
            _ if rows == piles => (beside_button(width), height / rows),
            _ => (beside_button(width / 2), height / rows),
        };
        // Heaps look better, but on a narrow board lines can be much larger.
        let grids = [arrangement, Arrangement::Lines]
            .into_iter()
            .flat_map(|arrangement| (1..=6).map(move |groups_per_row| grid(arrangement, groups_per_row, largest)));
        grids.min_by_key(|grid| (grid.width * room_down).max(grid.height * room_across)).unwrap_or(grid(
            arrangement,
            1,
            largest,
        ))
    }

    /// The grid that shows the method of classic Nim, for a game that has that method.
    pub fn in_bundles(setup: &Setup, look: Look) -> Option<Self> {
        let (start, plain) = (setup.start(), Self::of(setup, look, (1, 1)));
        let fits = start.piles.len() > 2 && start.largest_pile() <= MOST_IN_BINARY && look != Look::Count;
        (fits && start.rules.takes == Takes::ANY).then(|| {
            let places = (start.largest_pile() + 1).next_power_of_two() - 1;
            let grid = Self { arrangement: Arrangement::Binary, places: places as usize, ..plain };
            Self { width: grid.place(places - 1).0 + grid.cell_width, height: grid.cell_height, ..grid }
        })
    }

    /// The bundles of a pile of which so many are `left`: each one's first slot and its pieces.
    fn bundles(&self, left: u64) -> impl Iterator<Item = (u64, Range<u64>)> {
        let places = if self.arrangement == Arrangement::Binary { self.places as u64 } else { 0 };
        let sizes = [8, 4, 2, 1].into_iter().filter(move |size| left & places & size != 0);
        // All that is in larger bundles comes first.
        let larger = |count: u64, size: u64| count / (2 * size) * (2 * size);
        sizes.map(move |size| (larger(places, size), larger(left, size)..larger(left, size) + size))
    }

    /// A frame around each bundle, as its `x`, width and height.
    pub fn frames(&self, left: u64) -> Vec<(u64, u64, u64)> {
        let frame = |(slot, pieces): (u64, Range<u64>)| {
            (self.place(slot).0, (pieces.end - pieces.start) * self.cell_width, self.cell_height)
        };
        self.bundles(left).map(frame).collect()
    }

    pub fn view_box(&self) -> String {
        let (least_width, least_height) = if self.several_piles { (0, 0) } else { SMALLEST_FRAME };
        let spare_x = least_width.saturating_sub(self.width) / 2 + MARGIN;
        let spare_y = least_height.saturating_sub(self.height) / 2 + MARGIN;
        format!("-{spare_x} -{spare_y} {} {}", self.width + 2 * spare_x, self.height + 2 * spare_y)
    }

    fn place(&self, slot: u64) -> (u64, u64) {
        let (group, within) = (slot / self.group, slot % self.group);
        let (column, row) = (group % self.groups_per_row, group / self.groups_per_row);
        let (width, height) = (self.cell_width, self.cell_height);
        match (self.arrangement, slot) {
            (Arrangement::Heaps, _) => {
                let x = column * ((self.group + 1) * width / 2 + GROUP_GAP) + within * width / 2;
                (x, row * (2 * height + 8) + within % 2 * (height - 8))
            }
            (Arrangement::Binary, _) => {
                let places = self.places as u64;
                (slot * width + u64::from(places.ilog2() - (places - slot).ilog2()) * GROUP_GAP, 0)
            }
            (Arrangement::TenInPlay, ..10) => ((2 + within) * width + BUNDLE_GAP, row * height),
            (Arrangement::TenInPlay, 10) => (0, 0),
            (Arrangement::TenInPlay, _) => (7 * width + 2 * BUNDLE_GAP, height / 2),
            _ => (
                column * (self.group * width + GROUP_GAP) + within * width,
                row * (height + if self.look == Look::Gems { 0 } else { 6 }),
            ),
        }
    }

    /// Splits a pile into pieces and bundles, each with its slot and its unit. The piece `in_play` lies loose.
    fn parts(&self, size: u64, left: u64, in_play: u64) -> Vec<(u64, Range<u64>, u64)> {
        let around = |unit: u64| in_play / unit * unit..size.min((in_play / unit + 1) * unit);
        let mut parts = Vec::new();
        let mut split = |first_slot: u64, whole: Range<u64>, unit: u64| {
            for slot in 0..(whole.end - whole.start).div_ceil(unit) {
                let pieces = whole.start + slot * unit..whole.end.min(whole.start + (slot + 1) * unit);
                if unit == 1 || !pieces.contains(&in_play) {
                    parts.push((first_slot + slot, pieces, unit));
                }
            }
        };
        match self.arrangement {
            Arrangement::Lines | Arrangement::Heaps => split(0, 0..size, 1),
            Arrangement::Binary => self.bundles(left).for_each(|(slot, pieces)| split(slot, pieces, 1)),
            Arrangement::Abacus => {
                split(0, 0..size, 100);
                split(10, around(100), 10);
                split(20, around(10), 1);
            }
            Arrangement::TenInPlay => {
                let ten = around(10);
                split(0, ten.clone(), 1);
                parts.push((10, 0..ten.start, 100));
                parts.push((11, ten.end..size, 10));
                parts.retain(|(_, pieces, _)| !pieces.is_empty());
            }
        }
        parts
    }

    /// The cells of one pile.
    pub fn cells(&self, position: &BoardPosition, pile: usize) -> Vec<Cell> {
        let Some(&size) = position.start.get(pile) else { return Vec::new() };
        // In the order in which the pieces went.
        let takers: Vec<Side> =
            position.turns_at(pile).flat_map(|turn| repeat_n(turn.side, turn.played.amount as usize)).collect();
        let gone = takers.len() as u64;
        // A track fills from its start; pieces leave from the end.
        let counting = self.look == Look::Count;
        let in_play = if counting { gone.min(size - 1) } else { (size - gone).saturating_sub(1) };

        let (mut cells, origins) = (Vec::new(), position.pieces(pile));
        for (slot, pieces, unit) in self.parts(size, size - gone, in_play) {
            let (first, last) =
                if counting { (pieces.start + 1, pieces.end) } else { (size - pieces.end + 1, size - pieces.start) };
            let (x, y) = self.place(slot);
            let span = if self.arrangement == Arrangement::TenInPlay && unit == 100 { 2 } else { 1 };
            cells.push(Cell {
                look: self.look,
                x,
                y,
                width: span * self.cell_width,
                height: span * self.cell_height,
                span,
                is_last: last == size,
                origin: origins
                    .get(pieces.start as usize)
                    .filter(|_| unit == 1 && !counting)
                    .copied()
                    .unwrap_or(pieces.start),
                pieces,
                unit,
                taken_by: takers.get(last as usize - 1).copied(),
                order: first..=last,
            });
        }
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::link;

    #[test]
    fn every_pile_fits_and_shows_exactly_what_is_left() {
        for size in 1..=1_000_u64 {
            for (others, look) in [("", Look::Gems), (",31", Look::Sticks), ("", Look::Count)] {
                let taken = size.div_ceil(3);
                let game = link(&format!("piles={size}{others}&take=any&moves=a{taken}")).game;
                let layout = Layout::of(game.setup(), look, (340, 280));
                let cells = layout.cells(&BoardPosition::of(&game, Vec::new()), 0);
                let count = |taker| -> u64 {
                    cells
                        .iter()
                        .filter(|cell| cell.taken_by == taker)
                        .map(|cell| cell.pieces.end - cell.pieces.start)
                        .sum()
                };
                assert_eq!((count(None), count(Some(Side::One))), (size - taken, taken), "{size} {look:?}");
                assert!(cells.len() <= layout.places && layout.places <= 100);
                assert!(cells.iter().all(|cell| cell.x + cell.width <= layout.width));
                assert!(cells.iter().all(|cell| cell.y + cell.height <= layout.height));
                assert_eq!(cells.iter().map(|cell| *cell.order.end()).max(), Some(size));
            }
        }
    }

    #[test]
    fn bundles_keep_to_their_columns_as_a_pile_shrinks() {
        let layout = Layout::in_bundles(link("piles=7,5,3&take=any").game.setup(), Look::Gems).unwrap();
        let [four, two, one] = layout.frames(7)[..] else { panic!() };
        assert_eq!([four.1, two.1], [4 * one.1, 2 * one.1]);
        assert_eq!([layout.frames(5), layout.frames(2), layout.frames(0)], [vec![four, one], vec![two], vec![]]);
        assert_eq!(Layout::in_bundles(link("piles=7,5,3&take=1-3").game.setup(), Look::Gems), None);
    }
}
