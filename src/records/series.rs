//! A match and its score.

use serde::{Deserialize, Serialize};

use super::{Id, Lineup, Player, Seat};
use crate::games::{Ending, Game, Mark, Position, Round};

/// Rounds won by each seat, and rounds tied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub first: u32,
    pub second: u32,
    pub ties: u32,
}

impl Score {
    pub fn of(self, seat: Seat) -> u32 {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.second,
        }
    }

    pub fn is_nil(self) -> bool {
        self == Self::default()
    }

    pub(super) fn rounds(self) -> u64 {
        [self.first, self.second, self.ties].map(u64::from).iter().sum()
    }

    /// The score after one more round, which `winner` won or nobody did.
    pub fn with_round(mut self, winner: Option<Seat>) -> Self {
        let count = match winner {
            Some(Seat::First) => &mut self.first,
            Some(Seat::Second) => &mut self.second,
            None => &mut self.ties,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// A match: rounds between the same two players. `match` itself is a Rust keyword.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub id: Id,
    pub lineup: Lineup,
    /// The score without the current round, so that undo and redo can't count a win twice.
    pub banked: Score,
    /// How many ties in a row came just before the current round.
    pub banked_ties_running: u32,
    pub round: Round,
    /// Whether the current round has had a hint or an undo.
    pub assisted: bool,
    /// Whether the current round has already been recorded. It stays set if the last move is
    /// undone.
    pub recorded: bool,
    /// The id that the current round will be recorded under. It is regenerated at each human move.
    /// Two devices that play on from the same position therefore record two rounds, while two
    /// windows in which the computer finishes the same round record only one.
    pub round_id: Id,
}

impl Series {
    /// A new match. Its id is assigned when it is started.
    pub fn new(lineup: Lineup, game: Game, early_ties: bool) -> Self {
        Self { lineup, round: Round::new(game, early_ties), ..Self::default() }
    }

    /// The match id and the round id of the round by link `number`, for the player of `mark`. They
    /// are the same on every device where that player opens the link, so the round counts once when
    /// those saves are merged.
    pub fn ids_by_link(number: u32, mark: Mark) -> (Id, Id) {
        let id = |kind| Id::of(format!("{kind} by link {number} {mark}"));
        (id("match"), id("round"))
    }

    /// A kiosk saves every visitor's match under this id, so its save never grows.
    pub fn visitors_id() -> Id {
        Id::of("visitor's match")
    }

    pub fn game(&self) -> Game {
        self.round.game()
    }

    pub fn position(&self) -> Position {
        self.round.position()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.position().ending()
    }

    pub fn winner(&self) -> Option<Player<'_>> {
        Some(self.lineup.player_of(self.ending()?.winner()?))
    }

    pub fn score(&self) -> Score {
        match self.ending() {
            Some(_) => self.banked.with_round(self.winner().map(|winner| winner.seat)),
            None => self.banked,
        }
    }

    /// The winner of the match, if the current round has decided it.
    pub fn champion(&self) -> Option<Player<'_>> {
        let wins = self.lineup.terms.length.wins()?;
        self.winner().filter(|winner| self.score().of(winner.seat) >= wins)
    }

    /// The number of ties in a row, counting the current round if it is over.
    pub fn ties_running(&self) -> u32 {
        match self.ending().map(Ending::winner) {
            None => self.banked_ties_running,
            Some(None) => self.banked_ties_running.saturating_add(1),
            Some(Some(_)) => 0,
        }
    }

    /// Whose turn it is, unless the round is over.
    pub fn to_move(&self) -> Option<Player<'_>> {
        let position = self.position();
        position.ending().is_none().then(|| self.lineup.player_of(position.to_move()))
    }

    pub fn is_humans_turn(&self) -> bool {
        self.to_move().is_some_and(Player::is_here)
    }

    /// Whether there is a score or a move to come back to.
    pub fn has_begun(&self) -> bool {
        !self.banked.is_nil() || !self.round.played().is_empty() || self.can_redo()
    }

    /// Whether the match has begun, and nobody has won it.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.champion().is_none()
    }

    /// Whether the match has had its last round: someone has won it, or it is a round by link that
    /// is over.
    pub fn is_finished(&self) -> bool {
        self.champion().is_some() || (self.lineup.friend().is_some() && self.ending().is_some())
    }

    /// Whether a person has moved in a round that has yet to end.
    pub fn is_in_mid_round(&self) -> bool {
        self.ending().is_none() && (self.can_undo() || self.can_redo())
    }

    /// Only a human's move can be taken back, so the computer's opening move stays. A round by link
    /// has no undo.
    pub fn can_undo(&self) -> bool {
        let mut before_each_move = self.round.positions().take(self.round.played().len());
        self.lineup.friend().is_none()
            && before_each_move.any(|position| self.lineup.player_of(position.to_move()).is_here())
    }

    pub fn can_redo(&self) -> bool {
        !self.round.undone().is_empty()
    }

    /// Goes back to a human's previous turn. Check [`Self::can_undo`] first.
    pub fn undo(&mut self) {
        while self.round.undo().is_some() && !self.is_humans_turn() {}
        self.assisted = true;
    }

    /// Goes on to a human's next turn, or as far as the round was played.
    pub fn redo(&mut self) {
        while self.round.redo().is_some() && !self.is_humans_turn() {}
    }

    /// The match with its board cleared. A finished round keeps its point, and the players then
    /// swap marks if they take turns. A match that is won gives way to a new one.
    pub fn with_next_round(&self, early_ties: bool) -> Self {
        let mut lineup = self.lineup.clone();
        if lineup.terms.takes_turns && self.ending().is_some() {
            lineup.terms.first_mark = lineup.terms.first_mark.other();
        }
        let banked = if self.champion().is_some() { Score::default() } else { self.score() };
        let next = Self::new(lineup, self.game(), early_ties);
        Self { id: self.id, banked, banked_ties_running: self.ties_running(), ..next }
    }

    /// The match with its board and its scores cleared.
    pub fn restarted(&self, early_ties: bool) -> Self {
        Self { id: self.id, ..Self::new(self.lineup.clone(), self.game(), early_ties) }
    }
}
