//! Merges a friend's message into its match, whether the message came in a link or from the relay.

use super::{Seat, Series, Session};
use crate::friend::Message;
use crate::records::{Correspondence, Delivery, Role, SharedMatch};

/// What a message has changed.
pub(super) struct Receipt {
    /// The match as it is now.
    pub series: Series,
    pub is_news: bool,
    /// Whether the two copies had conflicting versions of a round.
    pub has_crossed: bool,
    /// Whether the current round has a new move or a resignation.
    pub has_new_move: bool,
    /// Whether a round has ended and the next has begun, both unseen.
    pub has_missed_end: bool,
}

impl Session {
    /// Finds the saved match that `message` belongs to. For a guest's first reply, the saved match
    /// is the invitation.
    pub(super) fn match_for(&self, message: &Message) -> Option<Series> {
        let (theirs, first) = (&message.shared, self.first_on_dashboard());
        let is_open_invitation = theirs.guest.is_none() && theirs.left.is_none();
        // A match whose friend has been removed is hidden, and the invitation must not start it anew.
        let is_answered =
            theirs.guest.is_some() && self.records().saved_copy(theirs, Role::Host).is_some();
        let copies = self.records().friend_matches().filter(|(series, end)| {
            // If one local player has accepted an invitation, other local players still can.
            let is_anothers =
                end.role == Role::Guest && first != series.lineup.player(Seat::First).into();
            let is_used_up = is_answered && end.shared.guest.is_none();
            end.shared.is_same_match(theirs) && !(is_open_invitation && is_anothers) && !is_used_up
        });
        let fit =
            |end: &Correspondence| (end.role != message.sender, end.shared.guest == theirs.guest);
        copies.max_by_key(|(_, end)| fit(end)).map(|(series, _)| series.clone())
    }

    /// Like [`Self::match_for`], where it is known that the player here has `role`. Two players of
    /// one device can be each other's host and guest.
    pub(super) fn match_as(&self, role: Role, message: &Message) -> Option<Series> {
        let to_this_player = Message { sender: role.other(), ..message.clone() };
        let has_role = |it: &Series| it.correspondence.as_ref().is_some_and(|end| end.role == role);
        self.match_for(&to_this_player).filter(has_role)
    }

    /// Merges `message` into `known`, the match that [`Self::match_for`] has found, and saves it.
    /// Returns `None`, and changes nothing, if the message is for a match on other terms, or accepts
    /// an invitation from a seat that another guest has.
    pub(super) fn take_in(&mut self, message: &Message, known: Series) -> Option<Receipt> {
        let end = known.correspondence.as_deref()?.clone();
        let (ours, theirs) = (&end.shared, &message.shared);
        if !ours.has_same_terms(theirs) || (ours.guest.is_none() && self.is_seat_taken(theirs)) {
            return None;
        }
        // Every guest has the invitation, and could pass a changed one to another guest. So once a
        // match has been live, the invitation can bring it nothing but the host's first move.
        let is_live = end.access.as_ref().is_some_and(|access| access.has_connected);
        let may_bring_news =
            ours.rounds().all(|(_, it)| it.moves.0.is_empty()) && theirs.left.is_none();
        let is_ignored =
            is_live && ours.guest.is_some() && theirs.guest.is_none() && !may_bring_news;
        let theirs = if is_ignored { ours } else { theirs };
        let merged = ours.merged(theirs);
        let receipt = Receipt {
            series: known.clone(),
            is_news: merged != *ours,
            has_crossed: ours.conflicts_with(theirs),
            has_new_move: merged.current != ours.current && !merged.current.moves.0.is_empty(),
            has_missed_end: merged.rounds().any(|(number, round)| {
                number < merged.number && ours.round_numbered(number) != Some(round)
            }),
        };
        if !receipt.is_news {
            return Some(receipt);
        }

        if ours.guest.is_none() && merged.guest.is_some() {
            self.change_series(known.clone(), |end| end.delivery = Delivery::Answered).ok()?;
        }
        // A friend's name and face are taken from the friend's messages, and not from this player's.
        let is_from_friend = message.sender != end.role || known.friend_record.is_none();
        let friend = match is_from_friend {
            true => self.meet(known.friend_record, message, end.role.other()),
            false => known.friend_record,
        };
        let delivery = if theirs.is_behind(&merged) { Delivery::Owed } else { Delivery::Sent };
        let now = Correspondence { delivery, shared: merged, ..end.clone() };
        let series = self.save_match(known.lineup.first_name, friend, now, Some(ours)).ok()?;
        Some(Receipt { series, ..receipt })
    }

    /// The relay keeps one message for a seat, so two matches with one seat would overwrite each
    /// other without end.
    fn is_seat_taken(&self, acceptance: &SharedMatch) -> bool {
        let seat = |shared: &SharedMatch| Some(shared.contact(Role::Guest)?.seat);
        let mut hosted = self.records().friend_matches().filter(|(_, end)| end.role == Role::Host);
        seat(acceptance).is_some() && hosted.any(|(_, end)| seat(&end.shared) == seat(acceptance))
    }
}
