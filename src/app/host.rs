//! What the game needs of the system that it runs on. A desktop gives it threads and files, and a
//! test gives it neither.
//!
//! Whenever a part has something new, the host must have [`App::catch_up`](super::App::catch_up)
//! called, though never from inside one of these methods.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use crate::records::{Log, Record};
use crate::session::{Day, Question, Setting, TaskAnswer, Ticket};
use crate::sound::Sound;
use crate::store::News;

pub struct Host {
    pub thinking: Box<dyn Thinking>,
    pub storage: Box<dyn Storage>,
    pub clock: Box<dyn Clock>,
    pub listener: Box<dyn Listener>,
    /// For what no window will say: all that goes wrong in a kiosk, and a last save that fails.
    pub log: fn(&dyn Display),
    /// After this long the computer plays the best move that it has found.
    pub thinking_time: Option<Duration>,
}

/// Answers one question at a time.
pub trait Thinking {
    /// Gives up the last question, and takes up this one if there is one.
    fn think_about(&mut self, question: Option<Question>);
    /// Has the move that is being thought about made now.
    fn hurry(&mut self);
    /// The newest answer, if any has come.
    fn take_answer(&mut self) -> Option<(Ticket, TaskAnswer)>;
}

pub trait Storage {
    /// Starts saving new records.
    fn save(&mut self, records: Vec<Arc<Record>>);
    /// Starts saving all of `records` or none, and `settings` too if there are none here yet. The
    /// news says how that went, and brings the records if it went well.
    fn import(&mut self, records: Vec<Arc<Record>>, settings: Option<String>);
    /// The text of an export: `log`, the settings, and any lines of the save that can't be read.
    fn export(&self, log: &Log) -> Vec<u8>;
    /// Starts deleting outdated lines, damaged lines and older saves. Saving a removal does too.
    fn purge(&mut self);
    fn set(&mut self, setting: Setting);
    fn take_news(&mut self) -> News;
    /// Waits for the last save.
    fn finish(&mut self);
}

/// The calendar, and one alarm.
pub trait Clock {
    fn today(&self) -> Day;
    /// Sets the alarm to go off after `delay`, in place of any earlier time.
    fn wake_after(&mut self, delay: Duration);
    fn stop(&mut self);
    fn is_running(&self) -> bool;
}

/// Where sounds go.
pub trait Listener {
    /// Each sound follows the one before it.
    fn hear(&mut self, sounds: &[Sound]);
    /// Sound has been turned off.
    fn hush(&mut self);
}
