//! One game at the table, as Play and Learn both use it.

use rand::Rng;

use super::{Match, Opponent, Scoresheet, Seat};
use crate::game::notation::Keyword;
use crate::game::{MoveError, Side};
use crate::study::{Attempt, Downfall, HINT_STEPS, Retry, Review, hint};
use crate::variant::{AnyGame, AnyMove, AnyPosition, Source, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub sheet: Scoresheet,
    pub standing: Standing,
    /// The match that the game belongs to. It has counted the game unless the standing is [`Standing::Counts`].
    pub in_match: Option<Match>,
    pub mode: Mode,
    /// How many steps of the hint are on show.
    pub hint: usize,
    /// Whether "Why?" is on show.
    pub why: bool,
    /// Why the last move asked for was not played.
    pub refusal: Option<MoveError>,
    /// How many moves have been refused, so that the same refusal twice is news twice.
    pub refusals: u64,
    /// The next to redo is last.
    undone: Vec<AnyMove>,
    chosen_source: Source,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    Take(AnyMove),
    ComputerTakes(AnyMove),
    ChooseSource(Source),
    ChooseStarter(Side),
    Undo,
    Redo,
    Hint,
    ToggleWhy,
    CloseHelp,
    /// Opens the review where the game was lost.
    Review,
    Show(usize),
    Step(isize),
    LeaveReview,
    Retry,
    Reveal,
    /// Carries on from the position shown, as practice.
    PlayOn,
}

impl Table {
    pub fn new(sheet: Scoresheet, standing: Standing) -> Self {
        let in_match = sheet.options.match_rules.map(|rules| Match::new(rules, sheet.game.setup().clone()));
        Self { sheet, standing, in_match, ..Self::default() }
    }

