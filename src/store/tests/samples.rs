//! Files of each version, which every later release must open whole.

use super::*;
use std::time::Duration;

use crate::coach::{Difficulty, ExerciseGoal, Fingerprint};
use crate::games::Game;
use crate::games::notation::cells;
use crate::options::{Rotation, Scale};
use crate::session::{Day, Effort, Learner, Miss, PastRound, PlayerId, Puzzles, Unexamined};

fn setup() -> MatchSetup {
    let lineup = Lineup {
        mode: Mode::TwoPlayers,
        level: Level::Perfect,
        first_name: Name::new("Ada"),
        second_name: Name::new("Zoë 🦊"),
        ..Lineup::default()
    };
    MatchSetup { lineup, game: "5x5x4".parse().unwrap() }
}

fn series() -> Series {
    let lineup = Lineup {
        level: Level::Hard,
        first_mark: Mark::O,
        first_name: Name::new("Ada"),
        computer_name: Name::new("Hal"),
        ..Lineup::default()
    };
    let mut round = Round::new("4x4x4".parse().unwrap(), false);
    cells("b2 a1 c3 d4 b3").try_for_each(|cell| round.play(cell)).unwrap();
    round.undo();
    round.undo();
    let banked = Score { first: 3, second: 1, ties: 2 };
    Series { lineup, banked, round, assisted: true, ..Series::default() }
}

fn records() -> RecordBook {
    let ada = Who::new(Name::new("Ada"), Seat::First);
    let [first, second] = Seat::BOTH.map(|seat| Who::new(Name::default(), seat));
    let mut records = RecordBook::default();
    for (who, opponent, board, assisted, [wins, ties, losses]) in [
        (&ada, Opponent::Computer(Level::Random), "3x5x3", false, [9, 0, 0]),
        (&ada, Opponent::Computer(Level::Easy), "6x6x4", true, [1, 0, 4]),
        (&ada, Opponent::Computer(Level::Medium), "4x4x4", false, [3, 2, 1]),
        (&ada, Opponent::Person(second.clone()), "3x3x3", false, [5, 7, 6]),
        (&first, Opponent::Computer(Level::Perfect), "3x3x3", false, [0, 12, 8]),
        (&second, Opponent::Person(ada.clone()), "3x3x3", false, [6, 7, 5]),
    ] {
        let matchup = Matchup { opponent, game: board.parse().unwrap(), assisted };
        records.add(who.clone(), matchup, Tally { wins, ties, losses });
    }
    records
}

pub fn sample_progress() -> Progress {
    Progress { setup: setup(), series: series(), records: records(), ..Progress::default() }
}

pub fn miss(game: &str, moves: &str, goal: ExerciseGoal, solved: u8) -> Miss {
    let mut round = Round::new(game.parse().unwrap(), false);
    cells(moves).try_for_each(|cell| round.play(cell)).unwrap();
    Miss { round, goal, solved, effort: Effort::Unaided }
}

fn learner() -> Learner {
    let seen = vec![Fingerprint(7), Fingerprint(u32::MAX)];
    Learner {
        lessons: ["block", "make-a-line"].map(String::from).into(),
        puzzles: Puzzles {
            solved: 14,
            streak: 5,
            difficulty: Difficulty::new(9),
            seen,
            waiting: None,
        },
        misses: vec![
            miss("3x3", "a1 b2 c3 b1", ExerciseGoal::Block, 1),
            miss("vanishing", "a1 a2 b1 b2", ExerciseGoal::WinIn(1), 0),
        ],
    }
}

/// The same, with all that version 2 adds.
pub fn sample_progress_2() -> Progress {
    let mut progress = sample_progress();
    progress.explained = [game("vanishing"), game("ultimate")].into();
    (progress.setup.lineup.first_mark, progress.setup.game) = (Mark::O, game("vanishing"));
    progress.series.round = Round::new(game("ultimate"), false);
    cells("e5 d4 b2 f6 h8").try_for_each(|cell| progress.series.round.play(cell)).unwrap();
    progress.series.round.undo();
    let (ada, opponent) =
        (Who::new(Name::new("Ada"), Seat::First), Opponent::Computer(Level::Hard));
    let matchup = Matchup { opponent, game: game("vanishing"), assisted: false };
    *progress.records.learner_mut(ada.clone()) = learner();
    progress.records.add(ada, matchup, Tally { wins: 4, ties: 0, losses: 2 });
    progress
}

#[test]
fn the_sample_state_opens_whole() {
    assert_eq!(Folder::with(STATE, SAMPLE_STATE).load(), (sample_progress(), vec![]));
    assert_eq!(Folder::with(STATE, SAMPLE_STATE_2).load(), (sample_progress_2(), vec![]));
    assert_eq!(Folder::with(STATE, SAMPLE_STATE_3).load(), (sample_progress_3(), vec![]));
}

