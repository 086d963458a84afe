//! Small controls that know nothing of the game.

mod button;
mod choice;
mod dialog;
mod folded;
mod landmarks;
mod later;
mod name_and_date;
mod nothing_yet;
mod paste_area;
mod qr_code;
mod send_link;
mod sprite;
mod switch;
mod text_field;

pub use button::{Button, LinkButton};
pub use choice::{Choice, Radio};
pub use dialog::{Dialog, DialogButton};
pub use folded::Folded;
pub use landmarks::Landmarks;
pub use later::{LateLoader, LatePart, Later, Sheet, Slot, Waiting};
pub use name_and_date::NameAndDate;
pub use nothing_yet::NothingYet;
pub use paste_area::PasteArea;
pub use qr_code::ShowQrCode;
pub use send_link::{SendLink, TextToCopy};
pub use sprite::Sprite;
pub use switch::Switch;
pub use text_field::{Alert, TextField};
