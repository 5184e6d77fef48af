//! The actions that [`Session::apply`](super::Session::apply) takes, and why it may refuse one.

use std::sync::Arc;

use super::{
    BadLink, DashboardAction, DialogAction, ExerciseAction, GameAction, LearnAction, Links, Name,
    NotImported, PlayerAction, PlayersAction, RecordsAction, RelayNews, ReviewAction, Safekeeping,
    SaveFile, Seat, Setting, StaffAction, StudyAction, TaskAnswer, Ticket,
};
use crate::coach::Grade;
use crate::games::{Cell, IllegalMove, Mark};
use crate::records::{Contact, Id, Record};

/// An input to the session: a user's request, or an event from the computer, a timer, the store or
/// the platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    // Each of these belongs to one screen, and is refused on any other. The exception is the
    // sound setting, which can be changed anywhere.
    Dashboard(DashboardAction),
    Game(GameAction),
    Review(ReviewAction),
    Study(StudyAction),
    Learn(LearnAction),
    Players(PlayersAction),
    Player(PlayerAction),
    Records(RecordsAction),
    Settings(Setting),
    Staff(StaffAction),
    /// Asks for confirmation, and then removes every player. The Settings screen sends this action.
    ClearRecords,
    Dialog(DialogAction),

    // What these do depends on the screen.
    /// Picks a cell, as a move in a game, a guess in an exercise or a move to study.
    Pick(Cell),
    Exercise(ExerciseAction),
    /// Sent on each edit of a name. On the dashboard it selects a player, and renames nobody.
    Rename(Seat, Name),
    /// Sent when the user has finished typing a name. In a round it renames the player, and asks
    /// for confirmation first if the player has records.
    CommitName(Seat, Name),
    /// Opens the Share screen, with the link for the friend or the link to the finished round.
    Share,
    /// The link on the screen has been copied, or taken by a phone's share sheet.
    LinkSent,
    /// Accepts the invitation on the screen, or starts the match if the invitation is outgoing.
    Accept,
    Exit,
    /// Esc: closes the dialog, or else the screen. In a round it only hides a hint or the result.
    Back,
    /// A browser's Back button. It differs from `Back` in that it leaves a round too.
    BrowserBack,

    // These come from the computer, a timer, the store and the platform, whatever the screen.
    /// Sent at the start, to collect the effects that are due before anything is pressed.
    Launch,
    Answer(Ticket, TaskAnswer),
    OpenLink(Result<Links, BadLink>),
    /// Text from the clipboard: a link, or moves for the study board.
    Paste(String),
    /// News from the room in which the player here has that contact.
    Relay(Contact, RelayNews),
    /// Returns to the match that a browser showed before its page was reloaded.
    Reopen(Id),
    /// Offers a way to keep a browser's save safe. It is refused unless the dashboard is shown.
    Offer(Safekeeping),
    /// The contents of a file to import, or why the file could not be read.
    Import(Result<Box<SaveFile>, NotImported>),
    /// Reports whether the store could write the records of an [`Effect::Import`](super::Effect).
    Imported(Result<(), NotImported>),
    /// Reports where an export was written, or the system's error message if the export failed.
    Exported(Result<String, String>),
    /// Merges records that the store has read from another window, a restored file or an import.
    Merge(Vec<Arc<Record>>),
    /// A setting that another window or an editor has changed.
    FollowSetting(Setting),
    /// A kiosk's idle timeout has expired, so the session must reset for the next visitor.
    Idle,
    /// Whether changes are reaching the disk.
    Saving(bool),
}

/// Implements `From` to convert each screen's action type into an [`Action`].
macro_rules! screen_actions {
    ($($screen:ident($kind:ty)),+) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$screen(action)
            }
        }
    )+};
}

screen_actions!(Dashboard(DashboardAction), Game(GameAction), Review(ReviewAction));
screen_actions!(Study(StudyAction), Learn(LearnAction), Exercise(ExerciseAction));
screen_actions!(Players(PlayersAction), Player(PlayerAction), Staff(StaffAction));
screen_actions!(Records(RecordsAction), Settings(Setting), Dialog(DialogAction));

/// What each screen's handler returns for an action.
pub(super) type Applied = Result<Cue, Refusal>;

/// The event that an action caused, which decides the sound that is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Nothing but a change on the screen.
    Quiet,
    /// This mark was played, and the round goes on.
    Played(Mark),
    /// A cell was picked that can't be played. The screen says why.
    Illegal(IllegalMove),
    /// A person made a line.
    Won,
    /// The computer or a remote friend won the round.
    Lost,
    /// The player at this screen resigned, so no mark was played.
    Resigned,
    Tied,
    /// The round ended, and earned a star. This replaces `Won` or `Tied`.
    Star,
    /// A person won the round and the match. This replaces `Won` and `Star`.
    MatchWon,
    /// A guess in an exercise was wrong, or was right but did not finish the exercise.
    Guessed(Grade),
    /// The last right move of an exercise was found.
    Solved,
}

impl Cue {
    /// An illegal move gets an explanation on the screen, unless the round is over or the cell is
    /// off the board. No click can make those picks, so they are refused.
    pub(super) fn of_illegal(why: IllegalMove) -> Applied {
        match why {
            IllegalMove::RoundOver | IllegalMove::OffBoard(_) => Err(why.into()),
            _ => Ok(Self::Illegal(why)),
        }
    }
}

/// Why an action was refused. The session is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error("that can't be done now")]
    NotNow,
    #[error("the answer is to an earlier question")]
    Stale,
}

impl Refusal {
    /// Refuses with [`Refusal::NotNow`] unless `allowed`.
    pub(super) fn unless(allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(Self::NotNow) }
    }
}
