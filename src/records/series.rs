//! A match and its score.

use serde::{Deserialize, Serialize};

use super::{Correspondence, Delivery, Id, Lineup, Player, Seat, winner_of};
use crate::games::{Ending, Game, Mark, Position, Round};

/// Rounds won by each seat, and rounds tied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    /// The score after one more round. `winner` is `None` for a tie.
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
    /// In a match with a friend, the state that the two share. The other fields are then computed
    /// from it, by [`Records::series_with_friend`](super::Records::series_with_friend).
    pub correspondence: Option<Box<Correspondence>>,
    /// The id of the record of the friend who accepted this match. That record may since have been
    /// joined to another friend's record.
    pub friend_record: Option<Id>,
}

impl Series {
    /// A new match. Its id is assigned when it is started.
    pub fn new(lineup: Lineup, game: Game, early_ties: bool) -> Self {
        Self { lineup, round: Round::new(game, early_ties), ..Self::default() }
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

    /// The mark of the player who has resigned the current round.
    pub fn resigned(&self) -> Option<Mark> {
        let shared = &self.correspondence.as_ref()?.shared;
        Some(shared.current.resigned?.mark_in(shared.number))
    }

    /// Whether the current round has been played to its end, or resigned.
    pub fn is_over(&self) -> bool {
        self.ending().is_some() || self.resigned().is_some()
    }

    /// The player who has left this match with a friend.
    pub fn leaver(&self) -> Option<Player<'_>> {
        let end = self.correspondence.as_ref()?;
        Some(self.lineup.player(if end.shared.left? == end.role {
            Seat::First
        } else {
            Seat::Second
        }))
    }

    /// Whether the match has a change that has not been sent to the friend yet.
    pub fn owes_a_link(&self) -> bool {
        matches!(self.delivery(), Some(Delivery::Draft | Delivery::Owed))
    }

    fn delivery(&self) -> Option<Delivery> {
        Some(self.correspondence.as_ref()?.delivery)
    }

    /// Whether the match can be continued: it is under way, or its last link has not been sent. An
    /// invitation that has been answered is left out.
    pub fn is_waiting(&self) -> bool {
        (self.is_under_way() || self.owes_a_link()) && self.delivery() != Some(Delivery::Answered)
    }

    /// Whether this is a match with a friend in which the local player acted last.
    pub fn awaits_friend(&self) -> bool {
        let last_actor = self.resigned().unwrap_or(self.position().to_move().other());
        let last_actor = self.leaver().unwrap_or(self.lineup.player_of(last_actor));
        self.correspondence.is_some() && self.has_begun() && last_actor.is_here()
    }

    pub fn winner(&self) -> Option<Player<'_>> {
        Some(self.lineup.player_of(winner_of(&self.round, self.resigned())?))
    }

    pub fn score(&self) -> Score {
        match self.is_over() {
            true => self.banked.with_round(self.winner().map(|winner| winner.seat)),
            false => self.banked,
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
        let is_in_play = !self.is_over() && self.leaver().is_none();
        is_in_play.then(|| self.lineup.player_of(self.position().to_move()))
    }

    pub fn is_humans_turn(&self) -> bool {
        self.to_move().is_some_and(Player::is_here)
    }

    /// Whether the match has a score or a move, including a move that was undone, or is an
    /// invitation that has been shown.
    pub fn has_begun(&self) -> bool {
        let is_shared = |end: &Correspondence| {
            end.shared.number > 0 || end.shared.guest.is_some() || end.has_been_offered()
        };
        self.correspondence.as_deref().is_some_and(is_shared)
            || !self.banked.is_nil()
            || !self.round.played().is_empty()
            || self.can_redo()
    }

    /// Whether the match has begun, and is not finished.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_finished()
    }

    /// Whether the match has been won or left. A match from a `ttt1` link has only one round, so it
    /// is also finished when that round ends.
    pub fn is_finished(&self) -> bool {
        let is_ttt1 =
            self.correspondence.as_ref().is_some_and(|end| end.shared.ttt1_number().is_some());
        self.champion().is_some() || self.leaver().is_some() || (is_ttt1 && self.is_over())
    }

    /// Whether a person has moved in a round that has yet to end.
    pub fn is_in_mid_round(&self) -> bool {
        self.ending().is_none() && (self.can_undo() || self.can_redo())
    }

    /// Whether there is a move to undo. Only a person's move can be undone, so the computer's
    /// opening move stays. Against a friend, a move can be undone until it has been put in a link.
    pub fn can_undo(&self) -> bool {
        if let Some(end) = &self.correspondence {
            return end.delivery == Delivery::Draft;
        }
        let mut before_each_move = self.round.positions().take(self.round.played().len());
        before_each_move.any(|position| self.lineup.player_of(position.to_move()).is_here())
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

    /// Returns the match with its board cleared. A finished round is added to the score, and the
    /// players then swap marks if they take turns. If the match has been won, the score is reset.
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
