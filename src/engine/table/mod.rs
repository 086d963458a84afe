//! One game at the table, as Play and Learn both use it.

mod actions;
mod help;
mod matches;
mod options;
mod scoresheet;
mod seat;
mod selection;
mod start;
#[cfg(test)]
mod tests;

pub use actions::TableAction;
pub use matches::{MAX_WINS, Match, MatchRules};
pub use options::{First, Opponent, Options};
use rand::Rng;
pub use scoresheet::Scoresheet;
pub use seat::{MAX_NAME, Name, NameError, Seat, is_same_name, one_line, parse_name, parse_names, usable_names};
pub use selection::{Nudge, Selection, Touch};

use super::game::notation::Keyword;
use super::game::{Game, Move, MoveError, Position, Side, Source};
use super::{Attempt, Retry};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// Drawn at the start. It stays through a match, and through practice after the end.
    pub id: u64,
    pub sheet: Scoresheet,
    pub standing: Standing,
    /// The match that the game belongs to. It has counted the game unless the standing is [`Standing::Counts`].
    pub in_match: Option<Match>,
    pub mode: Mode,
    /// How many steps of the hint are on show.
    pub hint: usize,
    /// The move that they have given away. It takes a search, so it is kept.
    pub hinted: Option<Move>,
    /// How much of "Why?" is on show.
    pub why: Option<WhyStep>,
    /// Whether the player has asked for the method, which the board may then follow in how it groups the pieces.
    pub shows_method: bool,
    /// Why the last move asked for was not played.
    pub refusal: Option<MoveError>,
    /// How many moves have been refused, so that the same refusal twice is news twice.
    pub refusals: u64,
    /// The next to redo is last.
    undone: Vec<Move>,
    chosen_source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyStep {
    /// What can happen next.
    Move,
    /// The secret of the game.
    Pattern,
}

/// What finishing a game does to the records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Counts,
    /// It has just finished, and this result stands.
    Recorded,
    Practice,
}

impl Keyword for Standing {
    const WORDS: &'static [(Self, &'static str)] =
        &[(Self::Counts, "counts"), (Self::Recorded, "recorded"), (Self::Practice, "practice")];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The game as it stands, under way or over.
    #[default]
    Live,
    /// Waiting for the player to say who starts.
    ChoosingStarter,
    /// A finished game, after this many of its moves.
    Review(usize),
    Retry(Retry),
}

impl Table {
    pub fn new(sheet: Scoresheet, standing: Standing) -> Self {
        let in_match = sheet.options.match_rules.map(|rules| Match::new(rules, sheet.game.setup().clone()));
        Self { sheet, standing, in_match, ..Self::default() }
    }

    /// The scoresheet with the setup that was asked for. In a match that is the first game's.
    pub fn as_asked_for(&self) -> Scoresheet {
        match &self.in_match {
            Some(state) => Scoresheet { game: Game::new(state.opening.clone()), ..self.sheet.clone() },
            None if self.sheet.options.opponent == Opponent::Away => self.sheet.on_its_own(),
            None => self.sheet.clone(),
        }
    }

    pub fn champion(&self) -> Option<Side> {
        self.in_match.as_ref()?.champion()
    }

    pub fn is_in_mid_match(&self) -> bool {
        self.in_match.as_ref().is_some_and(Match::is_under_way)
    }

    pub fn has_next_game(&self) -> bool {
        self.is_in_mid_match() && self.standing != Standing::Counts
    }

    pub fn next_game(&self, rng: &mut impl Rng) -> Option<Self> {
        let state = self.in_match.clone().filter(|_| self.has_next_game())?;
        let setup = state.next_setup(self.game().setup(), self.sheet.level().map(|_| Side::One), rng);
        let sheet = Scoresheet { game: Game::new(setup), assisted: false, ..self.sheet.clone() };
        Some(Self { id: self.id, in_match: Some(state), ..Self::new(sheet, Standing::Counts) })
    }

    pub fn game(&self) -> &Game {
        &self.sheet.game
    }

    /// The game as far as the board shows it.
    pub fn shown(&self) -> Game {
        match self.mode {
            Mode::Review(count) => self.game().truncated(count),
            Mode::Retry(retry) => retry.line(self.game()),
            _ => self.game().clone(),
        }
    }

