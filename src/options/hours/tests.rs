use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::*;

fn hours(typed: &str) -> OpenHours {
    typed.parse().expect(typed)
}

#[test]
fn hours_are_read_as_people_write_them() {
    for (typed, meant) in [
        ("Tue-Fri 9:00-17:30, Sat 10-16", "Tue-Fri 09:00-17:30, Sat 10:00-16:00"),
        ("Tuesday to Friday: 9 a.m. – 5.30 p.m.", "Tue-Fri 09:00-17:30"),
        ("Mo-Fr 0900-1730; Su off", "Mon-Fri 09:00-17:30"),
        (
            "Mon, Tues & Thurs 9h30-12h, 14h-18h",
            "Mon-Tue 09:30-12:00, 14:00-18:00, Thu 09:30-12:00, 14:00-18:00",
        ),
        ("9-5", "Mon-Sun 09:00-17:00"),
        ("9:00-5:30 weekdays", "Mon-Fri 09:00-17:30"),
        ("Sun 1-5", "Sun 13:00-17:00"),
        ("Sun 7-11pm", "Sun 19:00-23:00"),
        ("Sun 10-4pm", "Sun 10:00-16:00"),
        ("Sun 9-9", "Sun 09:00-21:00"),
        ("Sun 6-22", "Sun 06:00-22:00"),
        ("Sun 12-6", "Sun 12:00-18:00"),
        ("Sat noon-midnight", "Sat 12:00-24:00"),
        ("Sat 10-midnight", "Sat 10:00-24:00"),
        ("Sat 10:30-12am", "Sat 10:30-24:00"),
        ("Sat 5-midnight", "Sat 17:00-24:00"),
        ("Sat 20-2", "Sat 20:00-02:00"),
        ("Sat 8-2am", "Sat 20:00-02:00"),
        ("Sat 6pm-2", "Sat 18:00-02:00"),
        ("Sat 10-02", "Sat 10:00-02:00"),
        ("Fri-Mon 10-16", "Mon 10:00-16:00, Fri-Sun 10:00-16:00"),
        ("every day 10-18, closed on Mondays", "Tue-Sun 10:00-18:00"),
        ("10-18, Mon closed", "Tue-Sun 10:00-18:00"),
        ("daily 9-17, Sun 9-21", "Mon-Sat 09:00-17:00, Sun 09:00-21:00"),
        ("Sat 14-18, Sat 9-12", "Sat 09:00-12:00, 14:00-18:00"),
        (r#"["Sat 9-12", "Sun 9-12"]"#, "Sat-Sun 09:00-12:00"),
        ("24/7", "Mon-Sun 00:00-24:00"),
    ] {
        assert_eq!(hours(typed).to_string(), meant, "{typed}");
        assert_eq!(hours(meant), hours(typed), "{typed}");
    }
}

#[test]
fn what_is_not_understood_is_refused() {
    for typed in [
        "Mon",
        "Mon 9",
        "Mon 9-",
        "Mon 9-25",
        "Mon 9:60-17",
        "Mon 9:5-17",
        "Mon 13pm-14",
        "T 9-17",
        "Di-Fr 9-17",
        "Mon 24-2",
        "Mon closed",
        "Mon 9-17, Tue",
        "Mon 9-17 except holidays",
        "9é-17",
    ] {
        assert!(typed.parse::<OpenHours>().is_err(), "{typed}");
    }
    assert!("Mon 9-17, ".repeat(200).parse::<OpenHours>().is_err());
}

#[test]
fn hours_that_pass_midnight_reach_into_the_next_day() {
    let hours = hours("Sun 20:00-02:00");
    // The third of January 2027 is a Sunday.
    let times = ["03T01:00", "03T19:59", "03T20:00", "04T01:59", "04T02:00", "04T21:00"];
    let is_open = times.map(|it| hours.is_open_at(format!("2027-01-{it}:30").parse().unwrap()));
    assert_eq!(is_open, [false, false, true, true, false, false]);
}

#[test]
fn an_edit_changes_one_day_and_keeps_its_break() {
    let edited = |edit| Some(hours("Mon 9:15-12, 14-18").edited(Weekday::Mon, edit)?.to_string());
    assert_eq!(edited(DayEdit::OpenLater(false)).unwrap(), "Mon 09:00-12:00, 14:00-18:00");
    assert_eq!(edited(DayEdit::CloseLater(true)).unwrap(), "Mon 09:15-12:00, 14:00-18:30");
    assert_eq!(edited(DayEdit::Open(false)), None, "the last open day");
}

#[test]
fn any_edited_hours_are_read_back_as_they_were_written() {
    use DayEdit::*;
    let edits = [Open(true), Open(false), CopyToOpenDays];
    let steps = [OpenLater(true), OpenLater(false), CloseLater(true), CloseLater(false)];
    let (mut dice, mut now) = (Xoshiro256PlusPlus::seed_from_u64(1), hours("9-12, 14-18"));
    for _ in 0..300 {
        let day = *WEEK.choose(&mut dice).unwrap();
        let edit = *[&edits[..], &steps].concat().choose(&mut dice).unwrap();
        for _ in 0..*[1, 3, 50].choose(&mut dice).unwrap() {
            now = now.edited(day, edit).unwrap_or(now);
        }
        assert_eq!(hours(&now.to_string()), now);
    }
}
