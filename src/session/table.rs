//! One game at the table, as Play and Learn both use it.

use crate::game::notation::Keyword;
use crate::game::{Game, Move, MoveError, Side};
use crate::link::{Versus, position_query};
use crate::opponent::Level;
use crate::records::{Played, Standing, StoredTable};
use crate::study::{Attempt, HINT_STEPS, Retry, Review};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub played: Played,
    pub standing: Standing,
    pub view: View,
    /// How many steps of the hint are on show.
    pub hint: usize,
    /// Whether "Why?" is on show.
    pub why: bool,
    /// Why the last move asked for was not played.
    pub refusal: Option<MoveError>,
    /// The next to redo is last.
    undone: Vec<Move>,
    chosen_pile: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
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
pub enum Action {
    Take(Move),
    ComputerTakes(Move),
    ChoosePile(usize),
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
    pub fn new(played: Played, standing: Standing) -> Self {
        Self { played, standing, ..Self::default() }
    }

    pub fn game(&self) -> &Game {
        &self.played.game
    }

    /// Text that changes just when the piles, the rules or the look do.
    pub fn setup_key(&self) -> String {
        position_query(self.game().setup().start()) + self.played.terms.look.word()
    }

    /// Text that changes just when the game, its terms or its players do.
    pub fn game_key(&self) -> String {
        self.played.link().query() + &self.played.names.join("&")
    }

    /// The game as far as the board shows it.
    pub fn shown(&self) -> Game {
        match self.view {
            View::Review(count) => self.game().truncated(count),
            View::Retry(retry) => retry.line(self.game()),
            _ => self.game().clone(),
        }
    }

    /// The level that is to move now, if any.
    pub fn computer_to_move(&self) -> Option<Level> {
        let its_turn = self.view == View::Live && self.game().to_move() == Side::Two && !self.game().is_over();
        self.played.terms.versus.level().filter(|_| its_turn)
    }

    /// Whether the result is on show, and not a review of it.
    pub fn has_ended(&self) -> bool {
        self.view == View::Live && self.game().is_over()
    }

    pub fn is_studying(&self) -> bool {
        matches!(self.view, View::Review(_) | View::Retry(_))
    }

    pub fn awaits_person(&self) -> bool {
        match self.view {
            View::Live => !self.game().is_over() && self.computer_to_move().is_none(),
            View::Retry(retry) => retry.attempt == Attempt::Asking,
            _ => false,
        }
    }

    pub fn person_has_moved(&self) -> bool {
        (0..self.game().moves().len().min(2)).any(|index| self.played.is_person(self.game().mover(index)))
    }

    pub fn is_under_way(&self) -> bool {
        (self.person_has_moved() || self.can_redo()) && !self.game().is_over()
    }

    /// The pile that the buttons take from: the one chosen, while it has a move.
    pub fn pile(&self) -> usize {
        let position = self.shown().position();
        let playable = |&size: &u64| size >= position.rules.takes.smallest();
        if position.piles.get(self.chosen_pile).is_some_and(playable) {
            return self.chosen_pile;
        }
        position.piles.iter().position(playable).unwrap_or(0)
    }

    pub fn can_undo(&self) -> bool {
        self.played.terms.hints && self.view == View::Live && self.person_has_moved()
    }

    pub fn can_redo(&self) -> bool {
        self.view == View::Live && !self.undone.is_empty()
    }

    pub fn offers_hints(&self) -> bool {
        self.played.terms.hints && self.played.terms.versus != Versus::Solo
    }

    pub fn can_hint(&self) -> bool {
        let deciding = self.view == View::ChoosingStarter || (self.view == View::Live && self.awaits_person());
        self.offers_hints() && deciding && self.hint < HINT_STEPS
    }

    /// The solver's view of a finished game between two sides. During play there is none to leak.
    pub fn review(&self) -> Option<Review> {
        self.played.winner().map(|_| Review::of(self.game()))
    }

    /// The person's mistake to retry: the one on show, or else the one that mattered most.
    pub fn mistake(&self) -> Option<usize> {
        let (review, winner) = (self.review()?, self.played.winner()?);
        let sides = [winner, winner.other()].into_iter().filter(|&side| self.played.is_person(side));
        let mistakes: Vec<usize> = sides.flat_map(|side| review.mistakes(side)).collect();
        match self.view {
            View::Retry(retry) => Some(retry.index),
            View::Review(count) if count > 0 && mistakes.contains(&(count - 1)) => Some(count - 1),
            _ => mistakes.last().copied(),
        }
    }

