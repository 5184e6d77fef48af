use super::{
    Answer, Choice, DashboardAction, DialogAction, ExerciseAction, GameAction, LearnAction, Name,
    PracticeAction, Records, RecordsAction, ReviewAction, Seat, Setting, Starter, Ticket,
};
use crate::game::Cell;

/// Something that a person asks for, or that has happened around the session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    // Each of these belongs to one screen, and is refused on any other. Only the sound can be
    // set anywhere.
    Dashboard(DashboardAction),
    Game(GameAction),
    Review(ReviewAction),
    Learn(LearnAction),
    Practice(PracticeAction),
    Records(RecordsAction),
    Settings(Setting),
    Dialog(DialogAction),

    // What these do depends on the screen.
    /// A move in a game, and a guess in an exercise.
    Pick(Cell),
    Exercise(ExerciseAction),
    Rename(Seat, Name),
    Exit,
    /// Steps out of whatever was opened last, as Esc does.
    Back,

    // These come from the computer, a timer and the store, whatever the screen.
    Answer(Ticket, Answer),
    /// A kiosk has been left alone for long enough to forget its visitor.
    Idle,
    /// Whether changes are reaching the disk.
    Saving(bool),
    /// The records, with what was added to them from outside this run.
    ReplaceRecords(Records),
}

impl Action {
    /// The setting that this changes, if any.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Settings(setting) => Some(setting.clone()),
            Self::Dashboard(DashboardAction::Choose(Choice::Starter(starter))) => {
                Some(Setting::SwapMarks(*starter == Starter::TakeTurns))
            }
            _ => None,
        }
    }
}

/// Lets a screen's own action stand wherever an [`Action`] is wanted.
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
screen_actions!(Learn(LearnAction), Practice(PracticeAction), Exercise(ExerciseAction));
screen_actions!(Records(RecordsAction), Settings(Setting), Dialog(DialogAction));
