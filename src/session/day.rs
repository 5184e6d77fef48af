//! The calendar. The host says which day it is.

/// Days since the first of January 1970, in local time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u16);

impl Day {
    /// The year, the month from 1, and the day of the month from 1.
    pub fn date(self) -> (u16, u8, u8) {
        let (mut year, mut month, mut days_left) = (1970, 1, self.0);
        while let Some(rest) = days_left.checked_sub(length_of(year, month)) {
            days_left = rest;
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        (year, month, days_left as u8 + 1)
    }
}

fn length_of(year: u16, month: u8) -> u16 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u16::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_has_its_date() {
        for (day, date) in [
            (0, (1970, 1, 1)),
            (11_016, (2000, 2, 29)),
            (20_818, (2026, 12, 31)),
            (47_541, (2100, 3, 1)),
            (u16::MAX, (2149, 6, 6)),
        ] {
            assert_eq!(Day(day).date(), date);
        }
    }
}
