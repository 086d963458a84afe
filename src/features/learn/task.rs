//! Something to win against Hard: a challenge of the map, or any game that a teacher has set.

use super::Challenge;
use crate::engine::game::notation::Keyword;
use crate::engine::game::{Game, Look, Setup, Side};
use crate::engine::solver::Outcome;
use crate::engine::{Review, Scoresheet};
use crate::platform::store::hash;
use crate::route::{Query, position_query};

const WITH_CHOICE: &str = "&first=random";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub subject: Subject,
    /// Whether the teacher has asked for the choice of who starts, where the subject does not need it.
    asks_choice: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Challenge(&'static Challenge),
    Game(Setup, Look),
}

impl From<&'static Challenge> for Task {
    fn from(challenge: &'static Challenge) -> Self {
        Self { subject: Subject::Challenge(challenge), asks_choice: false }
    }
}

impl Task {
    pub fn game(setup: &Setup, look: Look) -> Self {
        Self { subject: Subject::Game(setup.started_by(Side::One), look), asks_choice: false }
    }

    /// The start of a shared setup. Unless that has the player go first, they choose.
    pub fn of(Scoresheet { game, options, .. }: &Scoresheet) -> Self {
        Self::game(game.setup(), options.look).with_choice(options.coin || game.setup().first() == Side::Two)
    }

    pub fn with_choice(self, is_asked_for: bool) -> Self {
        Self { asks_choice: is_asked_for && !self.needs_choice(), ..self }
    }

    /// Whether going first could make it impossible.
    pub fn needs_choice(&self) -> bool {
        match &self.subject {
            Subject::Challenge(challenge) => challenge.choose_starter,
            Subject::Game(setup, _) => setup.start().outcome() == Outcome::Loss,
        }
    }

    /// Whether the player picks who starts. If not, the player does.
    pub fn has_choice(&self) -> bool {
        self.asks_choice || self.needs_choice()
    }

    pub fn challenge(&self) -> Option<&'static Challenge> {
        if let Subject::Challenge(challenge) = self.subject { Some(challenge) } else { None }
    }

    pub fn look(&self) -> Look {
        match self.subject {
            Subject::Challenge(challenge) => challenge.look,
            Subject::Game(_, look) => look,
        }
    }

    pub fn wins_needed(&self) -> u64 {
        self.challenge().map_or(1, |challenge| challenge.wins_needed)
    }

    pub fn offers_bundles(&self) -> bool {
        self.challenge().is_some_and(|challenge| challenge.offers_bundles)
    }

    pub fn variations(&self) -> Vec<Setup> {
        match &self.subject {
            Subject::Challenge(challenge) => challenge.variations(),
            Subject::Game(setup, _) => vec![setup.clone()],
        }
    }

    /// Whether this is a game from one of its starts.
    pub fn is_tried_in(&self, game: &Game) -> bool {
        (self.has_choice() || game.setup().first() == Side::One)
            && self.variations().iter().any(|setup| setup.start() == game.start())
    }

    /// The same, and won by the player against a computer that never slipped.
    pub fn is_won_by(&self, game: &Game) -> bool {
        game.winner() == Some(Side::One) && self.is_tried_in(game) && Review::of(game).mistakes(Side::Two).is_empty()
    }

    /// As it is stored: a challenge's id, or a link's query.
    pub fn word(&self) -> String {
        let subject = match &self.subject {
            Subject::Challenge(challenge) => challenge.id.to_owned(),
            Subject::Game(setup, look) => format!("{}&look={}", position_query(setup.start()), look.word()),
        };
        if self.asks_choice { subject + WITH_CHOICE } else { subject }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        let subject = word.trim_end_matches(WITH_CHOICE);
        let game = || Query::parse(subject).and_then(|query| query.if_any(Query::game)).ok()?.as_ref().map(Self::of);
        Some(Challenge::find(subject).map(Self::from).or_else(game)?.with_choice(subject != word))
    }

    /// For the keys of its game and of the work on it.
    pub fn id(&self) -> String {
        match self.challenge() {
            Some(challenge) if !self.asks_choice => challenge.id.to_owned(),
            _ => hash(self.word()).to_string(),
        }
    }
}
