//! The timer and calendar that every platform gives the app.

use std::cell::{Cell, OnceCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use chrono::{DateTime, Datelike, FixedOffset, Local};
use slint::{Timer, TimerMode};

use crate::app::Clock;
use crate::session::Day;
use crate::view::View;

/// A time that a test sets, in place of the system's. `None` is a clock that has not been set.
pub type FakeTime = Rc<Cell<Option<DateTime<FixedOffset>>>>;

#[derive(Default)]
pub struct Alarm {
    timer: Timer,
    pub fake_time: Option<FakeTime>,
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

    fn now(&self) -> Option<DateTime<FixedOffset>> {
        match &self.fake_time {
            Some(time) => time.get(),
            None => is_clock_set().then(|| now().fixed_offset()),
        }
    }
}

/// A board with no battery for its clock starts at some earlier time, which may look plausible. So
/// a panel trusts the time only if Linux took it from such a clock, or a time service has left its
/// mark.
fn is_clock_set() -> bool {
    const MARKS: [&str; 2] = ["/run/clock-is-set", "/run/systemd/timesync/synchronized"];
    /// A clock whose battery is flat starts in 1970 or 2000.
    const EARLIEST_YEAR: i32 = 2026;
    let has_own_clock =
        || std::fs::read("/sys/class/rtc/rtc0/hctosys").is_ok_and(|it| it == b"1\n");
    !cfg!(on_panel)
        || MARKS.iter().any(|mark| std::path::Path::new(mark).exists())
        || (has_own_clock() && now().year() >= EARLIEST_YEAR)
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
    Day::of(time.date_naive()).unwrap_or_default()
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
