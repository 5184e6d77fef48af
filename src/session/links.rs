//! Making the link of a round or a match, and opening a link that somebody has sent.

use std::cmp::Reverse;

use super::{Applied, Cue, Dialog, Invitation, Refusal, Review, Screen, Series, Session, Transit};
use crate::friend::{BadLink, Link, Links, Message, RoundLink, Side};
use crate::games::Game;
use crate::records::Delivery;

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
    /// The text that was pasted for the study board has no moves.
    NoMoves,
    /// The pasted move with this number can't be played in this game.
    BadMove(usize, Game),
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
    /// otherwise a link to the round or to the study board's position. Only a kiosk shares a round
    /// that is still in play.
    pub(super) fn share(&mut self) -> Applied {
        if let Some(board) = self.study() {
            return self.open(Screen::Share(Link::Position(board.round().clone())));
        }
        let (series, review) = (self.series(), self.review());
        let can_be_live = series.correspondence.as_ref().is_some_and(|end| end.access.is_some());
        let is_unconfirmed = series.awaits_friend() && self.transit(series) != Transit::Delivered;
        let is_for_friend = self.needs_a_link(series)
            || (review.is_none() && (is_unconfirmed || (can_be_live && !series.is_over())));
        let is_first_showing = !series.has_begun();
        if is_for_friend && self.match_with_friend().is_some() {
            self.change_match(|end| {
                if end.delivery == Delivery::Draft || is_first_showing {
                    end.delivery = Delivery::Owed;
                }
            })?;
            let message = self.message(self.series()).ok_or(Refusal::NotNow)?;
            return self.open(Screen::Share(Link::Match(Box::new(message))));
        }
        let mut link = match review {
            Some(review) => RoundLink::of(review.lineup(), review.round(), review.resigned()),
            None if series.is_over() || self.is_kiosk() => {
                RoundLink::of(&series.lineup, &series.round, series.resigned())
            }
            None => return Err(Refusal::NotNow),
        };
        if self.is_kiosk() {
            link.sides.iter_mut().for_each(Side::forget_name);
        }
        let is_in_play = link.round.position().ending().is_none() && link.resigned.is_none();
        self.open(Screen::Share(if is_in_play {
            Link::Unfinished(link)
        } else {
            Link::Round(link)
        }))
    }

    /// The link that opened the current screens. A browser keeps it in its address, for a reload.
    pub fn opened_link(&self) -> Option<Link> {
        match self.screens.open().first()? {
            Screen::Review(it) => {
                Some(Link::Round(RoundLink::of(it.lineup(), it.round(), it.resigned())))
            }
            Screen::Study(it) => Some(Link::Position(it.round().clone())),
            Screen::Invitation(it) => Some(Link::Match(it.message()?.clone().into())),
            _ => None,
        }
    }

    /// The match with a friend that is on the screen, or under a review or a link.
    pub fn match_with_friend(&self) -> Option<&Series> {
        self.game_screen().map(|_| self.series()).filter(|series| series.correspondence.is_some())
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

    pub(super) fn paste(&mut self, text: &str) -> Applied {
        let takes_moves = matches!(self.screen(), Screen::Learn | Screen::Study(_));
        match text.parse() {
            Err(BadLink::NotALink) if takes_moves => {
                self.dialog = None;
                self.open_moves(text)
            }
            links => self.open_link(links),
        }
    }

    pub(super) fn open_link(&mut self, links: Result<Links, BadLink>) -> Applied {
        self.dialog = None;
        match links.and_then(|links| self.link_with_news(&links)) {
            Ok(Link::Round(link)) => self.review_shared(&link),
            Ok(Link::Unfinished(link)) => self.ask_to_take_over(&link),
            Ok(Link::Position(round)) => {
                self.show_dashboard()?;
                self.show_on_study_board(round)
            }
            Ok(Link::Match(message)) => self.receive(&message),
            Err(bad) => self.ask(Dialog::Link(LinkNews::Bad(bad))),
        }
    }

    /// Goes on with a round from a kiosk, between the dashboard's players. That replaces their match
    /// in the same game, so this asks before it discards another round or a score.
    fn ask_to_take_over(&mut self, link: &RoundLink) -> Applied {
        let (theirs, mut setup) = (link.lineup(), self.progress.setup.clone());
        (setup.mode, setup.terms) = (theirs.mode(), theirs.terms);
        setup.level = theirs.level().unwrap_or(setup.level);
        // Anybody can write a link that is one move from beating Master, so the round counts in
        // the score, but not in the records.
        let (lineup, round) = (setup.lineup(), link.round.clone());
        let series = Series { lineup, round, recorded: true, ..Series::default() };
        self.show_dashboard()?;
        match self.match_of(&series.lineup, series.game()) {
            Some(old) if (&old.lineup, &old.round) == (&series.lineup, &series.round) => {
                self.open_match(old.clone())
            }
            Some(_) => self.ask(Dialog::TakeOver(Box::new(series))),
            None => self.take_over(series),
        }
    }

    /// Starts `series`, and chooses its game and opponent on the dashboard.
    pub(super) fn take_over(&mut self, series: Series) -> Applied {
        let setup = &mut self.progress.setup;
        (setup.game, setup.mode) = (series.game(), series.lineup.mode());
        setup.level = series.lineup.level().unwrap_or(setup.level);
        setup.terms = series.lineup.terms;
        self.start(series)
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

    /// Takes in a link's message, and opens the match that it belongs to.
    fn receive(&mut self, message: &Message) -> Applied {
        let Some(known) = self.match_for(message) else { return self.receive_unknown(message) };
        let end = known.correspondence.as_deref().ok_or(Refusal::NotNow)?;
        // The invitation is the only link of a live match, so the guest comes back by it.
        let is_reopened = message.shared.guest.is_none() && self.connection(&known).is_live();
        let (is_own, is_old) = (message.sender == end.role, message.shared.is_behind(&end.shared));
        let Some(mut receipt) = self.take_in(message, known) else {
            return self.ask(Dialog::Link(LinkNews::Changed));
        };
        if receipt.is_news && !is_own && message.shared.guest.is_some() {
            receipt.series = self.change_series(receipt.series, |end| {
                end.access.iter_mut().for_each(|access| access.friend_uses_links = true)
            })?;
        }
        let remark = match () {
            () if receipt.has_crossed => Some(LinkNews::Crossed),
            () if receipt.is_news => None,
            () if is_own => Some(LinkNews::Own),
            () if is_old && !is_reopened => Some(LinkNews::Old),
            () => None,
        };
        self.dialog =
            remark.map(Dialog::Link).or(receipt.has_missed_end.then_some(Dialog::LastRound));
        if receipt.is_news || remark.is_none() || receipt.series.is_waiting() {
            self.open_match(receipt.series)?;
        }
        Ok(if receipt.has_new_move { self.cue_of_last_move() } else { Cue::Quiet })
    }

    fn receive_unknown(&mut self, message: &Message) -> Applied {
        if let Some(round) = message.as_finished_ttt1() {
            return self.review_shared(&round);
        }
        let invitation = match (message.is_invitation(), message.shared.left) {
            (true, Some(_)) => return self.ask(Dialog::Link(LinkNews::Withdrawn)),
            (true, None) => Invitation::Incoming(Box::new(message.clone())),
            (false, _) => Invitation::Elsewhere(Box::new(message.clone())),
        };
        self.show_dashboard()?;
        self.open(Screen::Invitation(invitation))
    }
}
