//! The store, tested through real files and through a stand-in for a browser.

mod browser;
mod damage;
mod editing;
mod imports;
mod kills;
mod kiosks;
mod old_saves;
mod outages;
mod settings;
mod windows;

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::app::App;
use crate::games::Level;
use crate::games::notation::{all_games, game};
use crate::records::{Added, Tally};
use crate::session::DashboardAction::*;
use crate::session::DialogAction::*;
use crate::session::tests::{X_WINS, who};
use crate::session::{Action, Dialog, ImportReport, NotImported, PlayerAction, Seat, Session};

const SAVE: &str = "records.jsonl";
const STATE: &str = "state.toml";
const SETTINGS: &str = "settings.toml";
const SAMPLE_STATES: [&str; 3] = [
    include_str!("../../../tests/samples/v1/state.toml"),
    include_str!("../../../tests/samples/v2/state.toml"),
    include_str!("../../../tests/samples/v3/state.toml"),
];
const SAMPLE_SETTINGS: &str = include_str!("../../../tests/samples/v1/settings.toml");

/// A save that an earlier release wrote.
fn case(name: &str) -> Vec<u8> {
    fs::read(format!("tests/cases/saves/{name}.state.toml")).unwrap()
}

fn offered() -> Offered {
    let themes = ["dark", "light", "high-contrast"].map(String::from).into();
    Offered { languages: &["en", "de", "pt-BR"], themes, ..Offered::default() }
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
    /// A folder that has not been created yet.
    fn missing() -> Self {
        let parent = TempDir::new().unwrap();
        Self { path: parent.path().join("game"), _parent: parent }
    }

    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::missing();
        folder.write(name, contents);
        folder
    }

    /// A folder with a save in which Ada has beaten Ben `wins` times.
    fn with_wins(wins: usize) -> Self {
        let folder = Self::missing();
        folder.window().ada_wins(wins);
        folder
    }

    /// Writes a file atomically, as a sync client would.
    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(&self.path).unwrap();
        let draft = self.path.with_extension("draft");
        fs::write(&draft, contents).unwrap();
        fs::rename(draft, self.path.join(name)).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path.join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let mut names = disk::names_in(&self.path);
        names.sort();
        names
    }

    /// The files that have `word` in them.
    fn holders_of(&self, word: &str) -> Vec<String> {
        let holds = |name: &String| String::from_utf8_lossy(&self.bytes(name)).contains(word);
        self.names().into_iter().filter(holds).collect()
    }

    fn files(&self) -> Files {
        Files::find(Some(&self.path))
    }

    /// Opens the store alone, without an app.
    fn start(&self) -> Run {
        let (store, records, settings) =
            Store::open(&self.files(), Keeping::Everything, &offered(), || {}).unwrap();
        Run { store, records, settings }
    }

    /// Opens and closes the store. Returns its records and notices.
    fn load(&self) -> (Records, Vec<Notice>) {
        let run = self.start();
        (run.records.clone(), run.quit())
    }

    /// Opens the store, changes a setting and closes it. Returns its notices.
    fn set(&self, setting: Setting) -> Vec<Notice> {
        let mut run = self.start();
        run.store.set(setting);
        run.quit()
    }

    /// Opens and closes the store. Returns its settings and notices.
    fn settings(&self) -> (Settings, Startup, Vec<Notice>) {
        let run = self.start();
        (run.settings.clone(), self.files().startup(), run.quit())
    }

    fn window(&self) -> Window {
        self.window_keeping(Keeping::Everything)
    }

    fn window_keeping(&self, keeping: Keeping) -> Window {
        let (wake, woken) = mpsc::channel();
        let (store, records, settings) =
            Store::open(&self.files(), keeping, &offered(), move || _ = wake.send(())).unwrap();
        let session = Session::new(records, settings, 1);
        let session = if keeping == Keeping::Everything { session } else { session.into_kiosk() };
        Window { app: App::saving_to(session, store), woken }
    }
}

struct Run {
    store: Store,
    records: Records,
    settings: Settings,
}

impl Run {
    /// Waits for the writer. Returns the remaining notices, followed by the outage if there is one.
    fn quit(mut self) -> Vec<Notice> {
        self.store.finish();
        let News { mut notices, outage, .. } = self.store.take_news();
        notices.extend(outage.map(Notice::NotSaving));
        notices.dedup();
        notices
    }
}

/// The game on a store, with no screen. Dropping it waits for the last save.
struct Window {
    app: App,
    woken: Receiver<()>,
}

impl Window {
    fn does(&mut self, deeds: impl FnOnce(&mut Session) -> &mut Session) -> &mut Self {
        self.app.drive(|session| _ = deeds(session));
        self
    }

    fn session(&self) -> &Session {
        self.app.session()
    }

    /// Polls the store until `is_ready` returns true.
    #[track_caller]
    fn until(&mut self, is_ready: impl Fn(&Self) -> bool) -> &mut Self {
        self.app.poll_host();
        while !is_ready(self) {
            self.woken.recv_timeout(Duration::from_mins(1)).expect("the store should have news");
            self.app.poll_host();
        }
        self
    }

    fn ada_wins(&mut self, rounds: usize) -> &mut Self {
        self.does(|it| (0..rounds).fold(it, |it, _| it.round_of(&["Ada", "Ben"], X_WINS)))
    }

    fn total(&self, name: &str) -> Tally {
        self.session().records().profile(&who(name)).total()
    }

    fn names(&self) -> Vec<&str> {
        self.session().records().players().map(|who| who.name().as_str()).collect()
    }

    fn renames(&mut self, name: &str, to: &str) -> &mut Self {
        self.does(|it| it.renames(name, to))
    }

    fn removes(&mut self, name: &str) -> &mut Self {
        self.does(|it| it.edits(name).does(PlayerAction::Remove).does(Confirm).does(Action::Back))
    }

    fn fault(&self) -> Option<Fault> {
        self.app.notices.outage().map(|outage| outage.fault.clone())
    }

    /// Picks `file` for import, without answering any question about removed players.
    fn picks(&mut self, file: &[u8]) -> &mut Self {
        self.does(|it| it.does(Action::Import(read_import(file).map(Box::new))))
    }

    #[track_caller]
    fn import_outcome(&mut self) -> Result<Added, NotImported> {
        self.until(|it| it.session().dialog().is_some());
        let Some(Dialog::Imported(outcome)) = self.session().dialog() else {
            panic!("{:?}", self.session().dialog())
        };
        self.does(|it| it.does(Action::Back));
        outcome.map(|ImportReport { added, .. }| added)
    }

    #[track_caller]
    fn imports(&mut self, file: &[u8]) -> Added {
        self.picks(file).import_outcome().unwrap()
    }
}

fn wins(wins: u32) -> Tally {
    Tally { wins, ..Tally::default() }
}
