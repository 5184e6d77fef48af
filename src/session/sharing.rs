//! Sharing a round, opening a link, and playing a friend by link.

use std::cmp::Reverse;

use super::{
    Applied, BadLink, Cue, Dialog, Friend, Lineup, Link, Links, Name, Opponent, Refusal, Review,
    Screen, Series, Session, Terms,
};
use crate::games::{Cell, Game, Mark};

/// Why a link has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkNews {
    Bad(BadLink),
    /// It was made here.
    Own,
    /// The round has gone on since.
    Old,
    /// It is not the round as it stands here with one move of the friend's.
    Changed,
}

/// How much a link has to tell, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    Nothing,
    Invitation,
    Move,
}

impl Series {
    /// A new round by link, in which the first seat has `first_mark`.
    fn by_link(game: Game, first_name: Name, first_mark: Mark, friend: Friend) -> Self {
        let terms = Terms { first_mark, ..Terms::default() };
        let lineup = Lineup { first_name, opponent: Opponent::Away(friend), terms };
        // Both ends must agree on early ties, whatever their settings.
        Self::new(lineup, game, true)
    }

    fn link_number(&self) -> Option<u32> {
        Some(self.lineup.friend()?.round)
    }

    /// Whether the friend has yet to be sent a move that was made here.
    pub fn owes_a_link(&self) -> bool {
        self.has_news_for_a_friend() && self.lineup.friend().is_some_and(|friend| !friend.is_told)
    }

    /// The move that a link to this round brings. There is none if the link has been opened before.
    fn friends_move(&self, link: &Link) -> Result<Option<Cell>, LinkNews> {
        let (ours, theirs) = (self.round.played(), link.round.played());
        let is_friends = link.round.position().to_move() == self.lineup.terms.first_mark;
        match theirs.strip_prefix(ours) {
            _ if link.round.game() != self.game() => Err(LinkNews::Changed),
            Some([]) if is_friends => Ok(None),
            Some([]) => Err(LinkNews::Own),
            Some(&[cell]) if is_friends => Ok(Some(cell)),
            _ if ours.starts_with(theirs) => Err(LinkNews::Old),
            _ => Err(LinkNews::Changed),
        }
    }

    /// Whether it is by link, and its last move was made here.
    fn has_news_for_a_friend(&self) -> bool {
        self.lineup.friend().is_some()
            && !self.round.played().is_empty()
            && self.position().to_move() != self.lineup.terms.first_mark
    }
}

impl Session {
    pub(super) fn share(&mut self) -> Applied {
        let series = self.series();
        let (lineup, round) = match self.screen() {
            Screen::Review(review) => (review.lineup(), review.round()),
            Screen::Game(_) if series.ending().is_some() || series.has_news_for_a_friend() => {
                (&series.lineup, &series.round)
            }
            _ => return Err(Refusal::NotNow),
        };
        // From a review too, a friend must get the link that ends their round.
        let is_this_round =
            |it: &&Series| (it.game(), it.round.played()) == (round.game(), round.played());
        let by_link = self
            .rounds_by_link()
            .filter(|it| lineup.friend().is_some() && it.has_news_for_a_friend())
            .find(is_this_round);
        let id = by_link.and_then(Series::link_number);
        let link = Link::of(lineup, round, id);
        if let Some(friend) = self.progress.series.lineup.friend_mut() {
            friend.is_told |= id == Some(friend.round);
        }
        let link = if self.is_kiosk() { link.without_names() } else { link };
        self.open(Screen::Share(link))
    }

    pub(super) fn open_link(&mut self, links: Result<Links, BadLink>) -> Applied {
        self.dialog = None;
        let link = match links.and_then(|links| self.link_with_news(&links)) {
            Ok(link) => link,
            Err(bad) => return self.ask(Dialog::Link(LinkNews::Bad(bad))),
        };
        if let Some(known) = self.round_in(&link).cloned() {
            self.open_match(known)?;
            return self.take_friends_move(&link);
        }
        let position = link.round.position();
        match link.id.filter(|_| position.ending().is_none()) {
            Some(round) => {
                let (mark, name) = (position.to_move(), self.first_on_dashboard().name().clone());
                let friend = Friend { name: link.name_of(mark.other()), round, is_told: true };
                let series = Series::by_link(link.round.game(), name, mark, friend);
                self.start(Series { round: link.round, ..series })
            }
            None => {
                self.show_dashboard()?;
                self.open(Screen::Review(Review::of(link.lineup(), &link.round)))
            }
        }
    }

    /// A reply quotes earlier links, above it or below. If no link brings news, this is the topmost
    /// that no other link has overtaken.
    fn link_with_news(&self, links: &Links) -> Result<Link, BadLink> {
        let whole = || links.all().iter().flatten();
        let novelty = |link: &Link| match self.round_in(link) {
            Some(known) if matches!(known.friends_move(link), Ok(Some(_))) => Some(Novelty::Move),
            _ if whole().any(|other| other.follows(link)) => None,
            None if link.id.is_some() && link.round.position().ending().is_none() => {
                Some(Novelty::Invitation)
            }
            _ => Some(Novelty::Nothing),
        };
        let links = links.all().iter();
        let best =
            links.min_by_key(|it| Reverse(it.as_ref().map_or(Some(Novelty::Nothing), novelty)));
        best.cloned().unwrap_or(Err(BadLink::NotALink))
    }

    fn round_in(&self, link: &Link) -> Option<&Series> {
        self.rounds_by_link().find(|it| it.link_number() == link.id)
    }

    fn take_friends_move(&mut self, link: &Link) -> Applied {
        let cell = match self.series().friends_move(link) {
            Ok(Some(cell)) => cell,
            Ok(None) => return Ok(Cue::Quiet),
            Err(news) => return self.ask(Dialog::Link(news)),
        };
        let name = link.name_of(self.series().lineup.terms.first_mark.other());
        if name != Name::default() {
            *self.progress.series.lineup.name_mut(super::Seat::Second) = name;
        }
        self.play(cell)
    }

    /// Finished ones too: they are kept, so that their links are still recognised.
    pub(super) fn rounds_by_link(&self) -> impl Iterator<Item = &Series> {
        self.records().matches().filter(|series| series.link_number().is_some())
    }

    /// Begins a round in which the first of `lineup` moves first.
    pub(super) fn start_by_link(&mut self, lineup: Lineup, game: Game) -> Applied {
        let mut round = (self.move_seed() >> 32) as u32;
        while self.rounds_by_link().any(|series| series.link_number() == Some(round)) {
            round = round.wrapping_add(1);
        }
        let friend =
            Friend { name: lineup.player(super::Seat::Second).name.clone(), round, is_told: false };
        self.start(Series::by_link(game, lineup.first_name, Mark::X, friend))
    }

    pub(super) fn leave_round(&mut self) -> Applied {
        let left = self.series().restarted(true);
        self.records_mut().keep_match(&left);
        self.progress.series = Series::default();
        self.show_dashboard()
    }
}
