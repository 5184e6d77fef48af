//! The real game on Slint's testing backend, worked as a person would: by pointer and key.
//! Controls are named by their `accessible-id`.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use i_slint_backend_testing::{
    ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions, get_mocked_time,
    mock_elapsed_time,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use slint::platform::{Clipboard, Key, PointerEventButton, WindowEvent};
use slint::private_unstable_api::re_exports::{ItemRc, WindowInner};
use slint::{ComponentHandle, LogicalPosition, Model, PhysicalSize, SharedString};
use tempfile::TempDir;
use tic_tac_toe::internal::{Listener, Options, Sound, View, read_startup, ui};

use super::optional::stand_in;
use super::tree;

/// The computer's pause, and the time for which the result dialog ignores input.
pub const PAUSE: u64 = 400;

/// Time stands still on this backend, and text is measured and drawn as in the real game.
pub fn use_testing_backend() {
    let options = TestingBackendOptions {
        mock_time: true,
        threading: false,
        renderer_name: Some("software".into()),
    };
    // A thread keeps the first backend that it is given.
    let _ = slint::platform::set_platform(Box::new(TestingBackend::new(options)));
}

pub struct Game {
    pub view: Rc<View>,
    woken: Receiver<()>,
    options: Options,
    folder: TempDir,
    recent_taps: RefCell<Vec<(LogicalPosition, u64)>>,
    ear: Ear,
}

/// Keeps the sounds that a speaker would have played.
#[derive(Clone, Default)]
struct Ear(Rc<RefCell<Vec<Sound>>>);

impl Listener for Ear {
    fn hear(&self, sounds: &[Sound]) {
        self.0.borrow_mut().extend(sounds);
    }

    fn hush(&self) {
        self.0.borrow_mut().clear();
    }
}

impl Game {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    /// In English, with a fixed seed and a folder of its own, unless `change` says otherwise.
    pub fn with(change: impl FnOnce(&mut Options)) -> Self {
        let folder = TempDir::new().unwrap();
        let mut options = Options {
            seed: 1,
            data_dir: Some(folder.path().into()),
            language: Some("en"),
            ..Options::default()
        };
        change(&mut options);
        Self::open(options, folder)
    }

    /// With `contents` in one of the game's files.
    pub fn with_file(name: &str, contents: &str) -> Self {
        Self::with(|options| {
            std::fs::write(options.data_dir.as_ref().unwrap().join(name), contents).unwrap()
        })
    }

    /// A kiosk whose owner has written `settings`.
    pub fn kiosk_with(settings: &str) -> Self {
        Self::with(|options| {
            let folder = options.data_dir.clone().unwrap();
            std::fs::write(folder.join("settings.toml"), settings).unwrap();
            (options.kiosk, options.startup) = (true, read_startup(Some(&folder)));
        })
    }

    /// Ada and Ben, after `moves`.
    pub fn between_friends(moves: &str) -> Self {
        let game = Self::new();
        game.start_between("Ada", "Ben").play(moves);
        game
    }

    /// Ada and Ben, after `moves` in another game, whose rules they have read.
    pub fn between_friends_on(board: &str, moves: &str) -> Self {
        let game = Self::new();
        game.choose(&format!("board-{board}")).start_between("Ada", "Ben");
        game.key(Key::Escape).play(moves);
        game
    }

    /// From the dashboard, starts a match for two players.
    pub fn start_between(&self, first: &str, second: &str) -> &Self {
        self.tap("mode-two-players").fill("name-1", first).fill("name-2", second).press("start")
    }

    fn open(options: Options, folder: TempDir) -> Self {
        use_testing_backend();
        let (wake, woken) = mpsc::channel();
        let view = View::open(&options, move || _ = wake.send(())).unwrap();
        let ear = Ear::default();
        view.sound_through(ear.clone());
        let game = Self { view, woken, options, folder, recent_taps: RefCell::default(), ear };
        game.ui().show().unwrap();
        game.resize(480, 720);
        game
    }

    /// Closes the game and opens it again on the same files.
    pub fn restart(self) -> Self {
        let (options, folder) = self.close();
        Self::open(options, folder)
    }

    /// Waits for the last save.
    pub fn close(self) -> (Options, TempDir) {
        self.ui().hide().unwrap();
        (self.options, self.folder)
    }

