//! Finds a time zone in the system's database.

use std::fs;
use std::str::FromStr;

use super::values::{BadValue, same_words};

/// Has a line for each zone, whose third column is the zone's name.
const LIST: &str = "/usr/share/zoneinfo/zone.tab";

/// The name of a zone that this system has, such as `Europe/Berlin`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimeZone(pub String);

impl TimeZone {
    /// Accepts a zone's city alone, in any case. Names such as `CET` and `UTC+1` are refused, since
    /// they leave it unclear whether there is summer time.
    fn among(list: &str, typed: &str) -> Option<Self> {
        let zones =
            list.lines().filter(|it| !it.starts_with('#')).flat_map(|it| it.split('\t').nth(2));
        let is_named = |zone: &&str| {
            same_words(zone, typed)
                || zone.rsplit('/').next().is_some_and(|it| same_words(it, typed))
        };
        zones.chain(["UTC"]).find(is_named).map(|zone| Self(zone.into()))
    }
}

impl FromStr for TimeZone {
    type Err = BadValue;

    fn from_str(typed: &str) -> Result<Self, BadValue> {
        let Ok(list) = fs::read_to_string(LIST) else {
            return Err(BadValue::NotAmong(format!(r#""system", without {LIST}"#)));
        };
        let examples = r#""Europe/London", "America/New_York", "Asia/Tokyo", …"#;
        Self::among(&list, typed).ok_or_else(|| BadValue::NotAmong(examples.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_by_its_name_or_its_city() {
        let list =
            "#code\tplace\tTZ\nDE\t+5230+01322\tEurope/Berlin\tmost\nUS\t+40-074\tAmerica/New_York";
        let found = |typed| TimeZone::among(list, typed).map(|zone| zone.0);
        assert_eq!(found("europe / berlin").unwrap(), "Europe/Berlin");
        assert_eq!(found("New York").unwrap(), "America/New_York");
        assert_eq!(found("utc").unwrap(), "UTC");
        assert_eq!(["TZ", "CET", "UTC+1", "Europe", "../passwd"].map(found), [const { None }; 5]);
    }
}
