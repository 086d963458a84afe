//! What to offer after a game.

use crate::engine::game::{Preset, Side};
use crate::engine::opponent::Level;
use crate::engine::{Opponent, Standing, Table};
use crate::player::{Pairing, Records};

/// After this many losses in a row, the same again is not the best idea.
const LOSSES_BEFORE_EASIER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Rematch,
    NextGame,
    /// Between friends the other one starts it, since that all but decides a match.
    NewMatch {
        swaps_starter: bool,
    },
    RematchByLink,
    SeeMistake,
    SwapStarter,
    TryLevel(Level),
    TryRules(&'static Preset),
    FirstChallenge,
    DailyPuzzle,
}

/// The main step, and then at most two others.
pub fn next_steps(table: &Table, records: &Records) -> Vec<NextStep> {
    use NextStep::*;
    let options = table.sheet.options;
    if table.in_match.is_some() {
        let swaps_starter = options.opponent == Opponent::Friend && !options.coin;
        let onward = if table.has_next_game() { NextGame } else { NewMatch { swaps_starter } };
        let has_erred =
            table.sheet.level().is_some() && table.sheet.winner() == Some(Side::Two) && table.mistake().is_some();
        return [onward].into_iter().chain(has_erred.then_some(SeeMistake)).collect();
    }
    let level = match options.opponent {
        Opponent::Computer(level) => level,
        Opponent::Friend => return vec![Rematch, SwapStarter],
        Opponent::Solo | Opponent::Machine => return vec![Rematch],
        Opponent::Away => return vec![RematchByLink],
    };
    if table.sheet.winner() == Some(Side::One) {
        let harder = Level::ALL.iter().skip_while(|&&other| other != level).nth(1);
        return vec![
            harder.map_or_else(|| TryRules(other_rules(table, records)), |&level| TryLevel(level)),
            Rematch,
            DailyPuzzle,
        ];
    }
    let remedy = if table.person_had_no_chance() { SwapStarter } else { SeeMistake };
    match level {
        _ if table.standing != Standing::Recorded || records.losses_in_a_row() < LOSSES_BEFORE_EASIER => {
            vec![remedy, Rematch]
        }
        Level::Easy => vec![FirstChallenge, remedy, Rematch],
        // Medium too beats a beginner nearly every time.
        _ => vec![TryLevel(Level::Easy), remedy, Rematch],
    }
}

/// The first preset with other rules at which Hard is still unbeaten, or else any with other rules.
fn other_rules(table: &Table, records: &Records) -> &'static Preset {
    let others = || Preset::ALL.iter().filter(|preset| preset.setup().rules() != table.game().setup().rules());
    let is_unbeaten =
        |preset: &&Preset| records.score(preset.setup().start(), Pairing::Level(Level::Hard)).wins[0] == 0;
    others().find(is_unbeaten).or(others().next()).unwrap_or(&Preset::ALL[0])
}