/// The same, with all that version 3 adds.
fn sample_progress_3() -> Progress {
    let (mut progress, ada) = (sample_progress_2(), Who::new(Name::new("Ada"), Seat::First));
    (progress.series.lineup.length, progress.series.banked_ties_running) = (MatchLength::Five, 2);
    progress.series.lineup.takes_turns = true;
    let Miss { round, goal, .. } = miss("3x3", "b2 a1", ExerciseGoal::Save, 0);
    let played = "c3".parse().unwrap();
    progress.unexamined.push_back(Unexamined { who: ada.clone(), round: round.clone(), played });
    let learner = progress.records.learner_mut(ada.clone());
    learner.puzzles.waiting = Some(Miss { effort: Effort::Aided, ..Miss::new(round, goal) });
    learner.misses[0].effort = Effort::Defeated;

    let matchup = Matchup { opponent: Opponent::Former, game: Game::default(), assisted: false };
    let profile = progress.records.admit(&ada, &[PlayerId(7)], Face::Owl);
    profile.face = Face::Owl;
    profile.count(matchup, Tally { wins: 0, ties: 1, losses: 0 });
    for (opponent, mark, day, moves) in [
        (Opponent::Person(Who::guest(Seat::Second)), Mark::X, 20_816, "1 4 2 5 3"),
        (Opponent::Former, Mark::O, 20_817, "1 2 3 7 8 9"),
    ] {
        let round = PastRound::replay(Game::default(), &Vec::from_iter(cells(moves))).unwrap();
        profile.remember(PastRound { opponent, mark, day: Day(day), round });
    }
    let round = Round::read(Game::default(), "b2 c1").unwrap();
    progress.records.shelve(Series { lineup: setup().lineup, round, ..Series::default() });
    progress
}

#[test]
fn every_key_is_written_as_the_latest_sample_shows() {
    let folder = Folder::with(STATE, SAMPLE_STATE_2.replace("version = 2", "version = 2\nid = 7"));
    folder.save(&sample_progress_3());
    assert_eq!(folder.text(STATE), SAMPLE_STATE_3.replace("\r\n", "\n"));
}

#[test]
fn an_earlier_releases_match_takes_turns_if_its_settings_said_so() {
    let folder = Folder::with(STATE, SAMPLE_STATE_2);
    folder.write(SETTINGS, "swap-marks = true");
    let mut progress = folder.load().0;
    assert!(progress.series.lineup.takes_turns);
    (progress.series.lineup.takes_turns, progress.series.banked.ties) = (false, 3);
    folder.save(&progress);
    assert_eq!(folder.load().0, progress);
}

/// A release that knows only version 1 leaves a file alone if it finds a greater number there.
#[test]
fn a_state_of_version_1_is_saved_again_as_version_3() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    folder.save(&Progress { series: Series::default(), ..sample_progress() });
    let saved: toml::Table = folder.text(STATE).parse().unwrap();
    assert_eq!(saved["version"].as_integer(), Some(3));
    assert_eq!(folder.load().0.records, records());
}

#[test]
fn in_version_1_two_people_begin_with_the_first_as_x() {
    let text = SAMPLE_STATE.replace("first-mark = \"X\"", "first-mark = \"O\"");
    let setup = Folder::with(STATE, text).load().0.setup;
    assert_eq!(setup.lineup.first_mark, Mark::X);
}

#[test]
fn the_sound_is_on_until_it_is_turned_off() {
    let folder = Folder::missing();
    assert!(folder.settings().0.sound);
    assert_eq!(folder.set(Setting::Sound(false)), []);
    assert!(!folder.settings().0.sound);
}

#[test]
fn the_sample_settings_open_whole() {
    let (settings, startup, notices) = Folder::with(SETTINGS, SAMPLE_SETTINGS).settings();
    let expected = Settings {
        theme: Some("high-contrast".into()),
        language: Some("de".into()),
        reduced_motion: true,
        early_ties: false,
        swap_marks: true,
        ..Settings::default()
    };
    assert_eq!((settings, notices), (expected, vec![]));
    assert_eq!(startup.rotate, Rotation::ThreeQuarters);
    assert_eq!(startup.scale.map(Scale::get), Some(1.5));
    assert_eq!(startup.idle.forget.get(), Some(Duration::from_secs(45)));
}

/// A save that an earlier release wrote.
pub fn case(name: &str) -> Progress {
    let bytes = fs::read(format!("tests/cases/saves/{name}.state.toml")).unwrap();
    let (progress, notices) = Folder::with(STATE, bytes).load();
    assert_eq!(notices, []);
    progress
}

#[test]
fn quotes_and_brackets_in_a_name_are_only_text() {
    let quoted = case("quoted-name");
    assert_eq!(quoted.series.lineup.first_name.as_str(), "Bob \"Lil' B\"");
    let with_tallies = quoted.records.everybody().filter(|(_, it)| !it.tallies.is_empty());
    assert_eq!((quoted.series.banked.first, with_tallies.count()), (16, 17));
    assert_eq!(case("brackets-in-name").setup.lineup.first_name.as_str(), "'\"[[[[[[[[[[[[[[[[[");
}

#[test]
fn two_ways_to_type_an_accent_are_one_person_whose_tallies_are_added() {
    let records = case("two-joses").records;
    let tallies: Vec<_> = records.everybody().flat_map(|(_, it)| it.tallies.values()).collect();
    assert_eq!(
        tallies,
        [&Tally { wins: 2, ties: 0, losses: 0 }, &Tally { wins: 0, ties: 0, losses: 2 }]
    );
}