    /// The scoresheet with the setup that was asked for. In a match that is the first game's.
    pub fn as_asked_for(&self) -> Scoresheet {
        match &self.in_match {
            Some(state) => Scoresheet { game: AnyGame::new(state.opening.clone()), ..self.sheet.clone() },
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
        let sheet = Scoresheet { game: AnyGame::new(setup), assisted: false, ..self.sheet.clone() };
        Some(Self { in_match: Some(state), ..Self::new(sheet, Standing::Counts) })
    }

    pub fn game(&self) -> &AnyGame {
        &self.sheet.game
    }

    /// The game as far as the board shows it.
    pub fn shown(&self) -> AnyGame {
        match self.mode {
            Mode::Review(count) => self.game().truncated(count),
            Mode::Retry(retry) => retry.line(self.game()),
            _ => self.game().clone(),
        }
    }

    pub fn shown_moves(&self) -> usize {
        if let Mode::Review(count) = self.mode { count } else { self.shown().moves().len() }
    }

    /// The position that the board shows.
    pub fn position(&self) -> AnyPosition {
        if self.is_studying() { self.shown().position().clone() } else { self.game().position().clone() }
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

    pub fn is_studying(&self) -> bool {
        matches!(self.mode, Mode::Review(_) | Mode::Retry(_))
    }

    pub fn person_has_moved(&self) -> bool {
        (0..self.game().moves().len().min(2)).any(|index| self.sheet.is_person(self.game().mover(index)))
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

    fn allows_help(&self) -> bool {
        self.sheet.options.hints && self.sheet.options.opponent != Opponent::Away
    }

    pub fn can_undo(&self) -> bool {
        self.allows_help() && self.mode == Mode::Live && self.person_has_moved()
    }

    /// Whether the side to move has given away a win, which Undo can bring back.
    pub fn could_undo_a_mistake(&self) -> bool {
        self.can_undo() && !Review::of(self.game()).mistakes(self.game().to_move()).is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.mode == Mode::Live && !self.undone.is_empty()
    }

    pub fn offers_hints(&self) -> bool {
        self.allows_help() && self.sheet.options.opponent != Opponent::Solo
    }

    /// Whether a game without hints is still being played.
    pub fn withholds_help(&self) -> bool {
        !self.allows_help() && !self.game().is_over()
    }

    /// The table without any help, on show or on offer.
    pub fn keeping_the_secret(mut self) -> Self {
        (self.sheet.options.hints, self.hint, self.why) = (false, 0, false);
        self
    }

    pub fn can_hint(&self) -> bool {
        let deciding = self.mode == Mode::ChoosingStarter || (self.mode == Mode::Live && self.awaits_person());
        self.offers_hints() && deciding && self.hint < HINT_STEPS
    }

    /// Who lost a finished game, and what cost them it.
    pub fn downfall(&self) -> Option<(Side, Downfall)> {
        let loser = self.sheet.winner()?.other();
        Some((loser, self.sheet.review()?.downfall(loser)))
    }

    /// Whether a person lost without ever having a winning move.
    pub fn person_had_no_chance(&self) -> bool {
        matches!(self.downfall(), Some((loser, Downfall::NeverHadAWin)) if self.sheet.is_person(loser))
    }

    /// The person's mistake to retry: the one on show, or else the one that mattered most.
    pub fn mistake(&self) -> Option<usize> {
        let (review, winner) = (self.sheet.review()?, self.sheet.winner()?);
        let sides = [winner, winner.other()].into_iter().filter(|&side| self.sheet.is_person(side));
        let mistakes: Vec<usize> = sides.flat_map(|side| review.mistakes(side)).collect();
        match self.mode {
            Mode::Retry(retry) => Some(retry.index),
            Mode::Review(count) if count > 0 && mistakes.contains(&(count - 1)) => Some(count - 1),
            _ => mistakes.last().copied(),
        }
    }

    /// Returns whether this action produced the game's first result, which is the one that counts.
    pub fn apply(&mut self, action: TableAction) -> bool {
        self.refusal = None;
        let (length, over) = (self.game().moves().len(), self.game().is_over());
        match (action, self.mode) {
            (TableAction::Take(tried), Mode::Retry(retry)) if self.awaits_person() => {
                match retry.answer(self.game(), tried) {
                    Ok(retry) => self.look_at(Mode::Retry(retry)),
                    Err(refusal) => self.refusal = Some(refusal),
                }
            }
            (TableAction::Take(played), _) if self.awaits_person() => self.play(played),
            (TableAction::ComputerTakes(played), _) if self.awaits_computer() => self.play(played),
            (TableAction::ChooseSource(from), _) if self.position().has_move(from) => self.chosen_source = from,
            (TableAction::ChooseStarter(side), Mode::ChoosingStarter) => {
                self.sheet.game = AnyGame::new(self.game().setup().started_by(side));
                self.look_at(Mode::Live);
            }
            (TableAction::Undo, _) if self.can_undo() => self.undo(),
            (TableAction::Redo, _) if self.can_redo() => self.redo(),
            (TableAction::Hint, _) if self.can_hint() => self.next_hint(),
            (TableAction::ToggleWhy, _) if over || self.hint > 0 => self.why = !self.why,
            (TableAction::CloseHelp, mode) => self.look_at(mode),
            (TableAction::Review, _) if over => self.look_at(Mode::Review(self.mistake().map_or(0, |index| index + 1))),
            (TableAction::Show(count), _) => self.show(count),
            (TableAction::Step(by), Mode::Review(count)) => self.show(count.saturating_add_signed(by)),
            (TableAction::Step(by), Mode::Live) => self.show(length.saturating_add_signed(by)),
            (TableAction::LeaveReview, _) if over => self.look_at(Mode::Live),
            (TableAction::Retry, mode) => {
                self.look_at(self.mistake().map_or(mode, |index| Mode::Retry(Retry::at(index))))
            }
            (TableAction::Reveal, Mode::Retry(retry)) => self.look_at(Mode::Retry(retry.reveal(self.game()))),
            (TableAction::PlayOn, _) => *self = self.practice().unwrap_or_else(|| self.clone()),
            _ => {}
        }
        self.refusals += u64::from(self.refusal.is_some());
        let (Standing::Counts, Some(winner)) = (self.standing, self.sheet.winner()) else { return false };
        // The computer can finish a tiny game alone, and outside a match that says nothing of the player.
        self.standing =
            if self.person_has_moved() || self.is_in_mid_match() { Standing::Recorded } else { Standing::Practice };
        if let Some(state) = &mut self.in_match {
            state.count(winner, self.sheet.assisted);
        }
        self.standing == Standing::Recorded
    }

    /// The next step takes the place of "Why?", and the buttons turn to the pile that it names.
    fn next_hint(&mut self) {
        (self.hint, self.why, self.sheet.assisted) = (self.hint + 1, false, true);
        self.chosen_source = hint(self.game().position(), self.hint).source().unwrap_or(self.chosen_source);
    }

    /// A practice game from the position shown in a review or a retry.
    pub fn practice(&self) -> Option<Self> {
        let game = self.shown();
        let sheet = if self.in_match.is_some() { self.sheet.clone() } else { self.sheet.on_its_own() };
        (self.game().is_over() && !game.is_over()).then(|| Self {
            in_match: self.in_match.clone(),
            ..Self::new(Scoresheet { game, ..sheet }, Standing::Practice)
        })
    }

    /// Reviews a finished game after this many moves, or after all of them.
    /// "Why?" stays open from move to move, but not into a retry, whose answer it would give away.
    fn show(&mut self, count: usize) {
        if self.game().is_over() {
            self.mode = Mode::Review(count.min(self.game().moves().len()));
        }
    }

    fn look_at(&mut self, mode: Mode) {
        (self.mode, self.hint, self.why) = (mode, 0, false);
    }

    fn play(&mut self, played: AnyMove) {
        self.refusal = self.sheet.game.play(played).err();
        if self.refusal.is_none() {
            self.undone.clear();
            self.look_at(Mode::Live);
        }
    }

    /// Goes back to just before a person's move, so the computer's reply goes with it.
    fn undo(&mut self) {
        while let Some(undone) = self.sheet.game.undo() {
            self.undone.push(undone);
            if self.sheet.is_person(self.game().to_move()) {
                break;
            }
        }
        self.sheet.assisted = true;
        if self.standing == Standing::Recorded {
            self.standing = Standing::Practice;
        }
        self.look_at(Mode::Live);
    }

    fn redo(&mut self) {
        while let Some(redone) = self.undone.pop() {
            if self.sheet.game.play(redone).is_err() || !self.awaits_computer() {
                break;
            }
        }
        self.look_at(Mode::Live);
    }

    /// The moves that Redo would play, in order.
    pub fn redo_moves(&self) -> Vec<AnyMove> {
        self.undone.iter().rev().copied().collect()
    }

    /// The table as a reload brings it back: without help on show, and with a retry as the review of its mistake.
    pub fn at_rest(&self) -> Self {
        let mode = match self.mode {
            Mode::Review(count) => Mode::Review(count),
            Mode::Retry(retry) => Mode::Review(retry.index + 1),
            Mode::Live | Mode::ChoosingStarter => Mode::Live,
        };
        Self {
            mode,
            undone: self.undone.clone(),
            in_match: self.in_match.clone(),
            ..Self::new(self.sheet.clone(), self.standing)
        }
    }

    /// The same table with these moves to redo, if all are legal.
    pub fn with_redo_moves(self, mut moves: Vec<AnyMove>) -> Result<Self, MoveError> {
        let mut position = self.game().position().clone();
        moves.iter().try_for_each(|&undone| position.play(undone))?;
        moves.reverse();
        Ok(Self { undone: moves, ..self })
    }
}
