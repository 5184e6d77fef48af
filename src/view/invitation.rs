//! Binds the invitation screen, which asks who is playing before a match with a friend opens.

use slint::ComponentHandle;

use super::binding::{Actions, Rows, Show};
use super::ui::{self, AppWindow, InvitationAdapter, InvitationKind};
use super::{board, dashboard, players};
use crate::friend::Card;
use crate::records::Role;
use crate::session::{Action, Invitation, Screen, Seat, Session};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<InvitationAdapter>();
    adapter.on_accept(actions.sending(Action::Accept));
    let rows = Rows::new(|model| adapter.set_players(model));
    Box::new(move |ui, session| {
        let Screen::Invitation(invitation) = session.screen() else { return rows.update([]) };
        let adapter = ui.global::<InvitationAdapter>();
        adapter.set_invitation(state(session, invitation));
        rows.update(seats(session, invitation));
    })
}

fn state(session: &Session, invitation: &Invitation) -> ui::Invitation {
    let (setup, shared) = (&session.progress().setup, invitation.message().map(|it| &it.shared));
    let round = shared.and_then(|shared| shared.replay(&shared.current));
    ui::Invitation {
        kind: match invitation {
            Invitation::Outgoing => InvitationKind::Outgoing,
            Invitation::Incoming(_) => InvitationKind::Incoming,
            Invitation::Elsewhere(_) => InvitationKind::Elsewhere,
        },
        picture: round
            .map_or_else(|| dashboard::tile(setup.game), |round| board::picture_of(&round)),
        game: shared.map_or(setup.game, |shared| shared.game).into(),
        target: players::target(shared.map_or(setup.terms.length, |shared| shared.length)),
        can_accept: session.can_accept(invitation),
        ..Default::default()
    }
}

fn seats(session: &Session, invitation: &Invitation) -> [ui::PlayerRow; 2] {
    let (message, who) = (invitation.message(), session.invitee(invitation));
    let own_role = message.map_or(Role::Host, |message| message.sender.other());
    let mark = own_role.mark_in(message.map_or(0, |message| message.shared.number));
    let card = |role| message.map_or_else(Card::default, |message| message.card(role).clone());
    let is_fixed = matches!(invitation, Invitation::Elsewhere(_));
    let Card { name, face: friends_face } = card(own_role.other());
    // Show an editable name exactly as it was typed, even if a saved player has the same name with
    // a different spelling.
    let own_name = if is_fixed { who.name() } else { &session.progress().setup.first_name };
    [
        ui::PlayerRow {
            name: own_name.as_str().into(),
            face: session.invitees_face(invitation).into(),
            mark: mark.into(),
            name_is_fixed: is_fixed,
            ..Default::default()
        },
        ui::PlayerRow {
            seat: Seat::Second as i32,
            name: name.as_str().into(),
            face: friends_face.into(),
            mark: mark.other().into(),
            is_away: true,
            name_is_fixed: true,
            ..Default::default()
        },
    ]
}
