//! Choosing who is playing, and each player's name, face and records.

use super::saving::Namesakes;
use super::{
    Applied, Challenge, Choice, Cue, Dialog, Effect, Face, Mode, Name, Player, Refusal, Review,
    Screen, Seat, Series, Session, Who,
};
use crate::games::Game;
use crate::records::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayersAction {
    /// Seats a saved player, or the seat's unnamed guest.
    Pick(Who),
    Edit(Who),
    EditFriend(Id),
    New,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    /// Sets the player's name. It is sent when typing has finished, not on each keystroke.
    Name(Name),
    Face(Face),
    /// On a friend's page, asks whether to join the friend to another who has the same name.
    Join,
    /// Removes the player, after asking.
    Remove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordsAction {
    Next,
    /// Starts a match against the computer.
    Play(Game, Challenge),
    /// Opens the review of the past round with this index. The newest round is 0.
    Review(usize),
}

impl Session {
    pub fn face(&self, player: Player) -> Face {
        let own_face = || self.records().face_in(player.seat, &player.into());
        player.friend.map_or_else(own_face, |friend| friend.face)
    }

    /// The player whose stars the dashboard shows, and whose progress Learn shows.
    pub fn first_on_dashboard(&self) -> Who {
        self.on_dashboard_in(Seat::First)
    }

    fn on_dashboard_in(&self, seat: Seat) -> Who {
        self.records().spelling_of(&self.progress.setup.person_in(seat))
    }

    /// Opens the list of players for `seat`. A kiosk has no list, so it opens the visitor's own
    /// page instead, where they can choose a face.
    pub(super) fn open_players(&mut self, seat: Seat) -> Applied {
        Refusal::unless(self.progress.setup.lineup().player(seat).is_here())?;
        match self.allows(&PlayersAction::New.into()) {
            true => self.open(Screen::Players(seat)),
            false => self.open(Screen::Player(seat, self.on_dashboard_in(seat))),
        }
    }

    pub(super) fn on_players(&mut self, seat: Seat, action: PlayersAction) -> Applied {
        match action {
            PlayersAction::Pick(who) => {
                self.seat(seat, &who);
                self.close()
            }
            PlayersAction::Edit(who) => {
                self.open(Screen::Player(seat, self.records().spelling_of(&who)))
            }
            PlayersAction::EditFriend(id) => {
                Refusal::unless(self.records().friend(id).is_some())?;
                self.open(Screen::Friend(id))
            }
            PlayersAction::New => {
                self.open(Screen::NewPlayer(seat, self.records().newcomers_face(seat)))
            }
        }
    }

    /// Puts `who` in `seat` on the dashboard. If `who` is in the other seat, the two players swap.
    pub(super) fn seat(&mut self, seat: Seat, who: &Who) {
        let setup = &mut self.progress.setup;
        let mut names = [&mut setup.first_name, &mut setup.second_name];
        names.rotate_left(seat as usize);
        let [own, other] = names;
        let left = std::mem::replace(own, who.name().clone());
        if who.seat().is_none() && Who::new(other.clone(), seat.other()) == *who {
            *other = if Who::new(left.clone(), seat) == *who { Name::default() } else { left };
        }
    }

    pub(super) fn on_new_player(
        &mut self,
        seat: Seat,
        face: Face,
        action: PlayerAction,
    ) -> Applied {
        match action {
            PlayerAction::Name(name) if name != Name::default() => {
                let who = self.records().spelling_of(&Who::new(name, seat));
                if self.records().has(&who) {
                    return self.ask(Dialog::Taken(who));
                }
                self.seat_and_show(seat, who, face)
            }
            PlayerAction::Face(face) => self.replace_screen(Screen::NewPlayer(seat, face)),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Seats `who` and opens their page. If they are not a saved player yet, they are added with
    /// `face`.
    fn seat_and_show(&mut self, seat: Seat, who: Who, face: Face) -> Applied {
        if !self.records().has(&who) {
            self.records_mut().admit(&who, face);
        }
        self.seat(seat, &who);
        self.replace_screen(Screen::Player(seat, who))
    }

    /// Seats the existing player `who` instead of creating a new one. They keep their face, unless
    /// a different one was chosen on the new player's page.
    pub(super) fn welcome_back(&mut self, who: Who) -> Applied {
        let &Screen::NewPlayer(seat, face) = self.screen() else { return Err(Refusal::NotNow) };
        if face != self.records().newcomers_face(seat) {
            self.records_mut().admit(&who, face);
        }
        self.seat_and_show(seat, who, face)
    }

    /// Whether `who` is in the round on the screen, and so can't take its other seat too.
    pub fn is_playing(&self, who: &Who) -> bool {
        matches!(self.screen(), Screen::Game(_)) && self.series().lineup.has(who)
    }

    /// Gives the seat of `who` to `other`. During a round, the match of `who` is kept for later,
    /// and `other` starts or resumes their own match against the same opponent.
    pub(super) fn hand_over(&mut self, who: &Who, other: Who) -> Applied {
        Refusal::unless(!self.is_playing(&other))?;
        let face = self.records().face(&other);
        if let &Screen::Player(seat, _) = self.screen() {
            return self.seat_and_show(seat, other, face);
        }
        let (mut lineup, game) = (self.series().lineup.clone(), self.series().game());
        let seat = lineup.people().find(|&it| Who::from(it) == *who).ok_or(Refusal::NotNow)?.seat;
        self.records_mut().admit(&other, face);
        *lineup.name_mut(seat) = other.name().clone();
        for player in lineup.people() {
            self.name_on_dashboard(player.seat, lineup.mode(), player.name);
        }
        if lineup.friend().is_some() {
            // The remote friend has not agreed to play `other`, so no match is started.
            return self.leave_for_dashboard();
        }
        let fresh = Series::new(lineup.clone(), game, self.settings.early_ties);
        self.start(self.match_of(&lineup, game).cloned().unwrap_or(fresh))
    }

    pub(super) fn on_player(&mut self, seat: Seat, who: Who, action: PlayerAction) -> Applied {
        match action {
            PlayerAction::Name(name) => {
                self.give_name(seat, who, name)?;
                // Entering a name on this page creates a saved player, even before their first
                // round.
                if let Screen::Player(_, who) = self.screen().clone()
                    && who.seat().is_none()
                    && !self.records().has(&who)
                {
                    let face = self.records().face_in(seat, &who);
                    self.records_mut().admit(&who, face);
                }
                Ok(Cue::Quiet)
            }
            PlayerAction::Face(face) => {
                self.records_mut().admit(&who, face);
                Ok(Cue::Quiet)
            }
            PlayerAction::Remove if self.records().has(&who) => self.ask(Dialog::Remove(who)),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Handles a name typed on the dashboard, which selects a player and renames nobody. The
    /// computer's name is only a label, so it also changes in the open match against the computer.
    pub(super) fn type_name(&mut self, seat: Seat, name: Name) -> Applied {
        let (setup, open) = (&mut self.progress.setup, &mut self.progress.series.lineup);
        let is_same_pair = open.mode() == setup.mode
            && Who::from(open.player(Seat::First)) == setup.person_in(Seat::First);
        let chosen = setup.name_mut(seat, setup.mode).ok_or(Refusal::NotNow)?;
        if open.player(seat).computer.is_some() && is_same_pair {
            *open.name_mut(seat) = name.clone();
        }
        *chosen = name;
        Ok(Cue::Quiet)
    }

    fn name_on_dashboard(&mut self, seat: Seat, mode: Mode, name: &Name) {
        if let Some(chosen) = self.progress.setup.name_mut(seat, mode) {
            *chosen = name.clone();
        }
    }

    pub(super) fn rename_in_game(&mut self, seat: Seat, name: Name) -> Applied {
        let lineup = &self.series().lineup;
        let (player, mode) = (lineup.player(seat), lineup.mode());
        if let Some(friend) = player.friend {
            return self.rename_friend(friend.id.ok_or(Refusal::NotNow)?, name);
        }
        if player.is_here() && !lineup.is_one_person() {
            return self.give_name(seat, self.records().spelling_of(&player.into()), name);
        }
        let mut renamed = lineup.clone();
        *renamed.name_mut(seat) = name.clone();
        self.name_on_dashboard(seat, mode, &name);
        // The two players who are now seated may have a match waiting, which this one must not replace.
        let waiting = self.match_of(&renamed, self.series().game());
        match waiting.filter(|waiting| waiting.id != self.series().id).cloned() {
            Some(waiting) => return self.open_match(waiting),
            None => self.progress.series.lineup = renamed,
        }
        Ok(Cue::Quiet)
    }

    /// Renames `who`. It asks first if the name is another player's, or if `who` has records that
    /// the new name would take over.
    fn give_name(&mut self, seat: Seat, who: Who, name: Name) -> Applied {
        let (named, records) = (Who::new(name, seat), self.records());
        match named.seat() {
            _ if named.name() == who.name() => return Ok(Cue::Quiet),
            Some(_) if records.has(&who) => return Err(Refusal::NotNow),
            None if named != who && records.has(&named) => {
                return self.ask(Dialog::Join(who, records.spelling_of(&named)));
            }
            None if named != who && who.seat().is_none() && records.profile(&who).has_records() => {
                return self.ask(Dialog::Rename(who, named));
            }
            _ => {}
        }
        // A guest who becomes a player gets a new face if they still have the default one.
        // Otherwise many players would have the same face.
        let has_guests_face = who.seat().is_some() && records.face(&who) == Face::in_turn(seat)[0];
        let face = has_guests_face.then(|| records.newcomers_face(seat));
        self.records_mut().rename(&who, &named, face);
        self.follow(&[(who, Some(named))].into_iter().collect(), Namesakes::PlayOn);
        Ok(Cue::Quiet)
    }

    /// Renames `who` without asking. If `named` is an existing player, the two are merged.
    pub(super) fn rename(&mut self, who: Who, named: Who) -> Applied {
        self.records_mut().rename(&who, &named, None);
        self.follow(&[(who, Some(named))].into_iter().collect(), Namesakes::AreJoined);
        Ok(Cue::Quiet)
    }

    pub(super) fn remove(&mut self, who: Who) -> Applied {
        self.records_mut().remove(&who);
        self.follow(&[(who, None)].into_iter().collect(), Namesakes::AreJoined);
        Ok(Cue::Quiet)
    }

    pub(super) fn clear_records(&mut self) -> Applied {
        let on_dashboard = Seat::BOTH.map(|seat| self.progress.setup.person_in(seat));
        let seated = self.series().lineup.people().map(Who::from).chain(on_dashboard);
        let everybody = seated.map(|who| (who, None)).collect();
        self.records.remove_everybody();
        self.follow(&everybody, Namesakes::AreJoined);
        self.progress.unexamined.clear();
        self.effects.push(Effect::Purge);
        Ok(Cue::Quiet)
    }

    /// The people that Records can show: the players in order of name, and then the guests.
    pub fn record_holders(&self) -> Vec<Who> {
        let mut holders = Vec::from_iter(self.records().everybody().cloned());
        let first = self.first_on_dashboard();
        if let Err(place) = holders.binary_search(&first) {
            holders.insert(place, first);
        }
        holders
    }

    pub(super) fn on_records(&mut self, who: Who, action: RecordsAction) -> Applied {
        match action {
            RecordsAction::Next => {
                let holders = self.record_holders();
                let next = holders.iter().find(|&other| *other > who).or(holders.first());
                self.replace_screen(Screen::Records(next.cloned().unwrap_or(who)))
            }
            RecordsAction::Play(game, level) => {
                [Choice::Game(game), Choice::Level(level), Choice::Mode(Mode::AgainstComputer)]
                    .into_iter()
                    .try_for_each(|choice| self.choose(choice).map(drop))?;
                self.seat(Seat::First, &who);
                self.show_dashboard()?;
                self.ask_to_start()
            }
            RecordsAction::Review(index) => {
                let past = self.records().past_round(&who, index).ok_or(Refusal::NotNow)?;
                self.open(Screen::Review(Review::of(past.lineup(&who), &past.round, past.resigned)))
            }
        }
    }
}
