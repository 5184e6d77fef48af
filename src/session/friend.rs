//! Playing a friend on another device: inviting, accepting, moving, resigning and leaving.

use super::{
    Applied, Cue, Dialog, Face, GameAction, GameScreen, LastStep, Name, Opponent, PlayerAction,
    Records, Refusal, Screen, Seat, Series, Session, Who,
};
use crate::friend::{Card, Message};
use crate::games::{Cell, Game, Mark};
use crate::records::{Correspondence, Delivery, Friend, Id, MatchLength, Role, SharedMatch};

/// The screen that asks who is playing on this device, before a match with a friend is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// The user is about to invite a friend, and has no name yet.
    Outgoing,
    Incoming(Box<Message>),
    /// A link from a match that is under way, but that this device's save doesn't have.
    Elsewhere(Box<Message>),
}

impl Invitation {
    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Outgoing => None,
            Self::Incoming(message) | Self::Elsewhere(message) => Some(message),
        }
    }
}

impl Session {
    /// Starts the match that the dashboard shows. A friend must be able to tell whom a link is
    /// from, so a guest is first asked for a name.
    pub(super) fn invite_from_dashboard(&mut self) -> Applied {
        let (who, setup) = (self.first_on_dashboard(), &self.progress.setup);
        match who.seat() {
            Some(_) => self.open(Screen::Invitation(Invitation::Outgoing)),
            None => self.invite(&who, setup.game, setup.terms.length),
        }
    }

    fn invite(&mut self, who: &Who, game: Game, length: MatchLength) -> Applied {
        let (invitation, host) = (self.records_mut().new_id(), self.records_mut().public_id(who));
        let (access, contact) = self.online.new_access(self.own_site()).unzip();
        let shared = SharedMatch::new(game, length, invitation, host);
        let shared = SharedMatch { contacts: [contact, None], ..shared };
        let end = Correspondence { role: Role::Host, delivery: Delivery::Sent, shared, access };
        let series = self.records().series_with_friend(who.name().clone(), None, end);
        self.explain_once(game)?;
        self.open_match(series.ok_or(Refusal::NotNow)?)
    }

    /// The local player who will play if the invitation is accepted. For a match that is already
    /// under way, the name comes from the link.
    pub fn invitee(&self, invitation: &Invitation) -> Who {
        match invitation {
            Invitation::Elsewhere(message) => {
                let named =
                    Who::new(message.card(message.sender.other()).name.clone(), Seat::First);
                self.records().spelling_of(&named)
            }
            _ => self.first_on_dashboard(),
        }
    }

    /// The face that the invitee has, or will be given. A new player doesn't get the friend's face.
    pub fn invitees_face(&self, invitation: &Invitation) -> Face {
        let who = self.invitee(invitation);
        let usual = self.records().face(&who);
        match invitation {
            _ if who.seat().is_none() && self.records().has(&who) => usual,
            Invitation::Elsewhere(message) => message.card(message.sender.other()).face,
            Invitation::Incoming(message) if message.card(message.sender).face == usual => {
                Face::for_newcomer(Seat::First, &[usual])
            }
            _ => usual,
        }
    }

    pub fn can_accept(&self, invitation: &Invitation) -> bool {
        matches!(invitation, Invitation::Elsewhere(_)) || self.invitee(invitation).seat().is_none()
    }

    pub(super) fn accept(&mut self, invitation: &Invitation) -> Applied {
        Refusal::unless(self.can_accept(invitation))?;
        let who = self.invitee(invitation);
        let Some(mut message) = invitation.message().cloned() else {
            return self.invite_from_dashboard();
        };
        self.seat(Seat::First, &who);
        if let Some(accepted) = self.match_for(&message) {
            return self.open_match(accepted);
        }
        let (role, game) = (message.sender.other(), message.shared.game);
        let face = self.invitees_face(invitation);
        self.records_mut().admit(&who, face);
        let own_id = self.records_mut().public_id(&who);
        let mut access = None;
        if message.shared.guest.is_none() {
            let site =
                message.shared.contact(Role::Host).and(message.site.take().or(self.own_site()));
            message.shared.guest = Some(own_id);
            (access, message.shared.contacts[Role::Guest as usize]) =
                self.online.new_access(site).unzip();
        }
        let saved = self.records().saved_copy(&message.shared, role);
        let shared = saved.map_or_else(|| message.shared.clone(), |it| message.shared.merged(it));
        // A host who has not moved yet is waiting to hear that the invitation has been accepted.
        let is_host_waiting =
            role == Role::Guest && shared.number == 0 && shared.current.moves.0.is_empty();
        let is_owed = is_host_waiting || message.shared.is_behind(&shared);
        let delivery = if is_owed { Delivery::Owed } else { Delivery::Sent };
        let end = Correspondence { role, delivery, shared, access };
        let friend = self.meet(None, &message, role.other());
        self.explain_once(game)?;
        let series = self.save_match(who.name().clone(), friend, end, None)?;
        self.open_match(series)
    }

