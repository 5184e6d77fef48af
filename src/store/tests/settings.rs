//! Reading `settings.toml` as people write it.

use super::*;
use crate::store::disk::LARGEST;

const KEYS: &str = "version, theme, language, reduced-motion, early-ties, swap-marks, \
                    sound, volume, web-address, rotate, scale, idle-seconds";

pub const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];

/// `text` in each encoding that keeps all of it.
pub fn forms(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

/// Each form in which an editor may save `text`, an old code page too.
fn all_forms(text: &str) -> impl Iterator<Item = Vec<u8>> {
    LINE_ENDS.into_iter().flat_map(move |end| {
        let text: String = text.lines().flat_map(|line| [line, end]).collect();
        forms(&text).into_iter().chain([text.chars().map(|c| u8::try_from(c).unwrap()).collect()])
    })
}

fn read(contents: impl AsRef<[u8]>) -> (Settings, Startup, Vec<Notice>) {
    Folder::with(SETTINGS, contents).settings()
}

/// The notices for `line` when it stands between two valid settings, which must still apply.
#[track_caller]
fn problems_with(line: &str) -> Vec<Notice> {
    let (settings, startup, notices) =
        read(format!("theme = \"dark\"\n{line}\nswap-marks = true\n"));
    assert_eq!(
        settings,
        Settings {
            theme: Some("dark".into()),
            default_starter: crate::records::Starter::TakeTurns,
            ..Settings::default()
        }
    );
    assert_eq!(startup, Startup::default());
    notices
}

#[test]
fn no_file_and_an_empty_file_give_the_defaults() {
    let defaults = (Settings::default(), Startup::default(), vec![]);
    assert_eq!(Folder::missing().settings(), defaults);
    assert_eq!(read(""), defaults);
}

#[test]
fn reading_the_startup_settings_creates_nothing() {
    let folder = Folder::missing();
    assert_eq!(folder.files().startup(), Startup::default());
    assert!(!folder.path.exists());
}

#[test]
fn every_encoding_and_line_end_reads_like_a_clean_file() {
    for form in all_forms(SAMPLE_SETTINGS) {
        assert_eq!(read(&form), read(SAMPLE_SETTINGS), "{}", form.escape_ascii());
    }
}

#[test]
fn common_slips_read_like_a_clean_file() {
    assert_eq!(read(SAMPLE_SETTINGS.to_uppercase()), read(SAMPLE_SETTINGS));
    for (clean, slip) in [
        ("version = 1", ""),
        ("version = 1", "[settings]"),
        ("rotate", "[Panel] # mine\nrotate"),
        ("45", "45.0"),
        ("\n", " \t\n  "),
        (" = ", "="),
        (" = ", "\u{a0}=\u{a0}"),
        ("\"", ""),
        ("\"de\"", "“de”"),
        ("\"de\"", "\"de"),
        ("\"de\"", "' de_AT.UTF-8 '"),
        ("high-contrast", "High Contrast"),
        ("true", "True"),
        ("true", "yes"),
        ("true", "\"on\""),
        ("false", "0"),
        ("early-ties", "early_ties"),
        ("early-ties", "earlyTies"),
        ("early-ties", "early ties"),
        ("270", "\"270\""),
        ("270", "270.0"),
        ("270", "2_70"),
        ("\"de\"", "\"d\\u0065\""),
        ("theme", "\"theme\""),
        ("1.5", "1,5"),
        ("version = 1", "theme = \"light\" # the later one counts"),
    ] {
        assert_eq!(read(SAMPLE_SETTINGS.replace(clean, slip)), read(SAMPLE_SETTINGS), "{slip}");
    }
}

#[test]
fn an_unknown_key_is_reported_with_the_known_ones() {
    for (line, key) in [
        ("colour = \"red\"", "colour"),
        ("colour = red", "colour"),
        ("window.width = 800", "window.width"),
        ("list = [\n[\"a\"],\n]", "list"),
        ("list = [1,", "list"),
        ("notes = '''", "notes"),
        (&format!("deep = {}", "[".repeat(100_000)), "deep"),
        ("notes = '''\ntheme = \"light\"\n'''", "notes"),
        (&format!("{} = 1", "é".repeat(500)), &"é".repeat(24)),
    ] {
        let unknown = Notice::UnknownKey { line: 2, key: key.into(), choices: KEYS.into() };
        assert_eq!(problems_with(line), [unknown]);
    }
}

#[test]
fn a_bad_value_is_reported_with_the_choices() {
    for (key, value, choices) in [
        ("theme", "", "system, dark, light, high-contrast"),
        ("language", "\"tlh\"", "system, en, de, pt-BR"),
        ("early-ties", "maybe", "true, false"),
        ("early-ties", "", "true, false"),
        ("reduced-motion", "[true]", "true, false"),
        ("rotate", "45", "0, 90, 180, 270"),
        ("scale", "nan", "0.5–4"),
        ("idle-seconds", "99999999999999999999", "0–86400"),
        ("version", "0", "1"),
    ] {
        let bad = Notice::BadValue { line: 2, key: key.into(), choices: choices.into() };
        assert_eq!(problems_with(&format!("{key} = {value}")), [bad]);
    }
}

#[test]
fn curly_quotes_in_an_old_code_page_are_still_quotes() {
    assert_eq!(read(b"theme\xa0= \x93dark\x94"), read("theme = 'dark'"));
}

#[test]
fn a_theme_that_does_not_exist_gives_the_default_and_is_named() {
    let choices = "system, dark, light, high-contrast".into();
    let unknown = Notice::UnknownTheme { line: 1, name: "purple".into(), choices };
    assert_eq!(read("theme = 'purple'"), (Settings::default(), Startup::default(), vec![unknown]));
}

#[test]
fn a_broken_line_is_reported_by_its_number() {
    for line in [
        &".".repeat(40),
        &"[".repeat(100),
        "theme: light",
        "rotate 90",
        "rotate: 90",
        "= 90",
        "[panel",
        "// rotate = 90",
    ] {
        assert_eq!(problems_with(line), [Notice::BadLine { line: 2 }], "{line}");
    }
    for form in all_forms("# One\n\ntheme dark") {
        assert_eq!(read(form).2, [Notice::BadLine { line: 3 }]);
    }
}

#[test]
fn a_number_that_could_be_thousands_is_refused() {
    for number in ["3.000", "3,000", "\"1.500\""] {
        let ambiguous = Notice::AmbiguousNumber { line: 2, key: "idle-seconds".into() };
        assert_eq!(problems_with(&format!("idle-seconds = {number}")), [ambiguous]);
    }
}

#[test]
fn a_file_that_an_editor_misnamed_is_named_unless_the_real_one_is_there() {
    for name in ["settings.toml.txt", "Settings.txt", "settings.toml.toml"] {
        let folder = Folder::with(name, "theme = 'dark'");
        assert_eq!(folder.settings().2, [Notice::SettingsMisnamed { found: name.into() }]);
        folder.write(SETTINGS, "");
        assert_eq!(folder.settings().2, []);
    }
}

#[test]
fn a_venues_games_are_spelt_as_they_are_everywhere() {
    let four_by_four = all_games()[5];
    for typed in ["4x4", "4x4x4", "4 x 4", "4×4"] {
        let text = format!("start-game = '{typed}'\ngames = ['{typed}', 'Ultimate']");
        let (Settings { venue, .. }, _, notices) = read(text);
        assert_eq!(
            (venue.game, venue.games, notices),
            (four_by_four, vec![all_games()[2], four_by_four], vec![])
        );
    }
}

#[test]
fn a_list_of_games_may_be_written_loosely() {
    for typed in ["Ultimate, 3×3", "3x3 ultimate", "[\n '3x3', # quick\n ultimate]"] {
        assert_eq!(
            read(format!("games = {typed}")).0.venue.games,
            [all_games()[0], all_games()[2]],
            "{typed}"
        );
    }
    for typed in ["[]", "3x3, chess", "7x7"] {
        let choices = "3x3x3, vanishing, ultimate, five, 3x5x3, 4x4x4, 5x5x4, 6x6x4".into();
        let bad = Notice::BadValue { line: 2, key: "games".into(), choices };
        assert_eq!(problems_with(&format!("games = {typed}")), [bad]);
    }
}

#[test]
fn only_the_first_three_problems_are_reported() {
    assert_eq!(problems_with(&"?\n".repeat(100)), [2, 3, 4].map(|line| Notice::BadLine { line }));
}

#[test]
fn a_newer_file_gives_the_settings_that_this_version_knows() {
    let newer = not_saving(SETTINGS, Fault::Newer);
    assert_eq!(problems_with("version = 2\nsound = true"), [newer]);
}

#[test]
fn a_file_that_is_too_large_or_not_text_gives_the_defaults() {
    for (rest, notice) in [
        (" ".repeat(LARGEST), not_saving(SETTINGS, Fault::TooLarge)),
        ("\0\0\0".into(), not_saving(SETTINGS, Fault::NotUtf8)),
    ] {
        let found = read(format!("theme = \"dark\"\n{rest}"));
        assert_eq!(found, (Settings::default(), Startup::default(), vec![notice]));
    }
}

#[test]
fn a_web_address_is_taken_only_if_a_link_can_begin_with_it() {
    let read = |value: &str| Folder::with(SETTINGS, format!("web-address = {value}\n")).settings();
    for typed in ["\"https://example.org/game/\"", "https://example.org/game/"] {
        assert_eq!(read(typed).0.web_address.as_deref(), Some("https://example.org/game/"));
    }
    let (settings, _, notices) = read("'example.org'");
    assert_eq!((settings.web_address, notices.len()), (None, 1));
}

#[test]
fn after_a_mistake_the_last_good_values_stand_in_for_the_defaults() {
    let read = |text: &str| {
        let folder = Folder::with(SETTINGS, text);
        folder.write("settings.good.toml", "volume = 30\nrotate = 90\ntheme = dark\nsound = false");
        let (settings, startup, notices) = folder.settings();
        (settings.volume.percent(), startup.rotate.degrees(), settings.sound, notices.len())
    };
    assert_eq!(read("volume = loud\nrotat = 180\nsound = true"), (30, 90, true, 2));
    assert_eq!(read("\0\0\0"), (30, 90, false, 1));
    assert_eq!(read("theme = dark\nlanguage = de"), (100, 0, true, 0));
}

#[test]
fn an_export_leaves_out_the_staffs_pin() {
    let text = SettingsText::from("Staff_PIN = 2468\nsound = false\n".to_owned());
    assert_eq!(text.portable().unwrap(), "sound = false\n");
}
