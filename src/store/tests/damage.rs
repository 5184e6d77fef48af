//! Saves that are damaged, cut short, newer, or saved again by an editor.

use super::*;

fn line_with(text: &str, word: &str) -> usize {
    text.lines().position(|line| line.contains(word)).unwrap()
}

/// A save in which Ada has won three rounds, with `damage` applied to the first line that has
/// `word`. Also returns that line's number and bytes.
fn damaged(word: &str, damage: impl Fn(&str) -> Vec<u8>) -> (Folder, u32, Vec<u8>) {
    let text = Folder::with_wins(3).text(SAVE);
    let mut lines = Vec::from_iter(text.lines().map(|line| line.as_bytes().to_vec()));
    let at = line_with(&text, word);
    lines[at] = damage(text.lines().nth(at).unwrap());
    (Folder::with(SAVE, lines.join(&b'\n')), at as u32 + 1, lines[at].clone())
}

fn contains(text: &[u8], part: &[u8]) -> bool {
    text.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_damaged_line_costs_its_record_only_and_is_reported_once_and_kept() {
    let damages: [fn(&str) -> Vec<u8>; 5] = [
        |line| line[..40].into(),
        |line| [&line.as_bytes()[..30], b"\xff\0\xfe"].concat(),
        |line| line.replace("b1", "a1").into(),
        |line| line.replace(r#""winner":"x""#, r#""winner":"o""#).into(),
        |line| line.replace(r#""round""#, r#""trophy""#).into(),
    ];
    for damage in damages {
        let (folder, first, bytes) = damaged(r#""round":"#, damage);
        assert_eq!(folder.load().1, [Notice::UnreadLines { first, count: 1 }]);
        let mut window = folder.window();
        assert_eq!((window.total("Ada"), window.app.notices.current()), (wins(2), None));
        // Play enough rounds to trigger a rewrite of the file.
        assert!(contains(&window.ada_wins(100).app.export(), &bytes));
        drop(window);
        assert!(contains(&folder.bytes(SAVE), &bytes));
        assert_eq!(folder.window().total("Ada"), wins(102));
    }
}

#[test]
fn a_player_whose_own_line_is_damaged_keeps_their_history_and_can_be_named_again() {
    let (folder, ..) = damaged("\"name\":\"Ada\"", |line| line[..50].into());
    let mut window = folder.window();
    let unknown = window.names()[0].to_owned();
    assert!(unknown.starts_with("? "), "{unknown}");
    assert_eq!(window.renames(&unknown, "Ada").total("Ada"), wins(3));
}

#[test]
fn a_removal_deletes_damaged_lines_but_not_a_later_releases_records() {
    let later = r#"{"id":"00000000000000aa","at":3,"trophy":{"size":2}}"#;
    let text = Folder::with_wins(1).text(SAVE);
    let folder = Folder::with(SAVE, format!("{text}{later}\n{{\"player\":{{\"name\":\"Ben\n"));
    folder.window().removes("Ben");
    assert!(folder.holders_of("Ben").is_empty() && folder.text(SAVE).contains(later));
}

#[test]
fn a_save_cut_at_any_byte_keeps_every_whole_line_and_can_be_added_to() {
    let text = Folder::with_wins(2).text(SAVE);
    for end in 0..text.len() {
        let whole = text[..end].rfind('\n').map_or(0, |at| at + 1);
        let whole = if text[end..].starts_with('\n') { end } else { whole };
        let log = |end| text::parse(&text.as_bytes()[..end]).unwrap().log;
        assert_eq!(log(end), log(whole), "{end}");
    }
    let folder = Folder::with(SAVE, &text[..text.rfind("\"round\":").unwrap()]);
    folder.window().ada_wins(1);
    assert_eq!(folder.window().total("Ada"), wins(2));
}

#[test]
fn every_encoding_and_line_end_opens_and_can_be_added_to() {
    let text = Folder::with_wins(2).text(SAVE).replace("Ben", "Zoë 🦊");
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 6] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n").replace("\":", "\": ").into(),
        text.trim_end().into(),
        utf16(&text),
    ];
    for form in forms {
        let folder = Folder::with(SAVE, form);
        folder.window().ada_wins(1);
        assert_eq!(folder.load().1, []);
        let window = folder.window();
        assert_eq!((window.total("Ada"), window.total("Zoë 🦊").losses), (wins(3), 2));
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let newer = "{\"tic-tac-toe\":5}\n{\"new\":1}\n";
    let folder = Folder::with(SAVE, newer);
    assert_eq!(folder.window().ada_wins(1).fault(), Some(Fault::Newer));
    assert_eq!(folder.text(SAVE), newer);
}

#[test]
fn a_save_that_cannot_be_read_is_left_alone() {
    let folder = Folder::with(SETTINGS, "");
    fs::create_dir(folder.path.join(SAVE)).unwrap();
    assert!(matches!(folder.window().ada_wins(1).fault(), Some(Fault::Unreadable(_))));
}

#[test]
fn whatever_play_reaches_under_any_names_is_loaded_back_equal() {
    use crate::session::tests::random_play::{RandomPlay, opening, step};
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    let config = Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let runs = (opening(), prop::collection::vec(step(), 0..300));
    let outcome = TestRunner::new(config).run(&runs, |(opening, steps)| {
        let mut play = RandomPlay::new(Session::fresh());
        let mut text = text::heading(None);
        for step in opening.into_iter().chain(steps) {
            let effects = play.action_for(step).and_then(|action| play.session.apply(action).ok());
            for effect in effects.into_iter().flatten() {
                if let crate::session::Effect::Save(records) = effect {
                    text::write_lines(records.iter(), &mut text);
                }
            }
        }
        let contents = text::parse(&text).unwrap();
        prop_assert_eq!(contents.unread, []);
        prop_assert_eq!(&contents.log, play.session.records().log());
        Ok(())
    });
    outcome.unwrap();
}
