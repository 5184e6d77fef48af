//! The dialogs, which block all other input until they are answered. `Back` cancels any of them.

use std::sync::Arc;

use super::{
    Applied, Cue, Effect, ImportReport, LinkNews, NotImported, Refusal, SaveFile, Session, Who,
};
use crate::games::Game;
use crate::records::Removed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    About,
    /// An import has these players, who were removed here.
    BringBack(Vec<Who>, Arc<SaveFile>),
    /// Reset, when there are moves to lose but no score.
    ClearBoard,
    ClearRecords,
    /// Start, when there are moves to lose but no score.
    Discard,
    /// Where an export has been put, or why it could not be.
    Exported(Result<String, String>),
    /// The outcome of an import.
    Imported(Result<ImportReport, NotImported>),
    /// An import would remove players who are here. The list also has any who were removed here.
    Keep(Vec<Who>, Arc<SaveFile>),
    /// Reset, in a round by link.
    Leave,
    Link(LinkNews),
    /// The first person has been given the name of the second, who is a player already.
    Join(Who, Who),
    /// Trying a game that a run of ties offers, when the two have a match of it waiting.
    NewGame(Game),
    /// Taking the level that a result offers, which ends the match and its score.
    NewLevel,
    /// Start, when there is a score to lose.
    NewMatch,
    Quit,
    /// Reset, when the match is won. Its score can't go on to another round.
    Rematch,
    Remove(Who),
    /// The first person, who has records, has been given the second name. That may be a new
    /// spelling, or somebody else who wants the seat.
    Rename(Who, Who),
    Reset,
    /// How the match's game is played.
    Rules,
    /// A new player has given this player's name.
    Taken(Who),
}

impl Dialog {
    pub(super) fn is_about_a_player(&self) -> bool {
        matches!(self, Self::Join(..) | Self::Remove(_) | Self::Rename(..) | Self::Taken(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAction {
    Confirm,
    /// The other answer to [`Dialog::Reset`].
    ResetBoardOnly,
    /// The other answer to [`Dialog::Rename`] and [`Dialog::Join`]: whoever typed the name takes the
    /// seat, and the player who had it keeps everything.
    SomebodyElse,
    /// The other answer to [`Dialog::BringBack`] and [`Dialog::Keep`]: the rest of the file is imported.
    LeaveOut,
}

impl Session {
    pub(super) fn ask(&mut self, dialog: Dialog) -> Applied {
        self.dialog = Some(dialog);
        Ok(Cue::Quiet)
    }

    pub(super) fn in_dialog(&mut self, action: DialogAction) -> Applied {
        use DialogAction::{Confirm, LeaveOut, ResetBoardOnly, SomebodyElse};
        let dialog = self.dialog().ok_or(Refusal::NotNow)?;
        let cue = match (dialog.clone(), action) {
            (Dialog::ClearBoard | Dialog::Rematch, Confirm) | (Dialog::Reset, ResetBoardOnly) => {
                self.next_round()
            }
            (Dialog::Reset, Confirm) => self.restart_series(),
            (Dialog::Discard | Dialog::NewMatch, Confirm) => self.start_series(),
            (Dialog::NewLevel, Confirm) => self.take_offer(),
            (Dialog::Rules, Confirm) => Ok(Cue::Quiet),
            (Dialog::Leave, Confirm) => self.leave_round(),
            (Dialog::Quit, Confirm) => self.quit(),
            (Dialog::NewGame(game), Confirm) => self.try_game(game),
            (Dialog::Join(who, other) | Dialog::Rename(who, other), Confirm) => {
                self.rename(who, other)
            }
            (Dialog::Join(who, other) | Dialog::Rename(who, other), SomebodyElse) => {
                self.hand_over(&who, other)
            }
            (Dialog::Taken(who), Confirm) => self.welcome_back(who),
            (Dialog::Remove(who), Confirm) => self.remove(who),
            (Dialog::BringBack(_, file) | Dialog::Keep(_, file), Confirm) => {
                self.plan_import(&file, Removed::BringBack)
            }
            (Dialog::BringBack(_, file) | Dialog::Keep(_, file), LeaveOut) => {
                self.plan_import(&file, Removed::LeaveOut)
            }
            (Dialog::ClearRecords, Confirm) => self.clear_records(),
            _ => Err(Refusal::NotNow),
        }?;
        // The answer may have opened another dialog, which must stay: a new game shows its rules.
        self.dialog.take_if(|open| *open == dialog);
        Ok(cue)
    }

    pub(super) fn quit(&mut self) -> Applied {
        self.effects.push(Effect::Quit);
        Ok(Cue::Quiet)
    }
}
