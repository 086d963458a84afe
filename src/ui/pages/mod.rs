//! The pages, a file each.

mod backup;
mod challenge;
mod ladder;
mod play;
mod records;
mod solve;
mod strip;

pub use backup::export_everything;
pub use challenge::ChallengePage;
pub use ladder::LadderPage;
pub use play::PlayPage;
pub use records::RecordsPage;
pub use solve::SolvePage;
pub use strip::StripPage;
