//! Several games between the same two, of which the starts alternate.

use rand::{Rng, RngExt};

use crate::engine::game::{MAX_PILE, Setup, Side};
use crate::engine::solver::Outcome;

pub const MAX_WINS: u64 = 9;

/// How often a pile is drawn anew before the search for a fitting one is given up.
const DRAWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRules {
    pub first_to: u64,
    /// Whether the piles change after every second game.
    pub varies: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub rules: MatchRules,
    /// The setup of its first game.
    pub opening: Setup,
    /// By side.
    pub wins: [u64; 2],
    /// Whether any of its games had help.
    pub assisted: bool,
}

impl Match {
    pub fn new(rules: MatchRules, opening: Setup) -> Self {
        Self { rules, opening, wins: [0; 2], assisted: false }
    }

    pub fn games_played(&self) -> u64 {
        self.wins[0] + self.wins[1]
    }

    pub fn champion(&self) -> Option<Side> {
        [Side::One, Side::Two].into_iter().find(|side| self.wins[side.index()] >= self.rules.first_to)
    }

    pub fn is_under_way(&self) -> bool {
        self.games_played() > 0 && self.champion().is_none()
    }

    pub fn count(&mut self, winner: Side, assisted: bool) {
        if self.champion().is_none() {
            self.wins[winner.index()] += 1;
            self.assisted |= assisted;
        }
    }

    /// The setup of the game after `last`.
    ///
    /// Two perfect players split each pair of games, so the first game of the last pair decides the match.
    /// New piles therefore favour the `favoured` side in that game, if there is one.
    pub fn next_setup(&self, last: &Setup, favoured: Option<Side>, rng: &mut impl Rng) -> Setup {
        if !self.games_played().is_multiple_of(2) {
            return last.started_by(self.opening.first().other());
        }
        let first = self.opening.first();
        let outcome = favoured.map(|side| if side == first { Outcome::Win } else { Outcome::Loss });
        let fits = |setup: &Setup| {
            setup.start() != last.start() && outcome.is_none_or(|wanted| setup.start().outcome() == wanted)
        };
        let draws = if self.rules.varies { DRAWS } else { 0 };
        (0..draws).find_map(|_| self.near_the_opening(rng).find(fits)).unwrap_or_else(|| last.started_by(first))
    }

    /// Piles drawn near the opening's, and then the same with the last pile ever farther off.
    fn near_the_opening<R: Rng>(&self, rng: &mut R) -> impl Iterator<Item = Setup> + use<'_, R> {
        let start = self.opening.start();
        let mut draw = |&size: &u64| rng.random_range(size - size / 4..=size + (size / 4).max(4)).min(MAX_PILE);
        let mut piles: Vec<_> = start.piles.iter().map(&mut draw).collect();
        let drawn = piles.pop().unwrap_or(1);
        let sizes = (0..MAX_PILE).flat_map(move |distance| [drawn + distance, drawn.saturating_sub(distance)]);
        sizes
            .flat_map(move |size| Setup::new([&piles[..], &[size]].concat(), start.rules.clone(), self.opening.first()))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::game::{Preset, Side};
    use crate::engine::opponent::Level;
    use crate::engine::table::Table;
    use crate::engine::table::actions::TableAction;
    use crate::route::position_query;
    use crate::testing::{link, seeded, take};

    fn opened(query: &str) -> Table {
        Table::start(link(query), &mut seeded(1))
    }

    /// Returns how many results counted, and the score.
    fn play(table: &mut Table, amounts: &[u64]) -> (usize, [u64; 2]) {
        let counted = amounts.iter().filter(|&&amount| table.apply(TableAction::Take(take(amount)))).count();
        (counted, table.in_match.as_ref().unwrap().wins)
    }

    #[test]
    fn a_perfect_player_wins_every_varied_match_against_hard() {
        let starts = Preset::ALL.iter().map(|preset| position_query(preset.setup().start()));
        for (seed, start) in starts.chain(["piles=24".into(), "piles=1000&take=2,4,7".into()]).enumerate() {
            for (first, first_to) in [(1, 2), (2, 3), (1, 9), (2, 9)] {
                let (rng, mut seen) = (&mut seeded(seed as u64), Vec::new());
                let mut table = opened(&format!("{start}&first={first}&match={first_to}&vary=on"));
                while table.champion().is_none() {
                    seen.push(table.game().setup().clone());
                    while let Some(best) = Level::Hard.choose(table.game(), rng) {
                        let action = if table.awaits_person() { TableAction::Take } else { TableAction::ComputerTakes };
                        table.apply(action(best));
                    }
                    table = table.next_game(rng).unwrap_or(table);
                }
                assert_eq!(table.champion(), Some(Side::One), "{start} {first} {first_to}");
                for (index, pair) in seen.windows(2).enumerate() {
                    assert_ne!(pair[0].first(), pair[1].first());
                    assert_eq!(pair[0].start().piles == pair[1].start().piles, index % 2 == 0, "{seen:?}");
                }
            }
        }
    }

    #[test]
    fn practice_leaves_the_first_result_and_the_match_goes_on() {
        let mut table = opened("piles=3&vs=friend&match=2");
        assert_eq!(play(&mut table, &[3]), (1, [1, 0]));
        for action in [TableAction::Show(0), TableAction::PlayOn] {
            table.apply(action);
        }
        assert_eq!(play(&mut table, &[1, 2]), (0, [1, 0]));
        let mut next = table.next_game(&mut seeded(1)).unwrap();
        assert_eq!((next.id, next.game().to_move(), next.next_game(&mut seeded(1))), (table.id, Side::Two, None));
        assert_eq!((play(&mut next, &[1, 2]), next.champion()), ((1, [2, 0]), Some(Side::One)));
    }
}
