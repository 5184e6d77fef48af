//! The state of a match that two friends keep on separate devices, and how two copies of it merge.
//!
//! A copy holds the score and the last two rounds, so a later link makes up for a lost link. Two
//! rounds are enough, because a round can end only after the friend has moved in it, and by then
//! the friend has seen how the previous round ended.

use serde::{Deserialize, Serialize};

use super::spelling::as_text;
use super::{Contact, Id, MatchLength, Moves, RelayAccess, Score, Seat};
use crate::games::{Game, Mark, Round};

/// The host sent the invitation, and the guest accepted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// This role's mark in the given round. The host starts round 0, and then the players
    /// alternate.
    pub fn mark_in(self, round_number: u32) -> Mark {
        if round_number.is_multiple_of(2) == (self == Self::Host) { Mark::X } else { Mark::O }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedRound {
    pub moves: Moves,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Role>,
}

impl SharedRound {
    /// Whether this version of a round can become `later` by playing on.
    fn leads_to(&self, later: &Self) -> bool {
        self == later || (self.resigned.is_none() && later.moves.0.starts_with(&self.moves.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedMatch {
    #[serde(with = "as_text")]
    pub game: Game,
    pub length: MatchLength,
    /// The invitation's id. Several guests can accept one invitation, and each starts a separate
    /// match, so a match is identified by `invitation` and `guest` together.
    pub invitation: Id,
    /// `host` and `guest` are the ids that the players have on their own devices. `guest` is `None`
    /// until the invitation has been accepted.
    pub host: Id,
    pub guest: Option<Id>,
    /// The number of the current round, counted from 0.
    pub number: u32,
    /// The score of the rounds before `previous`. The host's wins are in `first`.
    pub earlier: Score,
    pub previous: Option<SharedRound>,
    pub current: SharedRound,
    /// Who has left the match. That ends it, and a round that is still in play doesn't count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Role>,
    /// The host's contact, and then the guest's. A player with no relay to try has none. The
    /// guest's is set along with `guest`, and is part of the match's identity, so that nobody can
    /// take a match over by using the guest's id.
    #[serde(default, skip_serializing_if = "are_none")]
    pub contacts: [Option<Contact>; 2],
}

fn are_none(contacts: &[Option<Contact>; 2]) -> bool {
    *contacts == [None, None]
}

impl SharedMatch {
    /// This keeps [`Self::progress`] within 32 bits.
    const MOST_ROUNDS: u32 = 1_000_000;

    pub fn new(game: Game, length: MatchLength, invitation: Id, host: Id) -> Self {
        let (number, earlier, current) = Default::default();
        let (guest, previous, left, contacts) = Default::default();
        Self {
            game,
            length,
            invitation,
            host,
            guest,
            number,
            earlier,
            previous,
            current,
            left,
            contacts,
        }
    }

    /// Builds a match from the single round of a `ttt1` link or a version 3 save. Those formats
    /// have no ids, so both devices derive the same ids from the round's `number`.
    pub fn of_ttt1(number: u32, game: Game, moves: Moves) -> Self {
        let id = |role| Id::of(format!("{role} of round {number}"));
        let invitation = Self::new(game, MatchLength::Endless, Id(number.into()), id(Role::Host));
        let current = SharedRound { moves, resigned: None };
        Self { guest: Some(id(Role::Guest)), current, ..invitation }
    }

    /// The number that was passed to [`Self::of_ttt1`]. Returns `None` if the match has any state
    /// that a `ttt1` link can't express.
    pub fn ttt1_number(&self) -> Option<u32> {
        let number = u32::try_from(self.invitation.0).ok()?;
        (*self == Self::of_ttt1(number, self.game, self.current.moves.clone())).then_some(number)
    }

    /// Whether the match began as a `ttt1` round, so that its players' ids are made up.
    pub(super) fn began_as_ttt1(&self) -> bool {
        u32::try_from(self.invitation.0).is_ok()
    }

    /// Whether the guest has yet to make a first move.
    pub fn is_invitation(&self) -> bool {
        self.number == 0 && self.current.moves.0.len() <= 1 && self.current.resigned.is_none()
    }

    /// Whether `other` is a copy of this match, or of the invitation that it came from.
    pub fn is_same_match(&self, other: &Self) -> bool {
        let acceptance = |it: &Self| Some((it.guest?, it.contact(Role::Guest)));
        self.invitation == other.invitation
            && acceptance(self).zip(acceptance(other)).is_none_or(|(one, other)| one == other)
    }

    /// Whether `other` has the game, the length and the host of this match.
    pub fn has_same_terms(&self, other: &Self) -> bool {
        let terms = |it: &Self| (it.game, it.length, it.host, it.contact(Role::Host));
        terms(self) == terms(other)
    }

    pub fn contact(&self, role: Role) -> Option<Contact> {
        self.contacts[role as usize]
    }

    /// The id of `role`'s record of this match, which is the same on all of that player's devices.
    pub(crate) fn record_id(&self, role: Role) -> Id {
        let guest = self.guest.unwrap_or_default();
        let contact = self.contact(Role::Guest).map(|it| it.to_string()).unwrap_or_default();
        Id::of(format!("{role}'s match {} {guest}{contact}", self.invitation))
    }

    /// The rounds that this copy holds, oldest first, with their numbers.
    pub fn rounds(&self) -> impl Iterator<Item = (u32, &SharedRound)> {
        let previous = self.number.checked_sub(1).zip(self.previous.as_ref());
        previous.into_iter().chain([(self.number, &self.current)])
    }

    pub fn round_numbered(&self, number: u32) -> Option<&SharedRound> {
        self.rounds().find(|&(other, _)| other == number).map(|(_, round)| round)
    }

    /// Replays `round`, or returns `None` if its moves are against the rules. Early ties are always
    /// on, whatever the two devices' settings say.
    pub fn replay(&self, round: &SharedRound) -> Option<Round> {
        Round::of(self.game, true, &round.moves.0).ok()
    }

    /// Returns `None` while the round is in play, `Some(None)` for a tie, and otherwise the
    /// winner's mark.
    pub fn result(&self, number: u32, round: &SharedRound) -> Option<Option<Mark>> {
        match round.resigned {
            Some(loser) => Some(Some(loser.other().mark_in(number))),
            None => Some(self.replay(round)?.position().ending()?.winner()),
        }
    }

    /// The score before the current round. After a match is won, the score restarts from zero.
    pub fn banked(&self) -> Score {
        let previous = self.rounds().find(|&(number, _)| number < self.number);
        let Some((number, round)) = previous else { return self.earlier };
        let seat =
            |mark| if mark == Role::Host.mark_in(number) { Seat::First } else { Seat::Second };
        let score = self.earlier.with_round(self.result(number, round).flatten().map(seat));
        let is_won = self.length.wins().is_some_and(|wins| score.first.max(score.second) >= wins);
        if is_won { Score::default() } else { score }
    }

    /// Starts the next round. Call this only when the current round is over. The result is the same
    /// on both devices, so there is no conflict if both players start the round.
    pub fn start_next_round(&mut self) {
        self.earlier = self.banked();
        self.previous = Some(std::mem::take(&mut self.current));
        self.number += 1;
    }

    /// Whether `role` may resign the current round. The other player must have moved in the round,
    /// for the reason given in the module's comment.
    pub fn may_resign(&self, role: Role) -> bool {
        let is_in_play = self.result(self.number, &self.current).is_none();
        is_in_play && self.left.is_none() && friend_has_moved(role, self.number, &self.current)
    }

    pub fn follows_the_rules(&self) -> bool {
        let is_legal = |(number, round): (u32, &SharedRound)| {
            let Some(played) = self.replay(round) else { return false };
            let is_played_out = played.position().ending().is_some();
            match round.resigned {
                Some(loser) => !is_played_out && friend_has_moved(loser, number, round),
                None => is_played_out || number == self.number,
            }
        };
        self.number < Self::MOST_ROUNDS
            && self.previous.is_some() == (self.number > 0)
            && self.earlier.rounds() < u64::from(self.number.max(1))
            && (self.guest.is_some() || self.is_invitation())
            && self.contact(Role::Guest).is_none_or(|_| self.guest.and(self.contacts[0]).is_some())
            && self.rounds().all(is_legal)
    }

    /// A number that grows as the match goes on. When two saves are merged, the match record with
    /// the higher number wins.
    pub(super) fn progress(&self) -> u32 {
        let (is_played_out, is_resigned, moves, ..) = self.rank(&self.current);
        let stage = (usize::from(is_played_out) << 9) + (usize::from(is_resigned) << 8) + moves;
        (self.number << 11) + ((stage as u32) << 1) + u32::from(self.left.is_some())
    }

    /// Returns the sort key that decides which version of a round a merge keeps: the highest wins.
    /// A round played to its end beats a resigned one, which beats one in progress. The other
    /// fields break ties, so that every device resolves a conflict the same way.
    fn rank<'a>(&self, round: &'a SharedRound) -> (bool, bool, usize, &'a Moves, Option<Role>) {
        let is_played_out = self.replay(round).is_some_and(|it| it.position().ending().is_some());
        (is_played_out, round.resigned.is_some(), round.moves.0.len(), &round.moves, round.resigned)
    }

    /// Takes the best version of each round from two copies of one match. The order of the two
    /// makes no difference, and merging either in again changes nothing.
    pub fn merged(&self, other: &Self) -> Self {
        let number = self.number.max(other.number);
        let best = |number| {
            let versions = [self, other].into_iter().filter_map(|copy| copy.round_numbered(number));
            versions.max_by_key(|round| self.rank(round)).cloned()
        };
        let furthest = [self, other].into_iter().filter(|copy| copy.number == number);
        Self {
            guest: self.guest.or(other.guest),
            contacts: if self.guest.is_some() { self.contacts } else { other.contacts },
            number,
            earlier: furthest.map(|copy| copy.earlier).max().unwrap_or_default(),
            previous: number.checked_sub(1).and_then(best),
            current: best(number).unwrap_or_default(),
            left: self.left.max(other.left),
            ..self.clone()
        }
    }

    /// Whether `other` has a move, a round, a resignation or a player's leaving that this copy
    /// lacks.
    pub fn is_behind(&self, other: &Self) -> bool {
        Self { guest: self.guest, contacts: self.contacts, ..self.merged(other) } != *self
    }

    /// Whether the two copies have diverged: in some round, neither version continues the other.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.rounds().any(|(number, ours)| {
            let theirs = other.round_numbered(number);
            theirs.is_some_and(|theirs| !ours.leads_to(theirs) && !theirs.leads_to(ours))
        })
    }
}

fn friend_has_moved(role: Role, number: u32, round: &SharedRound) -> bool {
    let friends_first_move = if role.mark_in(number) == Mark::X { 2 } else { 1 };
    round.moves.0.len() >= friends_first_move
}

/// Whether this device's latest change to the match has been sent to the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Delivery {
    /// The last move has not been put in a link or posted yet, so it can still be undone.
    Draft,
    /// The match has a change that can't be undone, and neither a link nor the relay has taken it.
    Owed,
    /// The friend has been sent everything.
    Sent,
    /// The match is an invitation that a guest has accepted. It is no longer listed as waiting, but
    /// other guests can still accept it.
    Answered,
}

