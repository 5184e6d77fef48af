//! Drives the real game on Slint's testing backend, with pointer events as a person would. Controls
//! are named by their `accessible-id`.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use i_slint_backend_testing::{
    ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions, get_mocked_time,
    mock_elapsed_time,
};
use slint::platform::{PointerEventButton, WindowEvent};
use slint::private_unstable_api::re_exports::ItemRc;
use slint::{ComponentHandle, LogicalPosition, Model, PhysicalSize};
use tempfile::TempDir;
use tic_tac_toe::platform;
use tic_tac_toe::platform::Options;
use tic_tac_toe::sound::Listener;
use tic_tac_toe::sound::Sound;
use tic_tac_toe::store::Files;
use tic_tac_toe::view::{View, ui};

use super::optional::{may_be_absent, stand_in};
use super::tree;

/// The computer's pause, and the time for which the result dialog ignores input.
pub const PAUSE: u64 = 400;

/// Installs a backend whose clock is mocked, and which measures and draws text as the real game
/// does.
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
    /// The options and the data folder that the game was opened with. The folder is removed on
    /// drop.
    pub opened_with: (Options, TempDir),
    recent_taps: RefCell<Vec<(LogicalPosition, u64)>>,
    _shown: Shown,
}

/// Hides the window on drop. Slint keeps a shown window alive, so it would otherwise leak.
struct Shown(ui::AppWindow);

impl Drop for Shown {
    fn drop(&mut self) {
        _ = self.0.hide();
    }
}

struct Silence;

impl Listener for Silence {
    fn hear(&mut self, _: &[Sound]) {}

    fn hush(&mut self) {}
}

macro_rules! adapters {
    ($($name:ident: $adapter:ident),+) => {
        impl Game {$(
            pub fn $name(&self) -> ui::$adapter<'_> {
                self.ui().global()
            }
        )+}
    };
}

adapters!(app: AppAdapter, dashboard: DashboardAdapter, dialog: DialogAdapter);
adapters!(exercise: ExerciseAdapter, grid: BoardAdapter, learn: LearnAdapter, names: NamesAdapter);
adapters!(playing: GameAdapter, records: RecordsAdapter, review: ReviewAdapter, study: StudyAdapter);
adapters!(players: PlayersAdapter, settings: SettingsAdapter, share: ShareAdapter, staff: StaffAdapter);

impl Game {
    #[allow(clippy::new_without_default, reason = "it opens a window and a folder")]
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    /// Opens the game in English, with a fixed seed and a temporary data folder. `change` may
    /// override those options.
    pub fn with(change: impl FnOnce(&mut Options)) -> Self {
        let folder = TempDir::new().unwrap();
        let mut options = Options {
            seed: 1,
            data_dir: Some(folder.path().into()),
            language: Some("en"),
            ..Options::default()
        };
        change(&mut options);
        Self::open(options, folder, Silence)
    }

    pub fn open(mut options: Options, folder: TempDir, ear: impl Listener + 'static) -> Self {
        use_testing_backend();
        let presets = mem::take(&mut options.files.presets);
        options.files = Files::find(options.data_dir.as_deref());
        options.files.presets = presets;
        options.startup = options.files.startup();
        let (wake, woken) = mpsc::channel();
        let (view, _) = platform::open(&options, ear, move || _ = wake.send(())).unwrap();
        let recent_taps = RefCell::default();
        let _shown = Shown(view.ui().clone_strong());
        let game = Self { view, woken, opened_with: (options, folder), recent_taps, _shown };
        game.ui().show().unwrap();
        game.resize(480, 720);
        game
    }

    /// Closes the game, waits for its last save, and returns its options and data folder.
    pub fn close(self) -> (Options, TempDir) {
        self.opened_with
    }

    pub fn ui(&self) -> &ui::AppWindow {
        self.view.ui()
    }

    pub fn themes(&self) -> Vec<String> {
        self.settings().get_themes().iter().map(|theme| theme.name.into()).collect()
    }

    /// Draws the window in that theme until the next action, even in a kiosk.
    pub fn wear(&self, theme: &str) -> &Self {
        self.settings().set_theme(theme.into());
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
        self.view.poll_host();
        self.wait(0)
    }

    /// Waits until the computer has finished and the result dialog accepts input.
    pub fn settle(&self) -> &Self {
        while self.wait(PAUSE).view.session().work().is_some() {
            self.wake();
        }
        self.wait(PAUSE)
    }

    // Input

    pub fn send(&self, event: WindowEvent) -> &Self {
        // Report the press as activity, as the desktop and the panel do.
        if matches!(event, WindowEvent::PointerPressed { .. }) {
            self.view.note_input();
        }
        self.ui().window().dispatch_event(event);
        self.wait(0)
    }

    /// Turns the mouse wheel over the middle of the window, and lets the scrolling end. Down is positive.
    pub fn turn_wheel(&self, notches: i32) -> &Self {
        let size = self.ui().window().size();
        let position = LogicalPosition::new(size.width as f32 / 2.0, size.height as f32 / 2.0);
        let delta_y = -60.0 * notches as f32;
        self.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y }).wait(PAUSE)
    }

    pub fn resize(&self, width: u32, height: u32) -> &Self {
        self.ui().window().set_size(PhysicalSize::new(width, height));
        self.wait(0)
    }

    pub fn tap_at(&self, position: LogicalPosition) -> &Self {
        // Pause first if there was a recent tap on the same spot, or this would count as a double
        // tap.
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

    /// Taps the middle of a control. For an optional one that a brand leaves out, calls its callback.
    #[track_caller]
    pub fn tap(&self, id: &str) -> &Self {
        match self.offers(id) {
            true => self.tap_at(middle(&self.control(id))),
            false => self.call(id),
        }
    }

    #[track_caller]
    pub fn tap_has_effect(&self, id: &str) -> bool {
        let state = || (self.view.session().clone(), self.view.has_quit(), self.labels());
        let before = state();
        self.tap(id);
        state() != before
    }

    /// Calls the callback of an optional control, whether or not it is on screen.
    #[track_caller]
    pub fn call(&self, id: &str) -> &Self {
        stand_in(self, id).expect("only an optional control has a stand-in")();
        self.wait(0)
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

    /// Whether the control is on screen. Panics if it is missing and is not an optional one.
    #[track_caller]
    pub fn offers(&self, id: &str) -> bool {
        let is_there = self.has(id);
        assert!(is_there || may_be_absent(self, id), "{}", self.is_missing(id));
        is_there
    }

    /// The frontmost element with that id.
    #[track_caller]
    pub fn control(&self, id: &str) -> ElementHandle {
        let Some(control) = self.all(id).pop() else { panic!("{}", self.is_missing(id)) };
        control
    }

    /// The same as [`Self::control`], found more quickly, for reading only.
    #[track_caller]
    pub fn item(&self, id: &str) -> ItemRc {
        let Some(item) = tree::find(self.ui().window(), id) else {
            panic!("{}", self.is_missing(id))
        };
        item
    }

    pub fn is_missing(&self, id: &str) -> String {
        format!("Nothing has the accessible-id `{id}`. The screen has: {:?}", self.ids())
    }
}

pub fn does_nothing(id: &str) -> String {
    format!(
        "The button `{id}` does nothing. Check that nothing covers it, and that its `clicked` \
         calls a callback of its screen's adapter."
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
            let cell: tic_tac_toe::games::Cell = word.parse().unwrap();
            (cell.row().into(), cell.column().into())
        }
    }
}
