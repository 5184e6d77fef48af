//! Making the link of a round or a match, and opening a link that somebody has sent.

use std::cmp::Reverse;

use super::{
    Applied, Cue, Dialog, GameScreen, Invitation, Refusal, Review, Screen, Seat, Series, Session,
};
use crate::friend::{BadLink, Link, Links, Message, RoundLink, Side};
use crate::records::{Correspondence, Delivery, Role};

/// The error or warning that a dialog shows after a link is opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkNews {
    Bad(BadLink),
    /// The link was made on this device.
    Own,
    /// The link is out of date: this device has a later state of the match.
    Old,
    /// The link has the id of a match on this device, but a different game, length or host.
    Changed,
    /// The link and this device had conflicting versions of a round, and the merge kept one.
    Crossed,
    /// The sender has left a match that nobody here had accepted.
    Withdrawn,
}

/// How much new information a link has for this device. The variants go from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    /// Another link in the same text has a later state of the same match.
    Overtaken,
    Nothing,
    NewMatch,
    News,
}

impl Session {
    /// Opens the Share screen. It shows the match's link if that is meant for the friend, and
    /// otherwise a link to the finished round.
    pub(super) fn share(&mut self) -> Applied {
        let (series, review) = (self.series(), self.review());
        let is_for_friend = series.owes_a_link() || (review.is_none() && series.awaits_friend());
        if is_for_friend && self.match_with_friend().is_some() {
            self.change_match(|end| {
                if end.delivery == Delivery::Draft {
                    end.delivery = Delivery::Owed;
                }
            })?;
            let message = self.message().ok_or(Refusal::NotNow)?;
            return self.open(Screen::Share(Link::Match(Box::new(message))));
        }
        let mut link = match review {
            Some(review) => RoundLink::of(review.lineup(), review.round(), review.resigned()),
            None if series.is_over() => {
                RoundLink::of(&series.lineup, &series.round, series.resigned())
            }
            None => return Err(Refusal::NotNow),
        };
        if self.is_kiosk() {
            link.sides.iter_mut().for_each(Side::forget_name);
        }
        self.open(Screen::Share(Link::Round(link)))
    }

    /// The link that opened the current screens. A browser keeps it in its address, for a reload.
    pub fn opened_link(&self) -> Option<Link> {
        match self.screens.open().first()? {
            Screen::Review(it) => {
                Some(Link::Round(RoundLink::of(it.lineup(), it.round(), it.resigned())))
            }
            Screen::Invitation(it) => Some(Link::Match(it.message()?.clone().into())),
            _ => None,
        }
    }

    /// The match with a friend that is on the screen, or under a review or a link.
    pub fn match_with_friend(&self) -> Option<&Series> {
        let is_in_match = matches!(self.screens.open().first(), Some(Screen::Game(_)));
        Some(self.series()).filter(|series| is_in_match && series.correspondence.is_some())
    }

    /// Marks the match as sent to the friend, after `link` was copied or passed to another program.
    pub(super) fn note_sent(&mut self, link: &Link) -> Applied {
        let current = self.series().correspondence.as_ref().map(|end| &end.shared);
        // Another tab may have made a move since this link was made.
        let is_current = matches!(link, Link::Match(message) if Some(&message.shared) == current);
        if is_current && self.series().owes_a_link() {
            self.change_match(|end| end.delivery = Delivery::Sent)?;
        }
        Ok(Cue::Quiet)
    }

    pub(super) fn open_link(&mut self, links: Result<Links, BadLink>) -> Applied {
        self.dialog = None;
        match links.and_then(|links| self.link_with_news(&links)) {
            Ok(Link::Round(link)) => self.review_shared(&link),
            Ok(Link::Match(message)) => self.receive(&message),
            Err(bad) => self.ask(Dialog::Link(LinkNews::Bad(bad))),
        }
    }

    fn review_shared(&mut self, link: &RoundLink) -> Applied {
        let review = Review::of(link.lineup(), &link.round, link.resigned).opening_on_result();
        self.show_dashboard()?;
        self.open(Screen::Review(review))
    }

