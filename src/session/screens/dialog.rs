//! The questions that hold all input until they are answered. `Back` says no to any of them.

use crate::session::{Applied, Cue, Dialog, Records, Refusal, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAction {
    Confirm,
    /// The other answer to [`Dialog::Reset`].
    ResetBoardOnly,
}

impl Session {
    pub(in crate::session) fn ask(&mut self, dialog: Dialog) -> Applied {
        self.dialog = Some(dialog);
        Ok(Cue::Quiet)
    }

    pub(in crate::session) fn ask_to_quit(&mut self) -> Applied {
        Refusal::unless(!self.is_kiosk())?;
        self.ask(Dialog::Quit)
    }

    pub(in crate::session) fn in_dialog(&mut self, action: DialogAction) -> Applied {
        use DialogAction::{Confirm, ResetBoardOnly};
        let dialog = self.dialog.ok_or(Refusal::NotNow)?;
        let cue = match (dialog, action) {
            (Dialog::ClearBoard, Confirm) | (Dialog::Reset, ResetBoardOnly) => self.next_round(),
            (Dialog::Reset, Confirm) => self.restart_series(),
            (Dialog::Discard, Confirm) => self.start_series(),
            (Dialog::Rules, Confirm) => Ok(Cue::Quiet),
            (Dialog::Quit, Confirm) => self.quit(),
            (Dialog::ClearRecords, Confirm) => {
                self.progress.records = Records::default();
                self.unexamined.clear();
                Ok(Cue::Quiet)
            }
            _ => Err(Refusal::NotNow),
        }?;
        // The answer may have opened another: a new match can begin with its rules.
        self.dialog.take_if(|open| *open == dialog);
        Ok(cue)
    }

    pub(in crate::session) fn quit(&mut self) -> Applied {
        self.has_quit = true;
        Ok(Cue::Quiet)
    }
}
