//! A game with a friend far away. Each side keeps its own copy, and sends the whole game after every move.

use crate::engine::game::{Game, Look, Move, Side};
use crate::engine::{Opponent, Options, Scoresheet};
use crate::platform::store::hash;

/// What one side sends the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentGame {
    /// Drawn at the start, and the same in every link of the game.
    pub id: u32,
    pub game: Game,
    pub look: Look,
    pub names: [String; 2],
    /// By side, in the games that this is a rematch of.
    pub earlier_wins: [u16; 2],
    /// Who has it to give before its first move: side one, or in a rematch either.
    pub host: Side,
}

/// This side's copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameByLink {
    pub id: u32,
    pub sheet: Scoresheet,
    pub earlier_wins: [u16; 2],
    pub certainty: Certainty,
    /// Whether there is a move, or an invitation, that has not been sent yet.
    pub is_unsent: bool,
    /// Whether it has ended, and its record has yet to be saved. That waits until the side is known.
    pub is_unrecorded: bool,
}

/// How well this browser knows which side is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// From the link that was opened.
    Guessed,
    /// The player has said that the link is their own, and can still take that back.
    Said,
    /// The game was set up here, or moved in, or the side was named after its end.
    Sure,
}

/// What a link had to say, beside the copy that was here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    NothingNew,
    TheirMove,
    /// It also has moves of this side, made in another browser.
    OwnMovesFromElsewhere,
    /// The game has gone on since.
    Old,
    /// It tells another story from the move with this number on, or with `None` from the start.
    Differs(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LinkStatus {
    OwnMove,
    Unsent,
    Waiting,
    Over,
}

impl GameByLink {
    /// A new game, of which the side is known.
    pub fn start(id: u32, sheet: Scoresheet) -> Self {
        let is_unsent = !sheet.is_person(sheet.game.to_move());
        Self {
            id,
            is_unrecorded: sheet.game.is_over(),
            sheet,
            earlier_wins: [0; 2],
            certainty: Certainty::Sure,
            is_unsent,
        }
    }

    /// The copy of a browser that has never seen the game. A link is for whoever is to move, and before the first move
    /// for the host's guest.
    pub fn join(SentGame { id, game, look, names, earlier_wins, host }: SentGame) -> Self {
        let own_side = if game.moves().is_empty() { host.other() } else { game.to_move() };
        let options = Options { opponent: Opponent::Away, look, own_side, ..Options::default() };
        let sheet = Scoresheet { names, ..Scoresheet::new(game, options) };
        Self { earlier_wins, certainty: Certainty::Guessed, is_unsent: false, ..Self::start(id, sheet) }
    }

    /// The next game, which the other side starts. Both sides make the very same one.
    pub fn rematch(&self) -> Self {
        let setup = self.sheet.game.setup();
        let sheet = Scoresheet { game: Game::new(setup.started_by(setup.first().other())), ..self.sheet.clone() };
        Self { earlier_wins: self.wins(), ..Self::start(self.rematch_id(), sheet) }
    }

    pub fn rematch_id(&self) -> u32 {
        hash(self.id.to_be_bytes()) as u32
    }

    /// The running score, by side.
    pub fn wins(&self) -> [u16; 2] {
        let with_this =
            |side: Side| self.earlier_wins[side.index()].saturating_add((self.sheet.winner() == Some(side)).into());
        [Side::One, Side::Two].map(with_this)
    }

    pub fn to_send(&self) -> SentGame {
        let Scoresheet { game, options, names, .. } = self.sheet.clone();
        let host = if self.earlier_wins == [0; 2] { Side::One } else { options.own_side };
        SentGame { id: self.id, game, look: options.look, names, earlier_wins: self.earlier_wins, host }
    }

    /// The game as the table shows it. A result is nobody's own until the side is known.
    pub fn shown(&self) -> Scoresheet {
        if self.asks_for_side() { self.sheet.on_its_own() } else { self.sheet.clone() }
    }

    pub fn knows_side(&self) -> bool {
        self.certainty != Certainty::Guessed
    }

    pub fn asks_for_side(&self) -> bool {
        self.is_unrecorded && !self.knows_side()
    }

    /// Says that the link is the player's own after all, or takes that back.
    pub fn change_sides(&mut self) {
        self.certainty = match self.certainty {
            Certainty::Guessed => Certainty::Said,
            Certainty::Said => Certainty::Guessed,
            Certainty::Sure => return,
        };
        self.sheet.options.own_side = self.sheet.options.own_side.other();
    }

    pub fn settle_side(&mut self, side: Side) {
        if self.asks_for_side() {
            (self.sheet.options.own_side, self.certainty) = (side, Certainty::Sure);
        }
    }

    pub fn status(&self) -> LinkStatus {
        match self.sheet.game.is_over() {
            _ if self.is_unsent => LinkStatus::Unsent,
            true => LinkStatus::Over,
            false if self.sheet.is_person(self.sheet.game.to_move()) => LinkStatus::OwnMove,
            false => LinkStatus::Waiting,
        }
    }

    /// Whether it was set up here, and never begun.
    pub fn is_untouched(&self) -> bool {
        self.sheet.game.moves().is_empty()
            && self.earlier_wins == [0; 2]
            && self.sheet.options.own_side == Side::One
            && self.status() == LinkStatus::OwnMove
    }

    pub fn own_name(&self) -> &str {
        &self.sheet.names[self.sheet.options.own_side.index()]
    }

    pub fn set_own_name(&mut self, name: String) {
        self.sheet.names[self.sheet.options.own_side.index()] = name;
    }

    /// Makes this side's move, if it is legal and in turn.
    pub fn play(&mut self, played: Move) {
        if self.status() == LinkStatus::OwnMove && self.sheet.game.play(played).is_ok() {
            (self.certainty, self.is_unsent, self.is_unrecorded) = (Certainty::Sure, true, self.sheet.game.is_over());
        }
    }

    /// Takes up a link's moves, but only if they carry on from the ones known here.
    pub fn receive(&mut self, sent: SentGame) -> Arrival {
        let (known, told) = (self.sheet.game.moves(), sent.game.moves());
        if sent.game.setup() != self.sheet.game.setup() {
            return Arrival::Differs(None);
        }
        if let Some(index) = known.iter().zip(told).position(|(known, told)| known != told) {
            return Arrival::Differs(Some(index + 1));
        }
        if told.len() <= known.len() {
            // An invitation may cross with the first move.
            let has_crossed = told.is_empty() && known.len() == 1;
            return if told.len() == known.len() || has_crossed { Arrival::NothingNew } else { Arrival::Old };
        }
        let has_own_moves = (known.len()..told.len()).any(|index| self.sheet.is_person(sent.game.mover(index)));
        if has_own_moves && !self.knows_side() {
            *self = Self::join(sent);
            return Arrival::TheirMove;
        }
        let theirs = self.sheet.options.own_side.other().index();
        self.sheet.names[theirs].clone_from(&sent.names[theirs]);
        (self.is_unrecorded, self.is_unsent, self.sheet.game) = (sent.game.is_over(), false, sent.game);
        if has_own_moves { Arrival::OwnMovesFromElsewhere } else { Arrival::TheirMove }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Name;
    use crate::testing::{link, take};

    /// Both copies, after each side has moved once and the first has seen the answer.
    fn two_moves_in() -> (GameByLink, GameByLink) {
        let mut one = GameByLink::start(7, link("piles=9&vs=away"));
        one.set_own_name("Red".into());
        one.play(take(1));
        let mut two = GameByLink::join(one.to_send());
        two.play(take(2));
        assert_eq!(one.receive(two.to_send()), Arrival::TheirMove);
        (one, two)
    }

    #[test]
    fn each_side_moves_only_for_itself() {
        let (mut one, mut two) = two_moves_in();
        two.play(take(1));
        assert_eq!(
            (one.status(), two.status(), &two.sheet.game),
            (LinkStatus::OwnMove, LinkStatus::Unsent, &one.sheet.game)
        );
        one.play(take(4));
        assert_eq!(one.sheet.game.moves().len(), 2);
        let names = |game: &GameByLink| [Side::One, Side::Two].map(|side| game.sheet.name(side));
        assert_eq!([names(&one), names(&two)], [[Name::You, Name::Friend], [Name::Typed("Red".into()), Name::You]]);
    }

    #[test]
    fn only_a_link_that_carries_on_changes_the_copy() {
        for (query, arrival) in [
            ("piles=9&moves=1,2", Arrival::NothingNew),
            ("piles=9&moves=1", Arrival::Old),
            ("piles=9&moves=1,3", Arrival::Differs(Some(2))),
            ("piles=9&moves=2,1,1,1", Arrival::Differs(Some(1))),
            ("piles=8&moves=1,2,1,1", Arrival::Differs(None)),
            ("piles=9&moves=1,2,1,1", Arrival::OwnMovesFromElsewhere),
        ] {
            let (before, mut after) = (two_moves_in().0, two_moves_in().0);
            assert_eq!(after.receive(SentGame { game: link(query).game, ..before.to_send() }), arrival);
            assert_eq!(after == before, arrival != Arrival::OwnMovesFromElsewhere, "{query}");
        }
    }

    #[test]
    fn a_look_at_ones_own_link_in_another_browser_does_not_fix_the_side_there() {
        let (mut one, mut two) = two_moves_in();
        one.play(take(1));
        let mut in_chat_app = GameByLink::join(one.to_send());
        two.receive(one.to_send());
        two.play(take(1));
        in_chat_app.receive(two.to_send());
        assert_eq!((in_chat_app.sheet.options.own_side, in_chat_app.status()), (Side::One, LinkStatus::OwnMove));
    }
}