    pub fn ui(&self) -> &ui::AppWindow {
        self.view.ui()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What has sounded since this was last asked.
    pub fn sounds(&self) -> Vec<Sound> {
        self.ear.0.take()
    }

    pub fn themes(&self) -> Vec<String> {
        self.ui().get_themes().iter().map(|theme| theme.name.into()).collect()
    }

    /// Draws the window in that theme until the next action, even in a kiosk.
    pub fn wear(&self, theme: &str) -> &Self {
        let settings = self.ui().get_settings();
        self.ui().set_settings(ui::SettingsState { theme_name: theme.into(), ..settings });
        self.wait(0)
    }

    // Time

    pub fn wait(&self, milliseconds: u64) -> &Self {
        mock_elapsed_time(Duration::from_millis(milliseconds));
        self
    }

    /// Waits for another thread to finish something, with the game's clock stopped.
    pub fn wake(&self) -> &Self {
        self.woken.recv_timeout(Duration::from_secs(300)).expect("nothing woke the game");
        self.view.catch_up();
        self.wait(0)
    }

    pub fn wake_until(&self, is_ready: impl Fn(&Self) -> bool) -> &Self {
        while !is_ready(self) {
            self.wake();
        }
        self
    }

    /// Lets the computer finish, and the result dialog start listening.
    pub fn settle(&self) -> &Self {
        while self.wait(PAUSE).view.session().work().is_some() {
            self.wake();
        }
        self.wait(PAUSE)
    }

    // Input

    pub fn send(&self, event: WindowEvent) -> &Self {
        // As the desktop and the panel do.
        if matches!(event, WindowEvent::PointerPressed { .. }) {
            self.view.note_input();
        }
        self.ui().window().dispatch_event(event);
        self.wait(0)
    }

    pub fn resize(&self, width: u32, height: u32) -> &Self {
        self.ui().window().set_size(PhysicalSize::new(width, height));
        self.wait(0)
    }

    pub fn tap_at(&self, position: LogicalPosition) -> &Self {
        // So soon after another, a tap on the same spot would count as a double tap.
        let is_near = |at: &LogicalPosition| (at.x - position.x).hypot(at.y - position.y) < 20.0;
        self.recent_taps.borrow_mut().retain(|(_, time)| time + PAUSE > get_mocked_time());
        if self.recent_taps.borrow().iter().any(|(at, _)| is_near(at)) {
            self.wait(PAUSE);
        }
        self.recent_taps.borrow_mut().push((position, get_mocked_time()));
        self.tap_again()
    }

    /// The second half of a double tap.
    pub fn tap_again(&self) -> &Self {
        let (position, button) =
            (self.recent_taps.borrow().last().unwrap().0, PointerEventButton::Left);
        self.send(WindowEvent::PointerPressed { position, button });
        self.send(WindowEvent::PointerReleased { position, button })
            .send(WindowEvent::PointerExited)
    }

    /// Taps the middle of a control. For an optional one that is absent, calls its callback.
    #[track_caller]
    pub fn tap(&self, id: &str) -> &Self {
        match self.offers(id) {
            true => self.tap_at(middle(&self.control(id))),
            false => self.call(id),
        }
    }

    /// Taps a button that must do something.
    #[track_caller]
    pub fn press(&self, id: &str) -> &Self {
        assert!(self.tap_has_effect(id), "{}", does_nothing(id));
        self
    }

    #[track_caller]
    pub fn tap_has_effect(&self, id: &str) -> bool {
        let state = || (self.view.session().clone(), self.labels());
        let before = state();
        self.tap(id);
        state() != before
    }

    /// From the dashboard, picks a `board-…` or a `level-…` in its chooser.
    #[track_caller]
    pub fn choose(&self, id: &str) -> &Self {
        let chooser = if id.starts_with("level-") { "choose-level" } else { "choose-game" };
        if self.has(id) { self.press(id) } else { self.press(chooser).press(id) }
    }

    /// Presses a control as a screen reader does.
    #[track_caller]
    pub fn activate(&self, id: &str) -> &Self {
        if !self.offers(id) {
            return self.call(id);
        }
        self.control(id).invoke_accessible_default_action();
        self.wait(0)
    }

    /// Calls the callback of an optional control, whether or not it is on screen.
    #[track_caller]
    pub fn call(&self, id: &str) -> &Self {
        stand_in(self.ui(), id).expect("only an optional control has a stand-in")();
        self.wait(0)
    }

    /// Taps cells, written as `b2` or as 1 to 9 for 3x3.
    #[track_caller]
    pub fn play(&self, moves: &str) -> &Self {
        for word in moves.split_whitespace() {
            self.bring_within_reach(word).tap_at(middle(&self.cell(word)));
        }
        self
    }

    /// Where Ultimate's cells are too small to tap, a tap on a small board enlarges it.
    fn bring_within_reach(&self, word: &str) -> &Self {
        let (row, column) = row_and_column(word);
        let board = format!("small-board-{}", row / 3 * 3 + column / 3 + 1);
        if self.has(&board) { self.tap(&board).wait(PAUSE) } else { self }
    }

    pub fn key(&self, key: impl Into<SharedString>) -> &Self {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() })
            .send(WindowEvent::KeyReleased { text })
    }

    /// What is typed from now on comes from the key where a US keyboard has `letter`.
    pub fn at_key(&self, letter: char) -> &Self {
        self.view.set_key_position(Some(letter));
        self
    }

    pub fn keys(&self, keys: impl IntoIterator<Item = impl Into<SharedString>>) -> &Self {
        keys.into_iter().fold(self, Self::key)
    }

    pub fn chord(&self, held: &[Key], key: impl Into<SharedString>) -> &Self {
        held.iter().for_each(|&key| _ = self.send(WindowEvent::KeyPressed { text: key.into() }));
        self.key(key);
        held.iter()
            .fold(self, |game, &key| game.send(WindowEvent::KeyReleased { text: key.into() }))
    }

    #[track_caller]
    pub fn fill(&self, field: &str, text: &str) -> &Self {
        self.tap(field).keys(text.chars())
    }

    pub fn paste(&self, text: &str) -> &Self {
        let context = WindowInner::from_pub(self.ui().window()).context();
        context.platform().set_clipboard_text(text, Clipboard::DefaultClipboard);
        self.chord(&[Key::Control], "v")
    }

    /// Presses Tab until that control has the focus.
    #[track_caller]
    pub fn tab_to(&self, id: &str) -> &Self {
        for _ in 0..=self.elements().len() {
            if self.focus() == id {
                return self;
            }
            self.key(Key::Tab);
        }
        panic!("Tab never reaches `{id}`")
    }

    /// Presses arrows at random until that control has the focus.
    #[track_caller]
    pub fn steer_to(&self, id: &str) -> &Self {
        const ARROWS: [Key; 4] = [Key::DownArrow, Key::RightArrow, Key::UpArrow, Key::LeftArrow];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..2_000 {
            if self.focus() == id {
                return self;
            }
            self.key(*ARROWS.choose(&mut rng).unwrap());
        }
        panic!("The arrows never reach `{id}`")
    }

    // Finding

    /// Everything that a screen reader can find, from back to front.
    pub fn elements(&self) -> Vec<ElementHandle> {
        let is_named =
            |element: &ElementHandle| !label(element).is_empty() || !id(element).is_empty();
        ElementQuery::from_root(self.ui()).match_predicate(is_named).find_all()
    }

    pub fn labels(&self) -> Vec<String> {
        self.elements().iter().map(label).filter(|label| !label.is_empty()).collect()
    }

    pub fn ids(&self) -> Vec<String> {
        self.elements().iter().map(id).filter(|id| !id.is_empty()).collect()
    }

    /// Each element with that id, from back to front.
    pub fn all(&self, wanted: &str) -> Vec<ElementHandle> {
        let wanted = wanted.to_owned();
        let query = ElementQuery::from_root(self.ui());
        query.match_predicate(move |element| id(element) == wanted).find_all()
    }

    pub fn has(&self, id: &str) -> bool {
        tree::find(self.ui().window(), id).is_some()
    }

    /// False for an optional control that the design leaves out. A required one must be there.
    #[track_caller]
    pub fn offers(&self, id: &str) -> bool {
        let is_there = self.has(id);
        assert!(is_there || stand_in(self.ui(), id).is_some(), "{}", self.is_missing(id));
        is_there
    }

    /// The frontmost element with that id.
    #[track_caller]
    pub fn control(&self, id: &str) -> ElementHandle {
        let Some(control) = self.all(id).pop() else { panic!("{}", self.is_missing(id)) };
        control
    }

    /// The same as `control`, found more quickly, for reading only.
    #[track_caller]
    pub(super) fn item(&self, id: &str) -> ItemRc {
        let Some(item) = tree::find(self.ui().window(), id) else {
            panic!("{}", self.is_missing(id))
        };
        item
    }

    fn is_missing(&self, id: &str) -> String {
        format!("Nothing has the accessible-id `{id}`. The screen has: {:?}", self.ids())
    }

    #[track_caller]
    pub fn cell(&self, word: &str) -> ElementHandle {
        let (row, column) = row_and_column(word);
        self.control(&format!("cell-{}-{}", row + 1, column + 1))
    }

    /// The id of the control that has the keyboard focus.
    pub fn focus(&self) -> String {
        tree::focused_id(self.ui().window()).unwrap_or_default()
    }
}

pub fn does_nothing(id: &str) -> String {
    format!(
        "The button `{id}` does nothing. Check that nothing covers it, and that its `clicked` \
         calls a callback that reaches ui/app.slint."
    )
}

pub fn id(element: &ElementHandle) -> String {
    element.accessible_id().unwrap_or_default().into()
}

pub fn label(element: &ElementHandle) -> String {
    element.accessible_label().unwrap_or_default().into()
}

pub fn middle(element: &ElementHandle) -> LogicalPosition {
    let (corner, size) = (element.absolute_position(), element.size());
    LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}

/// Reads a cell written as `b2`, or as 1 to 9 for 3x3.
pub fn row_and_column(word: &str) -> (i32, i32) {
    match word.parse::<i32>() {
        Ok(digit) => ((digit - 1) / 3, (digit - 1) % 3),
        Err(_) => {
            let cell: tic_tac_toe::game::Cell = word.parse().unwrap();
            (cell.row().into(), cell.column().into())
        }
    }
}
