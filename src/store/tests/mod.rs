//! The store, tested through real files.

mod copies;
mod damage;
mod editing;
mod keyed;
mod kills;
mod learning;
mod outages;
mod outsiders;
mod players;
mod samples;
mod saving;
mod settings;

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::*;
use crate::games::notation::{all_games, game};
use crate::games::{Level, Mark, Round};
use crate::options::Startup;
use crate::session::{
    Face, Lineup, MatchLength, MatchSetup, Matchup, Mode, Name, Opponent, Progress, RecordBook,
    Score, Seat, Series, Setting, Settings, Tally, Who,
};

const STATE: &str = "state.toml";
const LAST_GOOD: &str = "state.last-good.toml";
const SETTINGS: &str = "settings.toml";
const SAMPLE_STATE: &str = include_str!("../../../tests/samples/v1/state.toml");
const SAMPLE_STATE_2: &str = include_str!("../../../tests/samples/v2/state.toml");
const SAMPLE_STATE_3: &str = include_str!("../../../tests/samples/v3/state.toml");
const SAMPLE_SETTINGS: &str = include_str!("../../../tests/samples/v1/settings.toml");

fn offered() -> Offered {
    let themes = ["dark", "light", "high-contrast"].map(String::from).into();
    Offered { languages: &["en", "de", "pt-BR"], themes, is_kiosk: false }
}

fn theme(name: &str) -> Setting {
    Setting::Theme(name.into())
}

fn not_saving(file: &'static str, fault: Fault) -> Notice {
    Notice::NotSaving(fault.about(file))
}

/// A `--data-dir` that is removed after the test.
struct Folder {
    path: PathBuf,
    _parent: TempDir,
}

impl Folder {
    /// One that has yet to be created.
    fn missing() -> Self {
        let parent = TempDir::new().unwrap();
        Self { path: parent.path().join("game"), _parent: parent }
    }

    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::missing();
        folder.write(name, contents);
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(&self.path).unwrap();
        fs::write(self.path.join(name), contents).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path.join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.path).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn start(&self) -> Run {
        self.start_keeping(Keeping::Everything)
    }

    fn files(&self) -> Files {
        Files::find(Some(&self.path))
    }

    /// The files that have `word` in them.
    fn holders_of(&self, word: &str) -> Vec<String> {
        self.names().into_iter().filter(|name| self.text(name).contains(word)).collect()
    }

    fn start_keeping(&self, keeping: Keeping) -> Run {
        let (wake, woken) = mpsc::channel();
        let (store, progress, settings) =
            Store::open(&self.files(), keeping, &offered(), move || _ = wake.send(())).unwrap();
        Run { store, progress, settings, woken }
    }

    /// The progress that a run finds, and what it says.
    fn load(&self) -> (Progress, Vec<Notice>) {
        let run = self.start();
        (run.progress.clone(), run.quit())
    }

    /// A whole run that saves `progress`. Returns what it says.
    fn save(&self, progress: &Progress) -> Vec<Notice> {
        let mut run = self.start();
        run.store.save(progress);
        run.quit()
    }

    /// A whole run that changes a setting. Returns what it says.
    fn set(&self, setting: Setting) -> Vec<Notice> {
        let mut run = self.start();
        run.store.set(setting);
        run.quit()
    }

    /// Every setting that a run finds, and what it says.
    fn settings(&self) -> (Settings, Startup, Vec<Notice>) {
        let run = self.start();
        (run.settings.clone(), self.files().startup(), run.quit())
    }
}

/// One run of the game.
struct Run {
    store: Store,
    progress: Progress,
    settings: Settings,
    woken: Receiver<()>,
}

impl Run {
    /// Waits until the writer has something to say.
    fn news(&mut self) -> News {
        self.woken.recv_timeout(Duration::from_mins(1)).expect("the writer should call `wake`");
        self.store.take_news()
    }

    /// Why it is not saving, once the writer has something to say.
    fn next_fault(&mut self) -> Option<Fault> {
        self.news().outage.map(|outage| outage.fault)
    }

    /// Waits for the writer. Returns what has not been heard yet, and last why it is not saving.
    fn quit(mut self) -> Vec<Notice> {
        self.store.writer.finish();
        let News { mut notices, outage, .. } = self.store.take_news();
        notices.extend(outage.map(Notice::NotSaving));
        notices.dedup();
        notices
    }
}

/// Arbitrary progress with some records. Its number is its seed, and also its count of ties.
fn progress(number: u32) -> Progress {
    let dice = &mut Dice(Xoshiro256PlusPlus::seed_from_u64(number.into()));
    let setup = MatchSetup { lineup: dice.lineup(), game: dice.pick(&all_games()) };
    let explained = [dice.pick(&all_games()), dice.pick(&all_games())].into();
    Progress {
        setup,
        series: dice.series(number),
        records: dice.records(),
        explained,
        unexamined: [].into(),
    }
}

/// The same, but always with the same records, so that saving it is never taken for a clearing.
fn moves_on(number: u32) -> Progress {
    Progress { records: samples::sample_progress().records, ..progress(number) }
}

fn without_records(progress: Progress) -> Progress {
    Progress { records: RecordBook::default(), ..progress }
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.0).unwrap()
    }

    fn name(&mut self) -> Name {
        let awkward = ["\"", "'''\"\"\"", "\\", "# end", "[[records]]", "a = {.", "李 🇺🇦"];
        let (plain, awkward) = (self.pick(&["", "Ada", "ADA"]), self.pick(&awkward));
        Name::new(self.pick(&[plain, awkward]))
    }

    fn who(&mut self) -> Who {
        Who::new(self.name(), self.pick(&Seat::BOTH))
    }

    fn lineup(&mut self) -> Lineup {
        Lineup {
            friend: Default::default(),
            mode: self.pick(&[Mode::AgainstComputer, Mode::TwoPlayers]),
            level: self.pick(&Level::ALL),
            first_mark: self.pick(&Mark::BOTH),
            takes_turns: self.0.random(),
            length: self.pick(&MatchLength::ALL),
            first_name: self.name(),
            second_name: self.name(),
            computer_name: self.name(),
        }
    }

    fn series(&mut self, ties: u32) -> Series {
        let game = self.pick(&all_games());
        let mut round = Round::new(game, self.0.random());
        for _ in 0..self.0.random_range(0..60) {
            let Some(cell) = round.position().legal_moves().choose(&mut self.0) else { break };
            round.play(cell).unwrap();
        }
        let recorded = round.position().ending().is_some() || self.0.random();
        let assisted = self.0.random();
        while assisted && self.0.random() && round.undo().is_some() {}
        let banked = Score { first: self.0.random(), second: self.0.random(), ties };
        Series {
            lineup: self.lineup(),
            banked,
            banked_ties_running: ties / 2,
            round,
            assisted,
            recorded,
        }
    }

    fn records(&mut self) -> RecordBook {
        let mut records = RecordBook::default();
        for wins in 1..8 {
            let opponent = if self.0.random() {
                Opponent::Computer(self.pick(&Level::ALL))
            } else {
                Opponent::Person(self.who())
            };
            let matchup =
                Matchup { opponent, game: self.pick(&all_games()), assisted: self.0.random() };
            let tally = Tally { wins, ties: self.0.random(), losses: self.0.random() };
            records.add(self.who(), matchup, tally);
        }
        records
    }
}