    /// Saves the name and face that `message` has for `role` as a friend's record, and returns the
    /// record's id. `known` is that id, if the match already has a friend.
    pub(super) fn meet(&mut self, known: Option<Id>, message: &Message, role: Role) -> Option<Id> {
        let (id, card) = (known.or(message.friend_id(role))?, message.card(role));
        self.records_mut().meet_friend(id, &card.name, card.face);
        Some(id)
    }

    /// Saves `end`, this player's copy of a match, and updates the open match if that is the same
    /// one. Also records the rounds that have ended since the state `before`.
    pub(super) fn save_match(
        &mut self,
        player: Name,
        friend: Option<Id>,
        mut end: Correspondence,
        before: Option<&SharedMatch>,
    ) -> Result<Series, Refusal> {
        let is_offered =
            end.has_been_offered() || end.shared.guest.is_some() || end.delivery == Delivery::Owed;
        if let Some(access) = end.access.as_mut().filter(|_| is_offered) {
            access.last_active = Some(self.today);
        }
        let series =
            self.records().series_with_friend(player, friend, end).ok_or(Refusal::NotNow)?;
        let today = self.today;
        // Record the rounds before the match. If the write is interrupted between the two, opening
        // the link again only rewrites the same round records.
        self.records_mut().record_rounds_with_friend(&series, before, today);
        self.records_mut().keep_match(&series);
        if series.id == self.series().id {
            self.progress.series = series.clone();
        }
        Ok(series)
    }

    /// Applies `change` to the open match, which must be with a friend.
    pub(super) fn change_match(
        &mut self,
        change: impl FnOnce(&mut Correspondence),
    ) -> Result<(), Refusal> {
        self.change_series(self.series().clone(), change).map(drop)
    }

    pub(super) fn change_series(
        &mut self,
        Series { lineup, friend_record, correspondence, .. }: Series,
        change: impl FnOnce(&mut Correspondence),
    ) -> Result<Series, Refusal> {
        let before = correspondence.ok_or(Refusal::NotNow)?;
        let mut end = (*before).clone();
        change(&mut end);
        self.save_match(lineup.first_name, friend_record, end, Some(&before.shared))
    }

    pub(super) fn play_against_friend(&mut self, cell: Cell) -> Applied {
        self.change_match(|end| {
            end.shared.current.moves.0.push(cell);
            end.delivery = Delivery::Draft;
        })?;
        self.show_game(GameScreen::default())?;
        Ok(self.cue_of_last_move())
    }

    /// Handles the game screen's buttons that work differently against a friend.
    pub(super) fn in_game_with_friend(&mut self, action: GameAction) -> Option<Applied> {
        let series = self.series();
        let has_left = series.correspondence.as_ref()?.shared.left.is_some();
        Some(match action {
            GameAction::Undo if series.can_undo() => self.take_back(),
            GameAction::PlayAgain if has_left => {
                let who = series.lineup.player(Seat::First).into();
                let (was_connected, game, length) =
                    (self.connection(series).is_up(), series.game(), series.lineup.terms.length);
                self.invite(&who, game, length)
                    .and_then(|cue| if was_connected { self.share() } else { Ok(cue) })
            }
            GameAction::PlayAgain if series.is_over() => self.next_round_with_friend(),
            GameAction::Reset if has_left || !series.has_begun() => self.drop_match(),
            GameAction::Reset => self.ask(Dialog::Leave),
            GameAction::Undo | GameAction::Hint | GameAction::PlayAgain => Err(Refusal::NotNow),
            _ => return None,
        })
    }

    fn take_back(&mut self) -> Applied {
        self.change_match(|end| {
            end.shared.current.moves.0.pop();
            end.delivery = Delivery::Sent;
        })?;
        self.show_game(GameScreen { last_step: LastStep::Undo, ..GameScreen::default() })
    }

    fn next_round_with_friend(&mut self) -> Applied {
        self.change_match(|end| {
            end.shared.start_next_round();
            // A link is owed if one was already unsent, or if the friend starts the next round and
            // must be told to move.
            if end.delivery != Delivery::Sent || end.mark() != Mark::X {
                end.delivery = Delivery::Owed;
            }
        })?;
        self.show_game(GameScreen::default())
    }

    pub fn can_resign(&self) -> bool {
        self.series().correspondence.as_ref().is_some_and(|end| end.shared.may_resign(end.role))
    }

    pub(super) fn resign(&mut self) -> Applied {
        Refusal::unless(self.can_resign())?;
        self.change_match(|end| {
            (end.shared.current.resigned, end.delivery) = (Some(end.role), Delivery::Owed);
        })?;
        self.show_game(GameScreen::default())?;
        Ok(Cue::Resigned)
    }

