/// What the pieces are. It never changes the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Look {
    /// Gems on a stone tablet.
    #[default]
    Gems,
    /// Matchsticks on a table.
    Sticks,
    /// A running total on a number track: taking is shown as adding.
    Count,
}
