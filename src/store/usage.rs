//! `usage.csv`, in which a kiosk counts how much it is played.

use std::iter;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::disk;
use super::notice::Fault;
use crate::records::{Counts, Day, Usage, Use};

pub const NAME: &str = "usage.csv";
/// The least time between two writes, which spares a panel's flash.
const PAUSE: Duration = Duration::from_mins(3);
const UNDATED: &str = "clock not set";
/// Days without use get a row of zeros, unless there are so many that a date must be wrong.
const LONGEST_GAP: u16 = 366;

/// Collects counts, and adds them to whatever the file holds when they are due.
#[derive(Debug)]
pub struct UsageFile {
    folder: Option<PathBuf>,
    unsaved: Usage,
    last_try: Option<Instant>,
    /// Why the last write failed.
    pub fault: Option<Fault>,
}

impl UsageFile {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, unsaved: Usage::default(), last_try: None, fault: None }
    }

    pub fn stage(&mut self, day: Option<Day>, used: Use) {
        self.unsaved.add(day, &Counts::one(used));
    }

    /// How long the staged counts must still wait, or `None` if there are none.
    pub fn time_until_due(&self) -> Option<Duration> {
        let waited = self.last_try.map_or(PAUSE, |last| last.elapsed());
        (!self.unsaved.0.is_empty()).then(|| PAUSE.saturating_sub(waited))
    }

    /// Writes the staged counts if they are due, or in any case if the game `is_ending`.
    pub fn flush(&mut self, is_ending: bool) {
        if self.time_until_due().is_some_and(|wait| wait.is_zero() || is_ending) {
            (self.fault, self.last_try) = (self.save().err(), Some(Instant::now()));
        }
    }

    fn save(&mut self) -> Result<(), Fault> {
        let folder = self.folder.as_deref().ok_or(Fault::NoHome)?;
        let old = disk::read(&folder.join(NAME))?.unwrap_or_default();
        let (mut usage, is_whole) = parse(&old);
        self.unsaved.0.iter().for_each(|(&day, counts)| usage.add(day, counts));
        disk::create_folder(folder)?;
        disk::replace_after(&folder.join(NAME), print(&usage).as_bytes(), || {
            if !is_whole {
                disk::replace(&folder.join(disk::unused_name(folder, "usage.old", "csv")), &old)?;
            }
            Ok(())
        })?;
        self.unsaved = Usage::default();
        Ok(())
    }
}

/// The counts in `folder`. If they can't be read, the next write reports it.
pub fn load(folder: Option<&Path>) -> Usage {
    let bytes = folder.and_then(|folder| disk::read(&folder.join(NAME)).ok()?);
    parse(&bytes.unwrap_or_default()).0
}

fn heading(used: Use) -> String {
    match used {
        Use::Visit => "visits".into(),
        Use::Minute => "minutes in use".into(),
        Use::LessonFinished => "lessons finished".into(),
        Use::PuzzleSolved => "puzzles solved".into(),
        Use::RoundBegun(game) => format!("{} begun", game.short_name()),
        Use::RoundFinished(game) => format!("{} finished", game.short_name()),
    }
}

/// No cell holds a comma or a quote, so none needs quoting.
fn print(usage: &Usage) -> String {
    let headings: Vec<_> = Use::all().map(heading).collect();
    let mut text = format!("date,{}\r\n", headings.join(","));
    let mut print_row = |day: Option<Day>, counts: &[u32]| {
        text += &day.map_or(UNDATED.into(), |day| day.date().to_string());
        let counts = counts.iter().chain(iter::repeat(&0)).take(headings.len());
        text.extend(counts.map(|count| format!(",{count}")).chain(["\r\n".into()]));
    };
    let mut previous = None;
    for (&day, Counts(counts)) in &usage.0 {
        if let (Some(Day(last)), Some(Day(next))) = (previous, day)
            && next - last <= LONGEST_GAP
        {
            (last + 1..next).for_each(|unused| print_row(Some(Day(unused)), &[]));
        }
        print_row(day, counts);
        previous = day;
    }
    text
}

