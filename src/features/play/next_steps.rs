//! What to offer after a game.

use crate::engine::game::{Preset, Side};
use crate::engine::opponent::Level;
use crate::engine::{Opponent, Standing, Table};
use crate::player::Records;

/// After this many losses in a row, the same again is not the best idea.
const LOSSES_BEFORE_A_LESSON: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Rematch,
    NextGame,
    /// Between friends the other one starts it, since that all but decides a match.
    NewMatch {
        swaps_starter: bool,
    },
    RematchByLink,
    Review,
    SwapStarter,
    TryLevel(Level),
    TryRules(&'static Preset),
    FirstChallenge,
}

/// The main step, and then at most two others.
pub fn next_steps(table: &Table, records: &Records) -> Vec<NextStep> {
    use NextStep::*;
    let (options, is_won) = (table.sheet.options, table.sheet.winner() == Some(Side::One));
    let harder = table.sheet.level().and_then(|level| Level::ALL.iter().skip_while(|&&other| other != level).nth(1));
    let next_level = harder.map(|&level| TryLevel(level));
    let steps = match options.opponent {
        _ if table.has_next_game() => [None, Some(NextGame), Some(Review)],
        _ if table.in_match.is_some() => {
            let swaps_starter = options.opponent == Opponent::Friend && !options.coin;
            [next_level.filter(|_| table.champion() == Some(Side::One)), Some(NewMatch { swaps_starter }), Some(Review)]
        }
        Opponent::Friend => [Rematch, SwapStarter, Review].map(Some),
        Opponent::Solo | Opponent::Machine => [None, Some(Rematch), Some(Review)],
        Opponent::Away => [None, Some(RematchByLink), Some(Review)],
        Opponent::Computer(_) if is_won => {
            [next_level.unwrap_or_else(|| TryRules(other_rules(table, records))), Rematch, Review].map(Some)
        }
        Opponent::Computer(level) => {
            let is_stuck = table.standing == Standing::Recorded && records.losses_in_a_row() >= LOSSES_BEFORE_A_LESSON;
            let easier = (level != Level::Easy).then_some(TryLevel(Level::Easy));
            // The first two keep their places from loss to loss.
            match table.person_had_no_chance() {
                true => [SwapStarter, Review, if is_stuck { FirstChallenge } else { Rematch }].map(Some),
                false => [Some(Review), Some(Rematch), if is_stuck { Some(FirstChallenge) } else { easier }],
            }
        }
    };
    steps.into_iter().flatten().collect()
}

/// The first preset with other rules at which Hard is still unbeaten, or else any with other rules.
fn other_rules(table: &Table, records: &Records) -> &'static Preset {
    let others = || Preset::ALL.iter().filter(|preset| preset.setup().rules() != table.game().setup().rules());
    let is_unbeaten = |preset: &&Preset| records.best_level(preset.setup().start()) != Some(Level::Hard);
    others().find(is_unbeaten).or(others().next()).unwrap_or(&Preset::ALL[0])
}
