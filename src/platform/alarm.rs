//! The clock that every platform hands the game.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::{Timer, TimerMode};

use crate::app::Clock;
use crate::session::Day;
use crate::view::View;

#[derive(Default)]
pub struct Alarm {
    timer: Timer,
    /// Whom it wakes, who is made after it.
    pub view: Rc<OnceCell<Weak<View>>>,
}

impl Clock for Alarm {
    fn wake_after(&mut self, delay: Duration) {
        let view = self.view.clone();
        self.timer.start(TimerMode::SingleShot, delay, move || {
            view.get().and_then(Weak::upgrade).inspect(|view| view.catch_up());
        });
    }

    fn stop(&mut self) {
        self.timer.stop();
    }

    fn is_running(&self) -> bool {
        self.timer.running()
    }

    fn today(&self) -> Day {
        Day(chrono::Local::now().date_naive().to_epoch_days().try_into().unwrap_or_default())
    }
}