/// Also returns whether all of the file was understood. A spreadsheet may have saved it with
/// semicolons and quotes, which are read, or with dates or columns of its own, which are not.
fn parse(bytes: &[u8]) -> (Usage, bool) {
    let (text, _) = disk::text_of(bytes);
    let rows = text.lines().map(|line| {
        Vec::from_iter(line.split([',', ';', '\t']).map(|cell| cell.trim().trim_matches('"')))
    });
    let mut rows = rows.filter(|cells| cells.iter().any(|cell| !cell.is_empty()));
    let ours: Vec<_> = Use::all().map(heading).collect();
    let theirs = rows.next().unwrap_or_else(|| vec!["date"]);
    let columns = Vec::from_iter(theirs.iter().map(|&it| ours.iter().position(|our| our == it)));

    let (mut usage, mut is_whole) = (Usage::default(), theirs.first() == Some(&"date"));
    for cells in rows {
        let day = cells.first().and_then(|date| Day::of(date.parse().ok()?));
        if day.is_none() && cells.first() != Some(&UNDATED) {
            is_whole = false;
            continue;
        }
        let mut counts = vec![0; ours.len()];
        for (at, cell) in cells.iter().enumerate().skip(1) {
            match (columns.get(at), cell.parse()) {
                (Some(&Some(column)), Ok(count)) => counts[column] = count,
                _ => is_whole &= cell.is_empty(),
            }
        }
        usage.add(day, &Counts(counts));
    }
    (usage, is_whole)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const NEW_YEAR: Option<Day> = Some(Day(20_819));

    fn count(folder: &Path, days: &[Option<Day>]) -> Vec<String> {
        let mut file = UsageFile::new(Some(folder.into()));
        days.iter().for_each(|&day| file.stage(day, Use::Visit));
        file.flush(false);
        let text = fs::read_to_string(folder.join(NAME)).unwrap();
        text.lines().map(|line| Vec::from_iter(line.split(',').take(3)).join(",")).collect()
    }

    #[test]
    fn each_day_has_a_row_and_a_restart_adds_to_it() {
        let folder = tempfile::tempdir().unwrap();
        count(folder.path(), &[NEW_YEAR, None]);
        let rows = count(folder.path(), &[NEW_YEAR, Some(Day(20_821)), Some(Day(30_000))]);
        let expected = "date,visits,minutes in use|clock not set,1,0|2027-01-01,2,0|2027-01-02,0,0|\
                        2027-01-03,1,0|2052-02-20,1,0";
        assert_eq!(rows.join("|"), expected);
        assert_eq!(disk::names_in(folder.path()), [NAME]);
    }

    #[test]
    fn a_second_write_waits_unless_the_game_is_ending() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = UsageFile::new(Some(folder.path().into()));
        let visits_after = |is_ending| {
            file.stage(NEW_YEAR, Use::Visit);
            file.flush(is_ending);
            load(Some(folder.path())).on(NEW_YEAR).of(|it| it == Use::Visit)
        };
        assert_eq!([false, false, true].map(visits_after), [1, 1, 3]);
        assert_eq!(file.time_until_due(), None, "nothing is left to wake the writer for");
    }

    #[test]
    fn a_file_that_a_spreadsheet_has_saved_loses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let reordered =
            "\u{feff}\"date\";\"minutes in use\";\"visits\"\r\n2027-01-01;7;4\r\n;;\r\n";
        fs::write(folder.path().join(NAME), reordered).unwrap();
        assert_eq!(count(folder.path(), &[NEW_YEAR])[1..], ["2027-01-01,5,7"]);
        assert_eq!(disk::names_in(folder.path()), [NAME]);

        let reworked = "date,visits\n01/01/2027,4\n";
        fs::write(folder.path().join(NAME), reworked).unwrap();
        assert_eq!(count(folder.path(), &[NEW_YEAR])[1..], ["2027-01-01,1,0"]);
        assert_eq!(fs::read_to_string(folder.path().join("usage.old-1.csv")).unwrap(), reworked);
    }

    #[test]
    fn counts_that_cannot_be_written_are_kept_for_the_next_try() {
        let folder = tempfile::tempdir().unwrap();
        let (mut file, path) =
            (UsageFile::new(Some(folder.path().into())), folder.path().join(NAME));
        fs::create_dir(&path).unwrap();
        file.stage(None, Use::Visit);
        file.flush(false);
        assert!(file.fault.is_some());
        fs::remove_dir(&path).unwrap();
        file.flush(true);
        assert_eq!(
            (file.fault, load(Some(folder.path())).on(None)),
            (None, Counts::one(Use::Visit))
        );
    }
}
