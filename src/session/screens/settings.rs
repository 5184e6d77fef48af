//! Changing the settings.

use crate::session::{Applied, Cue, Refusal, Session, Setting};

impl Session {
    pub(in crate::session) fn on_settings(&mut self, setting: Setting) -> Applied {
        Refusal::unless(!self.is_kiosk() || matches!(setting, Setting::Language(_)))?;
        self.settings.set(setting);
        Ok(Cue::Quiet)
    }
}