    /// Ends the match, and offers the link that tells the friend, unless the relay can.
    pub(super) fn leave_match(&mut self) -> Applied {
        let end = self.series().correspondence.as_ref().ok_or(Refusal::NotNow)?;
        let is_connected = self.connection(self.series()).is_up();
        if end.shared.guest.is_none() && (end.delivery == Delivery::Draft || is_connected) {
            // There is nobody to tell yet.
            return self.drop_match();
        }
        self.change_match(|end| {
            (end.shared.left, end.delivery) = (Some(end.role), Delivery::Owed)
        })?;
        self.show_game(GameScreen::default())?;
        if is_connected { Ok(Cue::Quiet) } else { self.share() }
    }

    /// Ends the match with no reminder to send a link.
    fn drop_match(&mut self) -> Applied {
        self.change_match(|end| {
            end.shared.left.get_or_insert(end.role);
            end.delivery = Delivery::Sent;
        })?;
        self.leave_for_dashboard()
    }

    /// Builds the message that sends the current state of `series` to the friend.
    pub(super) fn message(&self, series: &Series) -> Option<Message> {
        let records = self.records();
        let Correspondence { role, shared, .. } = series.correspondence.as_deref()?.clone();
        let player = series.lineup.player(Seat::First);
        let own = Card { name: player.name.clone(), face: self.face(player) };
        // Send the name that the friend chose, never the label given to them on this device.
        let friend = series.friend_record.and_then(|id| records.card_of(id));
        let friend = friend.map(|card| Card { name: card.name.clone(), face: card.face });
        let mut cards = [own, friend.unwrap_or_default()];
        cards.rotate_left(role as usize);
        Some(Message { shared, sender: role, cards, site: None })
    }

    /// Renames a friend on this device only. If another friend already has that name, a dialog asks
    /// whether the two friends are the same person.
    pub(super) fn rename_friend(&mut self, id: Id, name: Name) -> Applied {
        let friend = self.records().friend(id).ok_or(Refusal::NotNow)?;
        Refusal::unless(name != Name::default())?;
        if name == friend.name {
            return Ok(Cue::Quiet);
        }
        match self.other_friend_called(friend, &name) {
            Some(other) => self.ask(Dialog::JoinFriends(id, other)),
            None => self.change_friends(|records| records.rename_friend(id, &name)),
        }
    }

    /// Gives `friend` the name of `other`. If `are_one` is true, also merges the two friends.
    pub(super) fn name_friend_after(&mut self, friend: Id, other: Id, are_one: bool) -> Applied {
        let name = self.records().friend(other).ok_or(Refusal::NotNow)?.name.clone();
        self.change_friends(|records| {
            if are_one {
                records.join_friends(friend, other);
            }
            records.rename_friend(friend, &name);
        })
    }

    fn other_friend_called(&self, friend: &Friend, name: &Name) -> Option<Id> {
        let mut others = self.records().friends().into_iter().filter(|&other| other != friend);
        others.find(|other| other.name.identity() == name.identity())?.id
    }

    /// Another friend who has the same name as this friend.
    pub fn namesake_of(&self, id: Id) -> Option<Id> {
        let friend = self.records().friend(id)?;
        self.other_friend_called(friend, &friend.name)
    }

    pub(super) fn on_friends_page(&mut self, id: Id, action: PlayerAction) -> Applied {
        match action {
            PlayerAction::Name(name) => self.rename_friend(id, name),
            PlayerAction::Join => {
                self.ask(Dialog::JoinFriends(id, self.namesake_of(id).ok_or(Refusal::NotNow)?))
            }
            PlayerAction::Remove => self.ask(Dialog::RemoveFriend(id)),
            PlayerAction::Face(_) => Err(Refusal::NotNow),
        }
    }

    pub(super) fn change_friends(&mut self, change: impl FnOnce(&mut Records)) -> Applied {
        change(self.records_mut());
        self.follow_friends();
        Ok(Cue::Quiet)
    }

    /// Updates the open match and the open screens after friends have been renamed or removed.
    pub(super) fn follow_friends(&mut self) {
        let opponent = self.series().friend_record.map(|id| self.records().friend(id).cloned());
        let has_lost_match = opponent == Some(None);
        match opponent {
            Some(Some(friend)) => self.progress.series.lineup.opponent = Opponent::Away(friend),
            Some(None) => self.progress.series = Series::default(),
            None => {}
        }
        let has_closed_any = self.screens.keep_while(|screen| match screen {
            &mut Screen::Friend(id) => self.records.friend(id).is_some(),
            Screen::Game(_) => !has_lost_match,
            _ => true,
        });
        if has_closed_any {
            self.dialog = None;
        }
    }
}
