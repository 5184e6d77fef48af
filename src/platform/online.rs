//! Connects a view to the relays, over a platform's sockets.

use std::rc::Rc;

use super::alarm::Alarm;
use crate::online::{Relays, Sockets};
use crate::session::Reach;
use crate::view::View;

pub fn connect(view: &Rc<View>, sockets: impl Sockets + 'static, reach: Reach) {
    let alarm = Alarm::default();
    alarm.view.get_or_init(|| Rc::downgrade(view));
    view.go_online(Box::new(Relays::new(sockets, Box::new(alarm))), reach);
}
