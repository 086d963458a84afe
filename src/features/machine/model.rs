//! The learning machine for one set of rules: what it has learned, its training, and its game with a person.

use rand::Rng;

use super::{Change, Learner, Mastery, Rival, Token, TooMuchToLearn, Trial, Way, count_cups};
use crate::engine::game::{Ending, Game, Look, Move, Position, ReplayError, Setup, Side};
use crate::engine::opponent::{Level, pick};
use crate::engine::{Opponent, Options, Scoresheet, Standing, Table, TableAction};
use crate::route::Query;

/// The chart goes back this many games.
pub const TRIALS_KEPT: usize = 1_000;

const RUNS_KEPT: usize = 8;

/// The side that the machine plays, as any computer does.
const MACHINE: Side = Side::Two;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub start: Position,
    pub memory: Memory,
    pub rewards: bool,
    /// Tokens to add after a win and to remove after a loss, kept while the other way is in use.
    pub add: u64,
    pub remove: u64,
    pub rival: Rival,
    pub table: Table,
    pub last_lesson: Option<MachineLesson>,
    /// The id of each of the latest runs of training, with its games so far. Two tabs that write at the same moment lose
    /// one write, and by this count its run makes up for it.
    pub runs: Vec<(u32, u64)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    pub learner: Learner,
    pub games: u64,
    /// The latest games, oldest first.
    pub trials: Vec<Trial>,
}

/// What one game taught it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MachineLesson {
    pub way: Way,
    pub trial: Trial,
    pub drawn: Vec<Token>,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MachineAction {
    Table(TableAction),
    /// Another game with the person, started by the other side.
    NextGame,
    /// One game, of the run with this id.
    Train(u32),
    SetRival(Rival),
    SetRewards(bool),
    SetAdd(u64),
    SetRemove(u64),
}

impl Default for Machine {
    /// The usual lesson.
    fn default() -> Self {
        Query::default()
            .machine()
            .ok()
            .and_then(|start| Self::new(start).ok())
            .expect("the usual lesson is within the limits")
    }
}

impl Machine {
    pub fn new(start: Position) -> Result<Self, TooMuchToLearn> {
        let memory = Memory { learner: Learner::new(&start)?, games: 0, trials: Vec::new() };
        let table = table_for(Game::new(setup(&start, Side::One)));
        let (last_lesson, rival) = (None, Rival::Perfect);
        Ok(Self { start, memory, rewards: false, add: 3, remove: 1, rival, table, last_lesson, runs: Vec::new() })
    }

    pub fn way(&self) -> Way {
        if self.rewards { Way::Reward { add: self.add, remove: self.remove } } else { Way::Discard }
    }

    /// Puts a saved game back on the table. One that is over has taught its lesson already.
    pub fn resume(&mut self, first: Side, moves: Vec<Move>) -> Result<(), ReplayError> {
        self.table = table_for(Game::replay(setup(&self.start, first), moves)?);
        if self.table.game().is_over() {
            self.table.standing = Standing::Recorded;
        }
        Ok(())
    }

    /// The moves that it has made in the game with the person.
    pub fn draws(&self) -> Vec<Token> {
        moves_of(&self.table.shown(), MACHINE)
    }

    /// The move on a token from the cup for this game's pile.
    pub fn draw(&self, game: &Game, rng: &mut impl Rng) -> Option<Move> {
        self.memory.learner.draw(game.position().pieces(), rng).map(|amount| Move::from_pile(0, amount))
    }

    pub fn apply(&mut self, action: MachineAction, rng: &mut impl Rng) {
        match action {
            MachineAction::Table(action) => {
                if self.table.game().moves().is_empty() && matches!(action, TableAction::Take(_)) {
                    self.table.id = rng.next_u32().into();
                }
                self.play(action);
            }
            MachineAction::NextGame => {
                self.table = table_for(Game::new(setup(&self.start, self.table.game().setup().first().other())));
                self.table.id = rng.next_u32().into();
                self.last_lesson = None;
            }
            MachineAction::Train(run) => {
                let played = self.played_in(run).saturating_add(1);
                self.runs.retain(|&(other, _)| other != run);
                self.runs.insert(0, (run, played));
                self.runs.truncate(RUNS_KEPT);
                self.train(rng);
            }
            MachineAction::SetRival(rival) => self.rival = rival,
            MachineAction::SetRewards(rewards) => self.rewards = rewards,
            MachineAction::SetAdd(count) => self.add = count,
            MachineAction::SetRemove(count) => self.remove = count,
        }
    }

