//! The dialogs, which block all other input until they are answered. `Back` cancels any of them.

use std::sync::Arc;

use super::{
    Applied, Cue, Effect, ImportReport, LinkNews, NotImported, Refusal, Safekeeping, SaveFile,
    Series, Session, Who,
};
use crate::games::Game;
use crate::records::{Id, Removed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    About,
    /// Asks whether an import should restore these players, who were removed on this device.
    BringBack(Vec<Who>, Arc<SaveFile>),
    /// Confirms Reset when there are moves to lose but no score.
    ClearBoard,
    ClearRecords,
    /// Confirms Start when there are moves to lose but no score.
    Discard,
    /// Reports where an export was saved, or why it failed.
    Exported(Result<String, String>),
    /// Reports the outcome of an import.
    Imported(Result<ImportReport, NotImported>),
    /// Asks whether to keep players on this device whom an import would remove. The list also
    /// includes any players in the file who were removed on this device.
    Keep(Vec<Who>, Arc<SaveFile>),
    /// Asks whether to leave or resign, when Reset is pressed in a match with a friend.
    Leave,
    /// A friend's link has begun a new round. This shows how the previous round ended, which the
    /// player here has not seen.
    LastRound,
    Link(LinkNews),
    /// Asks whether to merge two players, after the first was given the second's name.
    Join(Who, Who),
    /// Asks whether to merge two friends, after the first was given the second's name.
    JoinFriends(Id, Id),
    /// Confirms switching to a game that was suggested after several ties, when the same players
    /// already have an unfinished match of that game.
    NewGame(Game),
    /// Confirms switching to the level that the result offers, which ends the match and its score.
    NewLevel,
    /// Confirms Start when there is a score to lose.
    NewMatch,
    Quit,
    /// Confirms Reset after the match has been won. The score does not carry over.
    Rematch,
    Remove(Who),
    RemoveFriend(Id),
    /// Asks what a new name (the second value) means for a player who has records (the first). It
    /// may be a new spelling, or somebody else who wants the seat.
    Rename(Who, Who),
    Reset,
    /// Shows the rules of the game that is being played.
    Rules,
    Safekeeping(Safekeeping),
    /// Asks whether a new player is this existing player, whose name they have entered.
    Taken(Who),
    /// Confirms going on with this round from a link, which replaces a waiting match.
    TakeOver(Box<Series>),
}

impl Dialog {
    pub(super) fn is_about_a_player(&self) -> bool {
        matches!(self, Self::Join(..) | Self::Remove(_) | Self::Rename(..) | Self::Taken(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAction {
    Confirm,
    /// Answers [`Dialog::Reset`] by clearing the board and keeping the score.
    ResetBoardOnly,
    /// Answers [`Dialog::Rename`] or [`Dialog::Join`]: whoever typed the name takes the seat, and
    /// the previous player keeps their name and records. For [`Dialog::JoinFriends`], it keeps the
    /// two friends separate.
    SomebodyElse,
    /// Answers [`Dialog::BringBack`] or [`Dialog::Keep`]: the file is imported, and the listed
    /// players stay removed or are removed from this device.
    LeaveOut,
    /// Answers [`Dialog::Leave`] by resigning the round. The match continues.
    Resign,
}

impl Session {
    pub(super) fn ask(&mut self, dialog: Dialog) -> Applied {
        self.dialog = Some(dialog);
        Ok(Cue::Quiet)
    }

    pub(super) fn in_dialog(&mut self, action: DialogAction) -> Applied {
        use DialogAction::{Confirm, LeaveOut, ResetBoardOnly, Resign, SomebodyElse};
        let dialog = self.dialog().ok_or(Refusal::NotNow)?;
        let cue = match (dialog.clone(), action) {
            (Dialog::ClearBoard | Dialog::Rematch, Confirm) | (Dialog::Reset, ResetBoardOnly) => {
                self.next_round()
            }
            (Dialog::Reset, Confirm) => self.restart_series(),
            (Dialog::Discard | Dialog::NewMatch, Confirm) => self.start_series(),
            (Dialog::TakeOver(series), Confirm) => self.take_over(*series),
            (Dialog::NewLevel, Confirm) => self.take_offer(),
            (Dialog::Rules, Confirm) => Ok(Cue::Quiet),
            (Dialog::Leave, Confirm) => self.leave_match(),
            (Dialog::Leave, Resign) => self.resign(),
            (Dialog::JoinFriends(friend, other), Confirm | SomebodyElse) => {
                self.name_friend_after(friend, other, action == Confirm)
            }
            (Dialog::RemoveFriend(id), Confirm) => {
                self.change_friends(|records| records.remove_friend(id))
            }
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
        // Close only the dialog that was answered. The answer may have opened another one, such as
        // the rules of a new game.
        self.dialog.take_if(|open| *open == dialog);
        Ok(cue)
    }

    pub(super) fn quit(&mut self) -> Applied {
        self.effects.push(Effect::Quit);
        Ok(Cue::Quiet)
    }
}
