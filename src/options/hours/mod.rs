//! A venue's opening hours, and how they are written.

mod reading;
#[cfg(test)]
mod tests;

use std::fmt;

use chrono::{Datelike, NaiveDateTime, Timelike, Weekday};

/// Minutes since midnight. A closing time on the next day is more than [`DAY`].
pub type Minutes = u16;

const HOUR: Minutes = 60;
const DAY: Minutes = 24 * HOUR;
/// How far one press on the staff page moves a time.
const STEP: Minutes = 30;
const USUAL: Span = Span { opens: 9 * HOUR, closes: 17 * HOUR };

pub const WEEK: [Weekday; 7] = {
    use Weekday::*;
    [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
};

/// The times at which a venue is open on each day, from Monday. It is open on at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenHours([Vec<Span>; 7]);

/// One unbroken opening, of at most a day. It belongs to the day on which it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub opens: Minutes,
    pub closes: Minutes,
}

/// A change to one day's hours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayEdit {
    Open(bool),
    /// Moves the day's first opening time by a step, to later if the value is true.
    OpenLater(bool),
    /// Moves its last closing time in the same way.
    CloseLater(bool),
    /// Gives this day's hours to every day on which the venue opens.
    CopyToOpenDays,
}

impl Default for OpenHours {
    /// The hours that the staff page begins with.
    fn default() -> Self {
        Self(WEEK.map(|_| vec![USUAL]))
    }
}

impl OpenHours {
    pub fn on(&self, day: Weekday) -> &[Span] {
        &self.0[day as usize]
    }

    /// `now` is the time on the venue's own clocks, so summer time needs no care here.
    pub fn is_open_at(&self, now: NaiveDateTime) -> bool {
        let minute = (now.num_seconds_from_midnight() / 60) as Minutes;
        let covers = |day, minute| self.on(day).iter().any(|it| it.range().contains(&minute));
        covers(now.weekday(), minute) || covers(now.weekday().pred(), DAY + minute)
    }

    /// Returns `None` if `edit` would change nothing, leave no open day, or make a time impossible.
    pub fn edited(&self, day: Weekday, edit: DayEdit) -> Option<Self> {
        let mut week = self.0.clone();
        let spans = &mut week[day as usize];
        match edit {
            DayEdit::Open(false) => spans.clear(),
            DayEdit::Open(true) if spans.is_empty() => {
                spans.clone_from(self.0.iter().find(|other| !other.is_empty())?)
            }
            DayEdit::Open(true) => {}
            DayEdit::OpenLater(later) => step(&mut spans.first_mut()?.opens, later)?,
            DayEdit::CloseLater(later) => step(&mut spans.last_mut()?.closes, later)?,
            DayEdit::CopyToOpenDays => {
                let model = spans.clone();
                week.iter_mut().filter(|it| !it.is_empty()).for_each(|it| it.clone_from(&model));
            }
        }
        Self::of(week).filter(|edited| edited != self)
    }

    fn of(week: [Vec<Span>; 7]) -> Option<Self> {
        let mut spans = week.iter().flatten().peekable();
        let is_possible =
            |span: &Span| span.opens < DAY && (1..=usize::from(DAY)).contains(&span.range().len());
        (spans.peek().is_some() && spans.all(is_possible)).then_some(Self(week))
    }
}

/// Moves `time` to the next whole [`STEP`].
fn step(time: &mut Minutes, later: bool) -> Option<()> {
    *time = STEP * if later { *time / STEP + 1 } else { time.checked_sub(1)? / STEP };
    Some(())
}

impl Span {
    fn range(self) -> std::ops::Range<Minutes> {
        self.opens..self.closes
    }

    fn overlaps(self, other: Self) -> bool {
        self.opens < other.closes && other.opens < self.closes
    }

    /// The two times on a 24-hour clock, such as `09:00` and `24:00`.
    pub fn clock_times(self) -> [String; 2] {
        let closes = if self.closes > DAY { self.closes - DAY } else { self.closes };
        [self.opens, closes].map(|time| format!("{:02}:{:02}", time / HOUR, time % HOUR))
    }
}

impl fmt::Display for OpenHours {
    /// Writes the hours as `Tue-Fri 09:00-17:30, Sat 10:00-16:00`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for run in WEEK.chunk_by(|&day, &next| self.on(day) == self.on(next)) {
            let (Some(&first), Some(&last)) = (run.first(), run.last()) else { continue };
            let mut days =
                if first == last { format!("{first} ") } else { format!("{first}-{last} ") };
            for [opens, closes] in self.on(first).iter().map(|span| span.clock_times()) {
                write!(f, "{separator}{}{opens}-{closes}", std::mem::take(&mut days))?;
                separator = ", ";
            }
        }
        Ok(())
    }
}
