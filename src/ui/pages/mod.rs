//! The pages. Each is reached from the router alone.

mod assignment;
mod away;
mod challenge;
mod class;
mod daily;
mod ladder;
mod machine;
mod play;
mod records;
mod solver;
mod strip;

pub use assignment::AssignmentPage;
pub use away::AwayPage;
pub use challenge::ChallengePage;
pub use class::ClassPage;
pub use daily::DailyPage;
pub use ladder::LadderPage;
pub use machine::MachinePage;
pub use play::PlayPage;
pub use records::RecordsPage;
pub use solver::SolverPage;
pub use strip::StripPage;
