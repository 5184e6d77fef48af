//! The timer and calendar that every platform gives the app.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use chrono::{DateTime, Local};
use slint::{Timer, TimerMode};

use crate::app::Clock;
use crate::session::Day;
use crate::view::View;

#[derive(Default)]
pub struct Alarm {
    timer: Timer,
    /// The view to wake. It is filled in later, because the view is created after the alarm.
    pub view: Rc<OnceCell<Weak<View>>>,
}

impl Clock for Alarm {
    fn wake_after(&mut self, delay: Duration) {
        let view = self.view.clone();
        self.timer.start(TimerMode::SingleShot, delay, move || {
            view.get().and_then(Weak::upgrade).inspect(|view| view.poll_host());
        });
    }

    fn stop(&mut self) {
        self.timer.stop();
    }

    fn is_running(&self) -> bool {
        self.timer.running()
    }

    fn today(&self) -> Day {
        day_of(now())
    }
}

#[cfg(on_web)]
fn now() -> DateTime<Local> {
    Local::now()
}

#[cfg(not(on_web))]
fn now() -> DateTime<Local> {
    local_time(std::time::SystemTime::now())
}

/// `Local::now` panics on a system clock before 1970, so this takes such a time to be 1970.
#[cfg(not(on_web))]
fn local_time(time: std::time::SystemTime) -> DateTime<Local> {
    let seconds = time.duration_since(std::time::UNIX_EPOCH).unwrap_or_default().as_secs();
    let utc = seconds.try_into().ok().and_then(DateTime::from_timestamp_secs);
    utc.unwrap_or_default().with_timezone(&Local)
}

/// A date that a `Day` can't hold comes from a wrong clock, and counts as the first day.
fn day_of(time: DateTime<Local>) -> Day {
    Day(time.date_naive().to_epoch_days().try_into().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;

    const DAY: Duration = Duration::from_secs(24 * 60 * 60);

    #[test]
    fn a_clock_before_1970_or_beyond_the_calendar_gives_the_first_day() {
        let wrong = [UNIX_EPOCH.checked_sub(DAY * 400), UNIX_EPOCH.checked_add(DAY * u32::MAX)];
        for time in wrong.into_iter().flatten() {
            assert_eq!(day_of(local_time(time)), Day(0), "{time:?}");
        }
    }

    #[test]
    fn a_right_clock_gives_its_day_in_any_time_zone() {
        let day = day_of(local_time(UNIX_EPOCH + DAY * 20_000));
        assert!([Day(19_999), Day(20_000)].contains(&day), "{day:?}");
    }
}