    /// Returns whether this action produced the game's first result, which is the one that counts.
    pub fn apply(&mut self, action: Action) -> bool {
        self.refusal = None;
        let (length, over) = (self.game().moves().len(), self.game().is_over());
        match (action, self.view) {
            (Action::Take(tried), View::Retry(retry)) if self.awaits_person() => match retry.answer(self.game(), tried)
            {
                Ok(retry) => self.look_at(View::Retry(retry)),
                Err(refusal) => self.refusal = Some(refusal),
            },
            (Action::Take(played), _) if self.awaits_person() => self.play(played),
            (Action::ComputerTakes(played), _) if self.computer_to_move().is_some() => self.play(played),
            (Action::ChoosePile(pile), _) => self.choose_pile(pile),
            (Action::ChooseStarter(side), View::ChoosingStarter) => {
                self.played.game = Game::new(self.game().setup().started_by(side));
                self.look_at(View::Live);
            }
            (Action::Undo, _) if self.can_undo() => self.undo(),
            (Action::Redo, _) if self.can_redo() => self.redo(),
            (Action::Hint, _) if self.can_hint() => {
                self.hint += 1;
                self.played.assisted = true;
            }
            (Action::ToggleWhy, _) if over || self.hint > 0 => self.why = !self.why,
            (Action::CloseHelp, view) => self.look_at(view),
            (Action::Review, _) if over => self.look_at(View::Review(self.mistake().map_or(0, |index| index + 1))),
            (Action::Show(count), _) => self.show(count),
            (Action::Step(by), View::Review(count)) => self.show(count.saturating_add_signed(by)),
            (Action::Step(by), View::Live) => self.show(length.saturating_add_signed(by)),
            (Action::LeaveReview, _) if over => self.look_at(View::Live),
            (Action::Retry, view) => self.look_at(self.mistake().map_or(view, |index| View::Retry(Retry::at(index)))),
            (Action::Reveal, View::Retry(retry)) => self.look_at(View::Retry(retry.reveal(self.game()))),
            (Action::PlayOn, _) => *self = self.practice().unwrap_or_else(|| self.clone()),
            _ => {}
        }
        let first_result = self.standing == Standing::Counts && self.played.winner().is_some();
        if first_result {
            self.standing = Standing::Recorded;
        }
        first_result
    }

    /// A practice game from the position shown in a review or a retry.
    pub fn practice(&self) -> Option<Self> {
        let game = self.shown();
        (self.game().is_over() && !game.is_over())
            .then(|| Self::new(Played { game, ..self.played.clone() }, Standing::Practice))
    }

    /// Reviews a finished game after this many moves, or after all of them.
    /// "Why?" stays open from move to move, but not into a retry, whose answer it would give away.
    fn show(&mut self, count: usize) {
        if self.game().is_over() {
            self.view = View::Review(count.min(self.game().moves().len()));
        }
    }

    fn look_at(&mut self, view: View) {
        (self.view, self.hint, self.why) = (view, 0, false);
    }

    fn choose_pile(&mut self, pile: usize) {
        let position = self.shown().position();
        if position.piles.get(pile).is_some_and(|&size| size >= position.rules.takes.smallest()) {
            self.chosen_pile = pile;
        }
    }

    fn play(&mut self, played: Move) {
        self.refusal = self.played.game.play(played).err();
        if self.refusal.is_none() {
            self.undone.clear();
            self.look_at(View::Live);
        }
    }

    /// Goes back to just before a person's move, so the computer's reply goes with it.
    fn undo(&mut self) {
        while let Some(undone) = self.played.game.undo() {
            self.undone.push(undone);
            if self.played.is_person(self.game().to_move()) {
                break;
            }
        }
        self.played.assisted = true;
        if self.standing == Standing::Recorded {
            self.standing = Standing::Practice;
        }
        self.look_at(View::Live);
    }

    fn redo(&mut self) {
        while let Some(redone) = self.undone.pop() {
            if self.played.game.play(redone).is_err() || self.computer_to_move().is_none() {
                break;
            }
        }
        self.look_at(View::Live);
    }

    pub fn stored(&self) -> StoredTable {
        let redo = self.undone.iter().rev().copied().collect();
        let review = match self.view {
            View::Review(count) => Some(count as u64),
            // It comes back as the review of its mistake, one tap from the retry.
            View::Retry(retry) => Some(retry.index as u64 + 1),
            _ => None,
        };
        StoredTable { played: self.played.clone(), standing: self.standing, redo, review }
    }
}

impl From<StoredTable> for Table {
    fn from(StoredTable { played, standing, mut redo, review }: StoredTable) -> Self {
        redo.reverse();
        let mut table = Self { undone: redo, ..Self::new(played, standing) };
        if let Some(count) = review {
            table.show(count.try_into().unwrap_or(usize::MAX));
        }
        table
    }
}