    /// How many of the game's moves the board shows. A retry shows moves of its own.
    pub fn shown_moves(&self) -> Option<usize> {
        match self.mode {
            Mode::Review(count) => Some(count),
            Mode::Retry(_) => None,
            Mode::Live | Mode::ChoosingStarter => Some(self.game().moves().len()),
        }
    }

    /// The position that the board shows.
    pub fn position(&self) -> Position {
        if self.is_studying() { self.shown().position() } else { self.game().position() }
    }

    pub fn pile_count(&self) -> usize {
        self.game().pile_count()
    }

    /// What a letter names, counted from A as 0. A lone pile has none.
    pub fn lettered_source(&self, letter: usize) -> Option<Source> {
        self.game().start().sources().get(letter).copied().filter(|_| self.pile_count() > 1)
    }

    /// Who is to move now, if anyone is.
    pub fn seat_to_move(&self) -> Option<Seat> {
        match self.mode {
            Mode::Live if !self.game().is_over() => Some(self.sheet.seat(self.game().to_move())),
            Mode::Retry(retry) if retry.attempt == Attempt::Asking => Some(Seat::Person),
            _ => None,
        }
    }

    pub fn awaits_person(&self) -> bool {
        self.seat_to_move() == Some(Seat::Person)
    }

    pub fn awaits_computer(&self) -> bool {
        matches!(self.seat_to_move(), Some(Seat::Computer(_) | Seat::Machine))
    }

    pub fn awaits_link(&self) -> bool {
        self.seat_to_move() == Some(Seat::Away)
    }

    /// The side to move, in a game between friends.
    pub fn friend_to_move(&self) -> Option<Side> {
        (self.sheet.options.opponent == Opponent::Friend && self.awaits_person()).then(|| self.shown().to_move())
    }

    /// How the retry on show is going, if there is one.
    pub fn attempt(&self) -> Option<Attempt> {
        if let Mode::Retry(retry) = self.mode { Some(retry.attempt) } else { None }
    }

    /// Whether the result is on show, and not a review of it.
    pub fn has_ended(&self) -> bool {
        self.mode == Mode::Live && self.game().is_over()
    }

    /// The same, unless it is the loss of the one person here.
    pub fn has_ended_well(&self) -> bool {
        self.has_ended() && self.champion().or(self.sheet.winner()).is_none_or(|side| self.sheet.is_person(side))
    }

    pub fn is_studying(&self) -> bool {
        matches!(self.mode, Mode::Review(_) | Mode::Retry(_))
    }

    pub fn person_has_moved(&self) -> bool {
        (self.sheet.set_up..self.game().moves().len())
            .take(2)
            .any(|index| self.sheet.is_person(self.game().mover(index)))
    }

    /// Whether the person's first move would begin a try.
    pub fn is_fresh(&self) -> bool {
        self.standing == Standing::Counts && !self.person_has_moved() && !self.can_redo()
    }

    pub fn is_under_way(&self) -> bool {
        self.is_in_mid_match() || ((self.person_has_moved() || self.can_redo()) && !self.game().is_over())
    }

    /// Whether there is anything to come back to, if only the computer's opening.
    pub fn is_unfinished(&self) -> bool {
        self.is_in_mid_match() || ((!self.game().moves().is_empty() || self.can_redo()) && !self.game().is_over())
    }

    /// What the buttons take from: the source chosen, while it has a move.
    pub fn source(&self) -> Source {
        let position = self.position();
        [self.chosen_source]
            .into_iter()
            .chain(position.sources())
            .find(|&from| position.has_move(from))
            .unwrap_or_default()
    }

    /// The moves that Redo would play, in order.
    pub fn redo_moves(&self) -> Vec<Move> {
        self.undone.iter().rev().copied().collect()
    }

    /// The same table with these moves to redo, if all are legal.
    pub fn with_redo_moves(self, mut moves: Vec<Move>) -> Result<Self, MoveError> {
        let mut position = self.game().position();
        moves.iter().try_for_each(|&undone| position.play(undone))?;
        moves.reverse();
        Ok(Self { undone: moves, ..self })
    }
}
