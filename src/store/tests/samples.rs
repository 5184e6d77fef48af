//! Files of version 1, which every later release must open whole.

use std::time::Duration;

use super::{Folder, SAMPLE_SETTINGS, SAMPLE_STATE, SETTINGS, STATE};
use crate::computer::Level;
use crate::game::notation::cells;
use crate::game::{Mark, Round, Rules};
use crate::session::{
    Lineup, Mode, Name, Opponent, Pairing, Progress, Records, Score, Seat, Series, Settings, Setup,
    Tally, Theme, Who,
};
use crate::store::{Rotation, Scale};

fn setup() -> Setup {
    let lineup = Lineup {
        mode: Mode::TwoPlayers,
        level: Level::Perfect,
        first_name: Name::new("Ada"),
        second_name: Name::new("Zoë 🦊"),
        ..Lineup::default()
    };
    Setup { lineup, shape: "5x5x4".parse().unwrap() }
}

fn series() -> Series {
    let lineup = Lineup {
        level: Level::Hard,
        first_mark: Mark::O,
        first_name: Name::new("Ada"),
        computer_name: Name::new("Hal"),
        ..Lineup::default()
    };
    let mut round = Round::new(Rules::new("4x4x4".parse().unwrap()).with_early_ties(false));
    cells("b2 a1 c3 d4 b3").try_for_each(|cell| round.play(cell)).unwrap();
    round.undo();
    round.undo();
    let banked = Score { first: 3, second: 1, ties: 2 };
    Series { lineup, banked, round, assisted: true, recorded: false }
}

fn records() -> Records {
    let ada = Who::new(Name::new("Ada"), Seat::First);
    let [first, second] = Seat::BOTH.map(|seat| Who::new(Name::default(), seat));
    let mut records = Records::default();
    for (who, opponent, board, assisted, [wins, ties, losses]) in [
        (&ada, Opponent::Computer(Level::Random), "3x5x3", false, [9, 0, 0]),
        (&ada, Opponent::Computer(Level::Easy), "6x6x4", true, [1, 0, 4]),
        (&ada, Opponent::Computer(Level::Medium), "4x4x4", false, [3, 2, 1]),
        (&ada, Opponent::Person(second.clone()), "3x3x3", false, [5, 7, 6]),
        (&first, Opponent::Computer(Level::Perfect), "3x3x3", false, [0, 12, 8]),
        (&second, Opponent::Person(ada.clone()), "3x3x3", false, [6, 7, 5]),
    ] {
        let pairing = Pairing { opponent, shape: board.parse().unwrap(), assisted };
        records.add(who.clone(), pairing, Tally { wins, ties, losses });
    }
    records
}

pub fn sample_progress() -> Progress {
    Progress { setup: setup(), series: series(), records: records() }
}

#[test]
fn the_sample_state_opens_whole() {
    assert_eq!(Folder::with(STATE, SAMPLE_STATE).load(), (sample_progress(), vec![]));
}

#[test]
fn the_sample_state_is_what_this_version_writes() {
    let folder = Folder::missing();
    folder.save(&sample_progress());
    assert_eq!(folder.text(STATE), SAMPLE_STATE.replace("\r\n", "\n"));
}

#[test]
fn the_sample_settings_open_whole() {
    let (settings, startup, notices) = Folder::with(SETTINGS, SAMPLE_SETTINGS).settings();
    let expected = Settings {
        theme: Theme::HighContrast,
        language: Some("de".into()),
        reduced_motion: true,
        early_ties: false,
        swap_marks: true,
    };
    assert_eq!((settings, notices), (expected, vec![]));
    assert_eq!(startup.rotate, Rotation::ThreeQuarters);
    assert_eq!(startup.scale.map(Scale::get), Some(1.5));
    assert_eq!(startup.idle.get(), Some(Duration::from_secs(45)));
}
