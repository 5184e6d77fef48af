//! Reads opening hours as people write them. `docs/venues.md` has the rules.

use std::iter;
use std::str::FromStr;

use chrono::Weekday;

use super::{DAY, HOUR, Minutes, OpenHours, Span, WEEK};
use crate::options::values::BadValue;

const DAY_NAMES: [&str; 7] =
    ["mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays"];
const LONGEST: usize = 1000;
const NOON: Minutes = 12 * HOUR;

/// A run of days, or of times, with no other kind of word in between.
enum Phrase {
    Days(Vec<Weekday>),
    Times(Vec<Span>),
    Closed,
}

/// A time as it was written.
#[derive(Clone, Copy)]
struct Time {
    minutes: Minutes,
    /// Whether "am" or "pm" was given, which `minutes` then includes.
    has_half: bool,
    /// Whether it can only be from a 24-hour clock, as `09:00` and `17` are.
    is_24_hour: bool,
}

impl FromStr for OpenHours {
    type Err = BadValue;

    fn from_str(typed: &str) -> Result<Self, BadValue> {
        let hours = Some(typed).filter(|typed| typed.len() <= LONGEST).and_then(read);
        hours.ok_or_else(|| BadValue::NotAmong(r#""Tue-Fri 9:00-17:30, Sat 10-16", …"#.into()))
    }
}

fn read(typed: &str) -> Option<OpenHours> {
    let mut phrases = phrases(&words(typed))?;
    // Times that come before any day, and have no day of their own, are for every day.
    if phrases.len() % 2 == 1 {
        phrases.insert(0, Phrase::Days(WEEK.into()));
    }
    let mut week: [Vec<Span>; 7] = Default::default();
    for pair in phrases.chunks(2) {
        let (days, spans) = match pair {
            [Phrase::Days(days), Phrase::Times(spans)]
            | [Phrase::Times(spans), Phrase::Days(days)] => (days, &spans[..]),
            [Phrase::Days(days), Phrase::Closed] | [Phrase::Closed, Phrase::Days(days)] => {
                (days, &[][..])
            }
            _ => return None,
        };
        for &day in days {
            // "Daily 9-17, Thu 9-21" makes an exception, while "Sat 9-12, Sat 14-18" adds to a day.
            let known = &mut week[day as usize];
            let clashes = |new: &Span| known.iter().any(|old| old.overlaps(*new));
            if spans.is_empty() || spans.iter().any(clashes) {
                known.clear();
            }
            known.extend(spans);
            known.sort_unstable();
        }
    }
    OpenHours::of(week)
}

/// Splits the text into words, numbers such as `9:30`, and `-` for anything that makes a range.
fn words(typed: &str) -> Vec<String> {
    let mut text = typed.to_lowercase().replace("24/7", "0-24").replace(['–', '—', '−'], "-");
    for (long, short) in [("a.m", "am"), ("p.m", "pm"), ("all day", "0-24")] {
        text = text.replace(long, short);
    }
    let in_number = |c: &char| c.is_ascii_digit() || matches!(c, ':' | '.' | 'h');
    let (mut letters, mut words) = (text.chars().peekable(), Vec::new());
    while let Some(first) = letters.next() {
        let rest = iter::from_fn(|| match first {
            '0'..='9' => letters.next_if(in_number),
            _ => letters.next_if(|next| first.is_alphabetic() && next.is_alphabetic()),
        });
        let word: String = iter::once(first).chain(rest).collect();
        match word.as_str() {
            "to" | "till" | "until" | "through" => words.push("-".into()),
            "and" | "from" | "on" | "open" | "every" => {}
            _ if first.is_whitespace() || ",;:.&/+[]\"'".contains(first) => {}
            _ => words.push(word),
        }
    }
    words
}

fn phrases(words: &[String]) -> Option<Vec<Phrase>> {
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (mut rest, mut phrases) = (&words[..], Vec::new());
    while let [first, after @ ..] = rest {
        let phrase;
        (phrase, rest) = match *first {
            "closed" | "off" => (Phrase::Closed, after),
            _ => days(rest).or_else(|| span(rest))?,
        };
        match (phrases.last_mut(), phrase) {
            (Some(Phrase::Days(days)), Phrase::Days(more)) => days.extend(more),
            (Some(Phrase::Times(spans)), Phrase::Times(more)) => spans.extend(more),
            (_, phrase) => phrases.push(phrase),
        }
    }
    Some(phrases)
}

/// Something that was read from the start of some words, and the words that follow it.
type Read<'a, T> = Option<(T, &'a [&'a str])>;

fn days<'a>(words: &'a [&'a str]) -> Read<'a, Phrase> {
    let (first, last, rest) = match words {
        ["daily" | "day" | "everyday", rest @ ..] => (Weekday::Mon, Weekday::Sun, rest),
        ["weekday" | "weekdays", rest @ ..] => (Weekday::Mon, Weekday::Fri, rest),
        ["weekend" | "weekends", rest @ ..] => (Weekday::Sat, Weekday::Sun, rest),
        [first, "-", last, rest @ ..] => (day(first)?, day(last)?, rest),
        [only, rest @ ..] => (day(only)?, day(only)?, rest),
        [] => return None,
    };
    let days = iter::successors(Some(first), |&day| (day != last).then(|| day.succ()));
    Some((Phrase::Days(days.collect()), rest))
}

fn day(word: &str) -> Option<Weekday> {
    let is_named = |name: &str| word.len() >= 2 && name.starts_with(word);
    iter::zip(WEEK, DAY_NAMES).find(|(_, name)| is_named(name)).map(|(day, _)| day)
}

fn span<'a>(words: &'a [&'a str]) -> Read<'a, Phrase> {
    let (from, ["-", rest @ ..]) = time(words)? else { return None };
    let (to, rest) = time(rest)?;
    let is_12_hour = !from.is_24_hour && !to.is_24_hour;
    let opens = match from.minutes {
        minutes if from.has_half || !is_12_hour => minutes,
        // "1-5pm" and "8-2am" begin at the last such hour before the end, but "10-midnight" is a
        // whole day.
        minutes if to.has_half && to.minutes != 0 => {
            (to.minutes + DAY - time_until(minutes, to.minutes, NOON)) % DAY
        }
        // Nobody means the small hours by "1-5".
        minutes if minutes < 6 * HOUR => minutes + NOON,
        minutes => minutes,
    };
    let dial = if is_12_hour && !to.has_half { NOON } else { DAY };
    let closes = opens + time_until(opens, to.minutes, dial);
    Some((Phrase::Times(vec![Span { opens, closes }]), rest))
}

/// How long it is from `start` until a clock whose hand goes round in `dial` next shows `end`.
fn time_until(start: Minutes, end: Minutes, dial: Minutes) -> Minutes {
    dial - (start + 2 * DAY - end) % dial
}

fn time<'a>(words: &'a [&'a str]) -> Read<'a, Time> {
    let exactly = |minutes| Time { minutes, has_half: true, is_24_hour: false };
    let (number, rest) = match words {
        ["noon" | "midday", rest @ ..] | ["12", "noon", rest @ ..] => {
            return Some((exactly(NOON), rest));
        }
        ["midnight", rest @ ..] => return Some((exactly(0), rest)),
        [number, rest @ ..] => (number.trim_end_matches(['h', '.', ':']), rest),
        [] => return None,
    };
    let without_separator = || number.split_at_checked(number.len().checked_sub(2)?);
    let (hours, minutes) = (number.split_once([':', '.', 'h']))
        .or_else(|| without_separator().filter(|(hours, _)| !hours.is_empty()))
        .unwrap_or((number, "00"));
    let is_padded = hours.starts_with('0');
    let hours = hours.parse::<Minutes>().ok().filter(|&hours| hours <= 24)?;
    let minutes = minutes.parse::<Minutes>().ok().filter(|&it| it < HOUR && minutes.len() == 2)?;
    match rest {
        [half @ ("am" | "pm"), rest @ ..] if (1..=12).contains(&hours) => {
            let afternoon = if *half == "pm" { NOON } else { 0 };
            Some((exactly(afternoon + hours % 12 * HOUR + minutes), rest))
        }
        _ => {
            let (minutes, is_24_hour) = (hours * HOUR + minutes, is_padded || hours > 12);
            (minutes <= DAY).then_some((Time { minutes, has_half: false, is_24_hour }, rest))
        }
    }
}