    /// Chooses which link to open when a text has several, as a reply that quotes earlier links
    /// does. The link with the highest [`Novelty`] wins, and the topmost link wins a tie.
    fn link_with_news(&self, links: &Links) -> Result<Link, BadLink> {
        let novelty = |link: &Result<Link, BadLink>| {
            let Ok(Link::Match(message)) = link else { return Novelty::Nothing };
            let known = self.match_for(message).and_then(|series| series.correspondence);
            match known {
                _ if links.messages().any(|other| other.overtakes(message)) => Novelty::Overtaken,
                Some(end) if end.shared.merged(&message.shared) != end.shared => Novelty::News,
                None if message.as_finished_ttt1().is_none() => Novelty::NewMatch,
                _ => Novelty::Nothing,
            }
        };
        let best = links.all().iter().min_by_key(|link| Reverse(novelty(link)));
        best.cloned().unwrap_or(Err(BadLink::NotALink))
    }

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

    /// Merges a friend's message into the saved match that it belongs to, and opens that match.
    fn receive(&mut self, message: &Message) -> Applied {
        let known = self.match_for(message);
        let Some((known, end)) = known.and_then(|it| Some((it.clone(), *it.correspondence?)))
        else {
            return self.receive_unknown(message);
        };
        let (ours, theirs) = (&end.shared, &message.shared);
        if (ours.game, ours.length, ours.host) != (theirs.game, theirs.length, theirs.host) {
            return self.ask(Dialog::Link(LinkNews::Changed));
        }
        let merged = ours.merged(theirs);
        let is_news = merged != *ours;
        let remark = match () {
            () if ours.conflicts_with(theirs) => Some(LinkNews::Crossed),
            () if is_news => None,
            () if message.sender == end.role => Some(LinkNews::Own),
            () if theirs.is_behind(ours) => Some(LinkNews::Old),
            () => None,
        };
        self.dialog = remark.map(Dialog::Link);
        if !is_news && remark.is_some() && !known.is_waiting() {
            return Ok(Cue::Quiet);
        }
        if !is_news {
            return self.open_match(known);
        }

        if ours.guest.is_none() && merged.guest.is_some() {
            let answered = Correspondence { delivery: Delivery::Answered, ..end.clone() };
            self.records_mut()
                .keep_match(&Series { correspondence: Some(Box::new(answered)), ..known.clone() });
        }
        // A friend's name and face are taken from the friend's links, and not from this player's.
        let is_friends_word = message.sender != end.role || known.friend_record.is_none();
        let friend = match is_friends_word {
            true => self.meet(known.friend_record, message, end.role.other()),
            false => known.friend_record,
        };
        let delivery = if theirs.is_behind(&merged) { Delivery::Owed } else { Delivery::Sent };
        let unseen = merged.rounds().find(|&(number, round)| {
            number < merged.number && ours.round_numbered(number) != Some(round)
        });
        if unseen.is_some() {
            self.dialog.get_or_insert(Dialog::LastRound);
        }
        let has_new_move = merged.current != ours.current && !merged.current.moves.0.is_empty();
        let now = Correspondence { role: end.role, delivery, shared: merged };
        self.update_match(known.lineup.first_name, friend, now, Some(ours))?;
        self.show_game(GameScreen::default())?;
        Ok(if has_new_move { self.cue_of_last_move() } else { Cue::Quiet })
    }

    fn receive_unknown(&mut self, message: &Message) -> Applied {
        if let Some(round) = message.as_finished_ttt1() {
            return self.review_shared(&round);
        }
        let is_invitation = message.shared.is_invitation() && message.sender == Role::Host;
        let invitation = match (is_invitation, message.shared.left) {
            (true, Some(_)) => return self.ask(Dialog::Link(LinkNews::Withdrawn)),
            (true, None) => Invitation::Incoming(Box::new(message.clone())),
            (false, _) => Invitation::Elsewhere(Box::new(message.clone())),
        };
        self.show_dashboard()?;
        self.open(Screen::Invitation(invitation))
    }
}
