//! A pile as SVG markup. One string is far cheaper than hundreds of nodes
//! updated one by one, and it is safe because only numbers go into it.

use crate::game::notation::Keyword;
use crate::game::{Look, Side};
use crate::session::{Cell, Layout};

/// A lone pile gets a frame of at least this size, so that one gem does not fill the table.
const SMALLEST_FRAME: (u64, u64) = (230, 120);
const MARGIN: u64 = 4;

pub fn view_box(layout: &Layout) -> String {
    let (least_width, least_height) = if layout.several_piles { (0, 0) } else { SMALLEST_FRAME };
    let spare_x = least_width.saturating_sub(layout.width) / 2 + MARGIN;
    let spare_y = least_height.saturating_sub(layout.height) / 2 + MARGIN;
    format!("-{spare_x} -{spare_y} {} {}", layout.width + 2 * spare_x, layout.height + 2 * spare_y)
}

pub fn alignment(layout: &Layout) -> &'static str {
    if layout.several_piles { "xMinYMid" } else { "xMidYMid" }
}

/// A picture that lines up with the pile's own, or nothing if it would be empty.
fn overlay(layout: &Layout, class: &str, contents: String) -> String {
    if contents.is_empty() {
        return contents;
    }
    let (view_box, alignment) = (view_box(layout), alignment(layout));
    format!(
        "<svg aria-hidden='true' class='{class}' viewBox='{view_box}' preserveAspectRatio='{alignment}'>{contents}</svg>"
    )
}

fn place(layout: &Layout, Cell { x, y, span, .. }: &Cell) -> String {
    format!("x='{x}' y='{y}' width='{}' height='{}'", span * layout.cell_width, span * layout.cell_height)
}

/// How many cells are redrawn together. A move then leaves most of the board untouched.
pub fn patch_size(layout: &Layout) -> usize {
    layout.slots.div_ceil(12).clamp(1, 5)
}

/// One line of markup for each patch.
pub fn pieces(layout: &Layout, cells: &[Cell], pile: usize) -> String {
    let mut markup = String::new();
    for patch in cells.chunks(patch_size(layout)) {
        markup.extend(patch.iter().map(|cell| piece(layout, cell, pile)));
        markup.push('\n');
    }
    markup
}

/// The pieces of the latest move, flying off to whoever took them.
pub fn lifted(layout: &Layout, cells: &[Cell], pile: usize) -> String {
    let (mut markup, mut class) = (String::new(), "");
    for cell in cells.iter().filter(|cell| cell.just_taken && layout.look != Look::Count) {
        let Costume { art, hue, .. } = costume(layout, cell, pile);
        markup += &format!("<use href='#{art}' class='{hue}' {}/>", place(layout, cell));
        class = if cell.taken_by == Some(Side::One) { "lifted-1" } else { "lifted-2" };
    }
    overlay(layout, class, markup)
}

struct Costume {
    art: &'static str,
    ghost: &'static str,
    hue: String,
}

fn costume(layout: &Layout, cell: &Cell, pile: usize) -> Costume {
    // Varied, but with no short period that could hint at the safe numbers.
    let variety = (cell.pieces.start + 7 * pile as u64) * 37 % 101;
    let (art, ghost) = match layout.look {
        Look::Count if cell.is_last => ("goal", ""),
        Look::Count => ("tile", ""),
        Look::Sticks if cell.unit > 1 => ("box", "box-ghost"),
        Look::Sticks => ("stick", "stick-ghost"),
        _ if cell.unit > 1 => ("sack", "sack-ghost"),
        _ => (["gem-0", "gem-1", "gem-2"][variety as usize % 3], "gem-ghost"),
    };
    let hue = if cell.unit == 1 { format!("hue-{}", variety % 5) } else { format!("bundle-{}", cell.unit) };
    Costume { art, ghost, hue }
}

fn piece(layout: &Layout, cell: &Cell, pile: usize) -> String {
    let (place, Costume { art, ghost, hue }) = (place(layout, cell), costume(layout, cell, pile));
    let sprite = |art: &str, class: &str| format!("<use href='#{art}' class='{class}' {place}/>");
    let (middle, centre) = (cell.x + cell.span * layout.cell_width / 2, cell.y + cell.span * layout.cell_height / 2);
    let label = |number: u64| {
        let size = cell.span * if number > 99 || cell.unit > 1 { 13 } else { 19 };
        format!("<text x='{middle}' y='{centre}' font-size='{size}'>{number}</text>")
    };
    let mark = |side: Side, size: u64, y: u64| {
        let side = side.word();
        format!(
            "<use href='#mark-{side}' class='mark-{side}' x='{}' y='{y}' width='{size}' height='{size}'/>",
            middle - size / 2
        )
    };
    let whole = format!("<use href='#{art}' class='{hue}' {place} data-piece='{}'/>", cell.pieces.start);

    match (cell.taken_by, layout.look) {
        (None, Look::Count) => whole + &label(cell.pieces.end),
        (None, _) if cell.unit > 1 => whole + &label(cell.pieces.end - cell.pieces.start),
        (None, _) => whole,
        (Some(side), Look::Count) => {
            sprite(art, &format!("by-{}", side.word())) + &label(cell.pieces.end) + &mark(side, 10, centre + 8)
        }
        (Some(side), _) => sprite(ghost, "ghost") + &mark(side, 12, centre - 6),
    }
}

/// A glow behind every cell that taking `amount` would touch.
pub fn marks(layout: &Layout, cells: &[Cell], amount: u64, class: &str) -> String {
    let touched = cells.iter().filter(|cell| (1..=amount).contains(cell.reach.start()));
    overlay(layout, class, touched.map(|cell| format!("<rect rx='12' {}/>", place(layout, cell))).collect())
}