    pub fn played_in(&self, run: u32) -> u64 {
        self.runs.iter().find(|&&(other, _)| other == run).map_or(0, |&(_, played)| played)
    }

    /// The machine for the same rules, as it is at first.
    pub fn blank(&self) -> Self {
        Self::new(self.start.clone()).unwrap_or_default()
    }

    fn play(&mut self, action: TableAction) {
        let was_counting = self.table.standing == Standing::Counts;
        self.table.apply(action);
        if was_counting && self.table.game().is_over() {
            self.learn_from(&self.table.game().clone(), Rival::Person);
        } else if matches!(action, TableAction::Take(_) | TableAction::ComputerTakes(_)) {
            self.last_lesson = None;
        }
    }

    fn train(&mut self, rng: &mut impl Rng) {
        let first = if self.memory.games.is_multiple_of(2) { MACHINE } else { MACHINE.other() };
        let mut game = Game::new(setup(&self.start, first));
        loop {
            let chosen = match self.rival {
                Rival::Perfect if game.to_move() != MACHINE => Level::Hard.choose(&game, rng),
                Rival::Random if game.to_move() != MACHINE => {
                    pick(&game.position().legal_moves().collect::<Vec<_>>(), rng).copied()
                }
                _ => self.draw(&game, rng),
            };
            if chosen.is_none_or(|chosen| game.play(chosen).is_err()) {
                return self.learn_from(&game, self.rival);
            }
        }
    }

    fn learn_from(&mut self, game: &Game, rival: Rival) {
        let (way, Memory { learner, games, trials }) = (self.way(), &mut self.memory);
        let (mut drawn, mut changes) = (Vec::new(), Vec::new());
        for side in [MACHINE].into_iter().chain((rival == Rival::Itself).then_some(MACHINE.other())) {
            let moves = moves_of(game, side);
            changes.extend(learner.learn(way, &moves, game.winner() == Some(side)));
            drawn.extend(moves);
        }
        let sure_cups = count_cups(learner, &self.start, Mastery::Sure) as u8;
        let trial = Trial { rival, has_won: game.winner() == Some(MACHINE), sure_cups };
        *games = games.saturating_add(1);
        trials.push(trial);
        trials.drain(..trials.len().saturating_sub(TRIALS_KEPT));
        self.last_lesson = Some(MachineLesson { way, trial, drawn, changes });
    }
}

fn setup(start: &Position, first: Side) -> Setup {
    Setup::new(start.piles.clone(), start.rules.clone(), first).expect("a learner's pile has a first move")
}

fn table_for(game: Game) -> Table {
    let look = if game.start().rules.ending == Ending::LastLoses { Look::Sticks } else { Look::Gems };
    let options = Options { opponent: Opponent::Machine, look, hints: false, ..Options::default() };
    Table::new(Scoresheet::new(game, options), Standing::Counts)
}

