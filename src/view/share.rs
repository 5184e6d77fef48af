//! A round's link, as text and as a QR code, and the way in for links from outside.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer};

use super::binding::{Actions, Show};
use super::ui::{AppWindow, ShareAdapter};
use super::{View, host};
use crate::design::facts;
use crate::session::{Action, Screen};

/// The white border that a scanner needs, in squares.
const QUIET_ZONE: i32 = 4;

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<ShareAdapter>();
    adapter.set_web_address(facts().web_address.as_str().into());
    adapter.set_opens_links(!cfg!(on_panel));
    adapter.on_share(actions.sending(Action::Share));
    let window = ui.as_weak();
    adapter.on_send(move || {
        if let Some(ui) = window.upgrade() {
            host::copy(ui.window(), &ui.global::<ShareAdapter>().get_link());
            ui.global::<ShareAdapter>().set_is_copied(true);
        }
    });
    let (window, actions) = (ui.as_weak(), actions.clone());
    adapter.on_paste(move || {
        let pasted = window.upgrade().and_then(|ui| host::clipboard(ui.window(), false));
        actions.send(Some(Action::OpenLink(pasted.unwrap_or_default().parse())));
    });
    Box::new(|ui, session| {
        let adapter = ui.global::<ShareAdapter>();
        let text = match (session.screen(), adapter.get_web_address()) {
            (Screen::Share(link), address) if address.is_empty() => link.to_string(),
            (Screen::Share(link), address) => format!("{address}#{link}"),
            _ => String::new(),
        };
        if adapter.get_link() != text {
            adapter.set_code(qr_code(&text).filter(|_| !text.is_empty()).unwrap_or_default());
            adapter.set_link(text.into());
            adapter.set_is_copied(false);
        }
    })
}

/// With a pixel for each square.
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
