//! Shows a link as text and as a QR code, and opens the links that arrive.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use qrcodegen::{QrCode, QrCodeEcc};
use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer, Timer};

use super::binding::{Actions, Show};
use super::ui::{AppWindow, Purpose, ShareAdapter};
use super::{View, board, host, players};
use crate::design::facts;
use crate::session::{Action, Link, Screen, Session};

/// The width of the white border that a QR scanner needs, in modules (the code's squares).
const QUIET_ZONE: i32 = 4;

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<ShareAdapter>();
    adapter.set_web_address(facts().web_address.as_str().into());
    adapter.set_opens_links(!cfg!(on_panel));
    adapter.on_share(actions.sending(Action::Share));
    let (window, sender) = (ui.as_weak(), actions.clone());
    let copy = move || {
        let Some(ui) = window.upgrade() else { return };
        host::copy(ui.window(), &ui.global::<ShareAdapter>().get_message());
        ui.global::<ShareAdapter>().set_is_copied(true);
        // The share screen calls this while it is being created, when the window must not be
        // updated. So the action is deferred with a timer.
        Timer::single_shot(Duration::ZERO, sender.sending(Action::LinkSent));
    };
    adapter.on_send(copy.clone());
    adapter.on_copy(copy);
    let (window, actions) = (ui.as_weak(), actions.clone());
    adapter.on_paste(move || {
        let pasted = window.upgrade().and_then(|ui| host::clipboard(ui.window(), false));
        actions.send(Some(Action::Paste(pasted.unwrap_or_default())));
    });
    let last_address = RefCell::new(None);
    Box::new(move |ui, session| {
        let adapter = ui.global::<ShareAdapter>();
        // In a browser, links lead to the page itself.
        let address = web_address(session).filter(|_| !cfg!(on_web));
        if address != last_address.replace(address.clone()) {
            adapter.set_web_address(address.as_ref().unwrap_or(&facts().web_address).into());
        }
        let link = match session.screen() {
            Screen::Share(link) => Some(link.clone()),
            Screen::Invitation(it) => it.message().cloned().map(Box::new).map(Link::Match),
            _ => None,
        };
        let text = match (&link, adapter.get_web_address()) {
            (None, _) => String::new(),
            (Some(link), address) if address.is_empty() => link.to_string(),
            (Some(link), address) => format!("{address}#{link}"),
        };
        if adapter.get_link() == text {
            return;
        }
        if let Screen::Share(link) = session.screen() {
            adapter.set_code(qr_code(&text).unwrap_or_default());
            adapter.set_picture(board::whole_picture_of(&link.round()));
            adapter.set_purpose(purpose(link));
        }
        let recipient = link.and(session.series().lineup.friend()).map(players::friend);
        adapter.set_recipient(recipient.unwrap_or_default());
        adapter.set_link(text.into());
        adapter.set_is_copied(false);
        adapter.set_is_sent(false);
    })
}

/// The address that overrides the brand's: that of the match's own site, or else the settings'.
fn web_address(session: &Session) -> Option<String> {
    let own_site = match session.screen() {
        Screen::Invitation(invitation) => invitation.message().and_then(|it| it.site.as_ref()),
        _ => session
            .match_with_friend()
            .and_then(|it| Some(&it.correspondence.as_ref()?.access.as_ref()?.site)),
    };
    own_site.or(session.settings().web_address.as_ref()).cloned()
}

fn purpose(link: &Link) -> Purpose {
    match link {
        Link::Round(_) | Link::Position(_) => Purpose::Round,
        Link::Unfinished(_) => Purpose::TakeAway,
        Link::Match(message) if message.shared.left == Some(message.sender) => Purpose::Leaving,
        Link::Match(message) if message.is_invitation() => Purpose::Invitation,
        Link::Match(_) => Purpose::News,
    }
}

/// Renders `text` as a QR code, with one pixel for each module.
fn qr_code(text: &str) -> Option<Image> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let mut picture = SharedPixelBuffer::new(side as u32, side as u32);
    for (at, pixel) in (0..).zip(picture.make_mut_slice()) {
        let is_dark = code.get_module(at % side - QUIET_ZONE, at / side - QUIET_ZONE);
        *pixel = Rgb8Pixel::from([if is_dark { 0 } else { u8::MAX }; 3]);
    }
    Some(Image::from_rgb8(picture))
}

impl View {
    pub fn open_link(self: &Rc<Self>, text: &str) {
        self.apply(Action::OpenLink(text.parse()));
    }
}