fn moves_of(game: &Game, side: Side) -> Vec<Token> {
    let own = game.turns().into_iter().zip(game.positions_from(0)).filter(|(turn, _)| turn.side == side);
    own.map(|(turn, before)| Token { size: before.pieces(), amount: turn.played.amount }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::machine::learner::MAX_TOKENS;
    use crate::features::machine::learning_curve::{learning_curve, mastery};
    use crate::features::machine::text;
    use crate::testing::{seeded, subtraction, take};

    fn trained(mut machine: Machine, games: usize, seed: u64) -> Machine {
        let rng = &mut seeded(seed);
        (0..games).for_each(|_| machine.apply(MachineAction::Train(1), rng));
        machine
    }

    #[test]
    fn after_300_games_against_perfect_play_only_winning_tokens_are_left() {
        for seed in 0..500 {
            let Machine { memory, start, .. } = trained(Machine::default(), 300, seed);
            // To leave 1, 5 or 9.
            for (size, tokens) in [
                (2, &[1, 0][..]),
                (3, &[0, 1, 0]),
                (4, &[0, 0, 1]),
                (6, &[1, 0, 0]),
                (7, &[0, 1, 0]),
                (8, &[0, 0, 1]),
                (10, &[1, 0, 0]),
            ] {
                assert_eq!(memory.learner.cups()[size], tokens, "seed {seed}, cup {size}");
            }
            assert_eq!(learning_curve(&memory.learner, &start, &memory.trials)[299].sure_share, 1.0);
        }
    }

    #[test]
    fn the_counts_change_by_just_what_the_lesson_says() {
        let rng = &mut seeded(1);
        for query in ["piles=10&last=loses", "piles=30&take=1-5", "piles=17&take=2,5,7&last=loses", "piles=1"] {
            for (rewards, add, remove) in [(false, 3, 1), (true, 3, 1), (true, 5, 0), (true, 0, 5)] {
                for rival in [Rival::Perfect, Rival::Random, Rival::Itself] {
                    let mut machine =
                        Machine { rewards, add, remove, rival, ..Machine::new(subtraction(query)).unwrap() };
                    for _ in 0..500 {
                        let mut cups = machine.memory.learner.cups().to_vec();
                        machine.apply(MachineAction::Train(1), rng);
                        let (learner, lesson) = (&machine.memory.learner, machine.last_lesson.clone().unwrap());
                        let kind = |amount| learner.amounts().iter().position(|&kind| kind == amount).unwrap();
                        for &change in &lesson.changes {
                            match change {
                                Change::Added(token, count) => cups[token.size as usize][kind(token.amount)] += count,
                                Change::Removed(token, count) => cups[token.size as usize][kind(token.amount)] -= count,
                                Change::Refilled(size) => cups[size as usize].fill(1),
                            }
                        }
                        assert!(cups == learner.cups() && cups.iter().flatten().all(|&count| count <= MAX_TOKENS));
                        for size in learner.sizes().filter(|&size| learner.is_empty(size)) {
                            assert!(
                                !rewards && mastery(learner, &machine.start, size) == Mastery::Unwinnable,
                                "{query} {size}"
                            );
                        }
                        assert!(rewards || lesson.changes.len() <= 1);
                    }
                }
            }
        }
    }

    #[test]
    fn both_ways_come_near_the_most_that_is_possible() {
        for (rewards, rival, slack) in
            [(false, Rival::Perfect, 0.0), (false, Rival::Random, 0.1), (true, Rival::Perfect, 0.1)]
        {
            let Machine { memory, start, .. } = trained(Machine { rewards, rival, ..Machine::default() }, 2_000, 3);
            let most = learning_curve(&memory.learner, &start, &memory.trials)[0].most_possible;
            let share = memory.trials.iter().filter(|trial| trial.has_won).count() as f64 / TRIALS_KEPT as f64;
            assert!((most - slack..=most + slack / 4.0).contains(&share), "{rewards} {rival:?}: {share} of {most}");
        }
    }

    #[test]
    fn an_open_game_does_not_speak_of_a_token_that_training_has_thrown_away() {
        let (mut machine, rng) = (Machine::default(), &mut seeded(1));
        for action in [TableAction::Take(take(2)), TableAction::ComputerTakes(take(1))] {
            machine.apply(MachineAction::Table(action), rng);
        }
        let words = |machine: &Machine| text::draw(&machine.memory.learner, machine.draws()[0]);
        assert_eq!(words(&machine), "From cup 8 it drew a token marked 1.");
        assert!(words(&trained(machine, 300, 1)).starts_with("At 8 it took 1. Training has changed that cup"));
    }

    #[test]
    fn a_game_with_a_person_teaches_once() {
        let (mut machine, rng) = (Machine::new(subtraction("piles=4")).unwrap(), &mut seeded(1));
        use TableAction::{ComputerTakes, PlayOn, Show, Take};
        for action in [Take(take(1)), ComputerTakes(take(1)), Take(take(2)), Show(2), PlayOn, Take(take(2))] {
            machine.apply(MachineAction::Table(action), rng);
        }
        let learned = machine.memory;
        assert_eq!((learned.games, &learned.learner.cups()[3][..]), (1, &[0, 1, 1][..]));
    }
}
