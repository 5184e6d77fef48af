//! Looking at the records.

use crate::session::{Applied, Dialog, Refusal, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsAction {
    /// Asks first.
    Clear,
}

impl Session {
    pub(in crate::session) fn on_records(&mut self, action: RecordsAction) -> Applied {
        match action {
            RecordsAction::Clear if !self.progress.records.is_empty() => {
                self.ask(Dialog::ClearRecords)
            }
            RecordsAction::Clear => Err(Refusal::NotNow),
        }
    }
}
