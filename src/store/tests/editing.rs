//! Changing a setting in a file that someone else wrote.

use super::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use toml::Table;

use super::settings::{LINE_ENDS, forms};
use crate::store::disk::LARGEST;

fn after_choosing_dark(contents: impl AsRef<[u8]>) -> Vec<u8> {
    let folder = Folder::with(SETTINGS, contents);
    folder.set(theme("dark"));
    folder.bytes(SETTINGS)
}

#[test]
fn every_setting_comes_back_and_a_new_file_starts_from_the_defaults() {
    let (folder, mut expected) = (Folder::missing(), Settings::default());
    let themes = ["dark", "light", "high-contrast", "system"];
    let languages = [Some("pt-BR".into()), None];
    use crate::records::Starter::{First, TakeTurns};
    let swap_marks = |on| Setting::DefaultStarter(if on { TakeTurns } else { First });
    let switches = [Setting::ReducedMotion, Setting::EarlyTies, swap_marks, Setting::Sound];
    let flips = switches.into_iter().flat_map(|switch| [true, false].map(switch));
    for setting in flips.chain(themes.map(theme)).chain(languages.map(Setting::Language)) {
        assert_eq!(folder.set(setting.clone()), []);
        expected.set(setting);
        assert_eq!(folder.settings(), (expected.clone(), Startup::default(), vec![]));
    }
    assert!(folder.text(SETTINGS).starts_with("# Settings for tic-tac-toe"));
}

#[test]
fn only_the_value_changes() {
    for (before, after) in [
        ("# Mine\n THEME  =  'light'  # why\nx = 1", "# Mine\n THEME  =  \"dark\"  # why\nx = 1"),
        ("oops\ntheme = “light” # why\n", "oops\ntheme = \"dark\" # why\n"),
        ("theme = [\n1,\n]\n", "theme = \"dark\"\n"),
        ("theme =\n", "theme =\"dark\"\n"),
        ("theme = light\ntheme = system\n", "theme = light\ntheme = \"dark\"\n"),
    ] {
        assert_eq!(String::from_utf8(after_choosing_dark(before)).unwrap(), after);
    }
}

#[test]
fn a_new_key_follows_the_others() {
    for (before, after) in [
        ("", "theme = \"dark\"\n"),
        ("# Mine", "# Mine\ntheme = \"dark\"\n"),
        ("x = 1 # why", "x = 1 # why\ntheme = \"dark\"\n"),
        ("x = [\n]\n\n# Mine\n[a]\n", "x = [\n]\ntheme = \"dark\"\n\n# Mine\n[a]\n"),
        ("[settings]\nx = 1\n", "[settings]\nx = 1\ntheme = \"dark\"\n"),
        ("x = '''\ntheme = 1\n'''\n", "x = '''\ntheme = 1\n'''\ntheme = \"dark\"\n"),
    ] {
        assert_eq!(String::from_utf8(after_choosing_dark(before)).unwrap(), after);
    }
}

#[test]
fn a_rewrite_is_utf8_and_keeps_the_line_ends() {
    for end in LINE_ENDS {
        let before = "# Café\nrotate = 90\n".replace('\n', end);
        for form in forms(&before) {
            let folder = Folder::with(SETTINGS, form);
            assert_eq!(folder.set(theme("dark")), []);
            assert_eq!(folder.text(SETTINGS), format!("{before}theme = \"dark\"{end}"));
        }
    }
}

#[test]
fn a_file_with_bytes_that_cannot_be_decoded_is_kept_beside_its_rewrite() {
    let old = b"# Caf\xe9\nrotate = 90\n";
    let folder = Folder::with(SETTINGS, old);
    let kept_as = "settings.old-1.toml";
    assert_eq!(folder.set(theme("dark")), [Notice::SettingsKept { kept_as: kept_as.into() }]);
    assert_eq!(folder.bytes(kept_as), old);
    assert_eq!(folder.text(SETTINGS), "# Caf\u{fffd}\nrotate = 90\ntheme = \"dark\"\n");
    assert_eq!(folder.set(theme("light")), []);
}

#[test]
fn a_change_is_saved_to_a_file_that_has_only_broken_lines() {
    for line in ["theme: dark", "Buy milk.", &".".repeat(40)] {
        let folder = Folder::with(SETTINGS, line);
        assert_eq!(folder.set(theme("light")), [Notice::BadLine { line: 1 }]);
        assert_eq!(folder.text(SETTINGS), format!("{line}\ntheme = \"light\"\n"));
    }
}

#[test]
fn an_edit_made_while_the_game_runs_is_kept() {
    let folder = Folder::with(SETTINGS, "swap-marks = false\n");
    let mut run = folder.start();
    folder.write(SETTINGS, "swap-marks = true # new\n");
    run.store.set(theme("dark"));
    assert_eq!(run.quit(), []);
    assert_eq!(folder.text(SETTINGS), "swap-marks = true # new\ntheme = \"dark\"\n");
}

#[test]
fn choosing_what_the_file_already_says_writes_nothing() {
    let folder = Folder::with(SETTINGS, "theme = \"dark\"\n");
    // A folder in place of the temporary file makes any write fail with a notice.
    std::fs::create_dir(folder.path.join("settings.toml.new")).unwrap();
    assert_eq!(folder.set(theme("dark")), []);
}

#[test]
fn a_file_that_is_not_for_us_to_change_is_left_alone_and_the_game_says_so_once() {
    let unmarked_utf16: Vec<u8> = "rotate = 90".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (contents, notices) in [
        (&unmarked_utf16[..], vec![not_saving(SETTINGS, Fault::NotUtf8)]),
        (b"PK\x03\x04\0\0", vec![not_saving(SETTINGS, Fault::NotUtf8)]),
        (b"version = 2\n", vec![not_saving(SETTINGS, Fault::Newer)]),
        ("#".repeat(LARGEST).as_bytes(), vec![not_saving(SETTINGS, Fault::TooLarge)]),
    ] {
        let folder = Folder::with(SETTINGS, contents);
        assert_eq!(folder.set(theme("dark")), notices);
        assert!(folder.bytes(SETTINGS) == contents);
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_are_kept() {
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with("mine.toml", "");
    let target = folder.path.join("mine.toml");
    fs::set_permissions(&target, Permissions::from_mode(0o600)).unwrap();
    symlink("mine.toml", folder.path.join(SETTINGS)).unwrap();
    assert_eq!(folder.set(theme("dark")), []);
    assert!(folder.path.join(SETTINGS).is_symlink());
    assert_eq!(folder.text("mine.toml"), "theme = \"dark\"\n");
    assert_eq!(fs::metadata(target).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn whatever_the_typos_a_change_takes_hold_and_valid_toml_stays_valid() {
    let typos = ["\n", "\r", "\"", "'''", "=", "#", "[", "]", "[a]\n", ".", " ", "“", "\\", "é"];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(5);
    for _ in 0..150 {
        let mut text = SAMPLE_SETTINGS.to_owned();
        for _ in 0..dice.random_range(1..4) {
            let at = text.floor_char_boundary(dice.random_range(0..=text.len()));
            text.insert_str(at, typos.choose(&mut dice).unwrap());
        }
        let folder = Folder::with(SETTINGS, &text);
        let (before, startup, _) = folder.settings();
        folder.set(theme("dark"));
        let (after, same_startup, _) = folder.settings();
        let expected = Settings { theme: Some("dark".into()), ..before };
        assert_eq!((after, same_startup), (expected, startup), "{text}");
        if text.parse::<Table>().is_ok() {
            assert!(folder.text(SETTINGS).parse::<Table>().is_ok(), "{text}");
        }
    }
}