/// One player's copy of a match with a friend, with that player's role and delivery state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correspondence {
    pub role: Role,
    pub delivery: Delivery,
    pub shared: SharedMatch,
    /// `None` if this device can play the match only by link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub access: Option<RelayAccess>,
}

impl Correspondence {
    /// Whether the invitation has been shown or accepted. This is known only for a match that can be
    /// live. Any other invitation has a move, which shows that it has begun.
    pub fn has_been_offered(&self) -> bool {
        self.access.as_ref().is_some_and(|access| access.last_active.is_some())
    }

    pub fn mark(&self) -> Mark {
        self.role.mark_in(self.shared.number)
    }

    /// [`SharedMatch::progress`] without any draft move, so that undoing the draft doesn't lower
    /// the number.
    pub fn progress(&self) -> u32 {
        let mut shared = self.shared.clone();
        if self.delivery == Delivery::Draft {
            shared.current.moves.0.pop();
        }
        shared.progress() + u32::from(self.delivery == Delivery::Answered)
    }

    /// The id of a round's record. The id is the same on all of this player's devices, so the round
    /// counts once when their saves are merged.
    pub(super) fn round_id(&self, number: u32) -> Id {
        Id::of(format!("round {number} of {}", self.shared.record_id(self.role)))
    }
}
