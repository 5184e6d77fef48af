//! What [`Session::apply`](super::Session::apply) asks its caller to do.

use std::sync::Arc;

use super::{Cue, Question, Room, Setting, Use};
use crate::friend::Message;
use crate::games::Position;
use crate::records::Record;

/// Work that needs a file, a thread, a socket or a speaker, none of which the session has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Cancel the computer's current search, and start the given search, if any.
    Think(Option<Question>),
    Save(Vec<Arc<Record>>),
    SaveSetting(Setting),
    /// Add one to a kiosk's count for today.
    Count(Use),
    /// Save all of these records or none, and answer with [`Action::Imported`](super::Action).
    Import {
        records: Vec<Arc<Record>>,
        settings: Option<String>,
    },
    /// Delete the older saves and the damaged lines, which may hold names.
    Purge,
    /// Stay connected to these rooms, and to no others.
    Join(Vec<Room>),
    /// Seal the message, and post it from its sender's seat.
    Post(Box<Message>),
    /// Play the sounds for a cue. The position is the board after the action.
    Sound(Cue, Position),
    StopSounds,
    Quit,
}
