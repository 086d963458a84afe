//! Small controls that know nothing of the game.

mod button;
mod choice;
mod dialog;
mod folded;
mod sprite;
mod switch;
mod text_field;

pub use button::Button;
pub use choice::{Choice, Radio};
pub use dialog::Dialog;
pub use folded::Folded;
pub use sprite::Sprite;
pub use switch::Switch;
pub use text_field::TextField;
