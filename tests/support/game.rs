//! The real game on Slint's testing backend, worked as a person would: by label, pointer and key.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use i_slint_backend_testing::{
    AccessibleRole, ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions,
    get_mocked_time, mock_elapsed_time,
};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, PhysicalSize, SharedString};
use tempfile::TempDir;
use tic_tac_toe::internal::{Options, View, ui};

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

    /// Ada and Ben, after `moves`.
    pub fn between_friends(moves: &str) -> Self {
        let game = Self::new();
        game.press("Two players").fill("Name of player 1", "Ada").fill("Name of player 2", "Ben");
        game.press("Start Game").play(moves);
        game
    }

    fn open(options: Options, folder: TempDir) -> Self {
        use_testing_backend();
        let (wake, woken) = mpsc::channel();
        let view = View::open(&options, move || _ = wake.send(())).unwrap();
        let game = Self { view, woken, options, folder, recent_taps: RefCell::default() };
        game.ui().show().unwrap();
        game.resize(480, 720);
        game
    }

    /// Closes the game and opens it again on the same files.
    pub fn restart(self) -> Self {
        let Self { view, options, folder, .. } = self;
        view.ui().hide().unwrap();
        drop(view);
        Self::open(options, folder)
    }

    pub fn ui(&self) -> &ui::AppWindow {
        self.view.ui()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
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

    /// Lets the computer finish, and the result dialog start listening.
    pub fn settle(&self) -> &Self {
        while self.wait(PAUSE).view.session().question().is_some() {
            self.wake();
        }
        self.wait(PAUSE)
    }

    // Input

    pub fn send(&self, event: WindowEvent) -> &Self {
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

    /// Taps the middle of the control with that label.
    #[track_caller]
    pub fn tap(&self, label: &str) -> &Self {
        self.tap_at(middle(&self.control(label)))
    }

    /// Taps a button that must do something.
    #[track_caller]
    pub fn press(&self, label: &str) -> &Self {
        let state = || (self.view.session().clone(), self.labels());
        let before = state();
        self.tap(label);
        assert!(
            state() != before,
            "The button \"{label}\" does nothing. Check that nothing covers it, and that its `clicked` \
             calls a callback that reaches ui/app.slint."
        );
        self
    }

    /// Taps cells, written as `b2` or as 1 to 9 for 3x3.
    #[track_caller]
    pub fn play(&self, moves: &str) -> &Self {
        for word in moves.split_whitespace() {
            self.tap_at(middle(&self.cell(word)));
        }
        self
    }

    pub fn key(&self, key: impl Into<SharedString>) -> &Self {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() })
            .send(WindowEvent::KeyReleased { text })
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

    // Looking

    /// Everything that a screen reader can find, from back to front.
    pub fn elements(&self) -> Vec<ElementHandle> {
        let speaks = |element: &ElementHandle| {
            element.accessible_label().is_some_and(|label| !label.is_empty())
        };
        ElementQuery::from_root(self.ui()).match_predicate(speaks).find_all()
    }

    pub fn labels(&self) -> Vec<String> {
        self.elements().iter().map(label).collect()
    }

    /// The frontmost button, field or list item with that label.
    #[track_caller]
    pub fn control(&self, wanted: &str) -> ElementHandle {
        use AccessibleRole::{Button, ListItem, TextInput};
        let is_control = |element: &ElementHandle| {
            matches!(element.accessible_role(), Some(Button | TextInput | ListItem))
        };
        match self
            .elements()
            .into_iter()
            .rfind(|element| is_control(element) && label(element) == wanted)
        {
            Some(control) => control,
            None => {
                panic!("No control is labelled \"{wanted}\". The screen has: {:?}", self.labels())
            }
        }
    }

    #[track_caller]
    pub fn cell(&self, word: &str) -> ElementHandle {
        let (row, column) = row_and_column(word);
        let start = format!("Row {}, column {}, ", row + 1, column + 1);
        self.control(
            &self.labels().into_iter().find(|label| label.starts_with(&start)).unwrap_or(start),
        )
    }

    /// The board as its labels tell it, such as `X...O....`, with `?` for a hint.
    pub fn board(&self) -> String {
        let content = |label: String| match label.strip_prefix("Row ")?.rsplit(", ").next()? {
            "empty" => Some('.'),
            "hint" => Some('?'),
            mark => mark.chars().next(),
        };
        self.labels().into_iter().filter_map(content).collect()
    }

    #[track_caller]
    pub fn has_board(&self, board: &str) -> &Self {
        assert_eq!(self.board(), board.replace(' ', ""));
        self
    }

    #[track_caller]
    pub fn shows(&self, wanted: &str) -> &Self {
        let labels = self.labels();
        assert!(
            labels.iter().any(|label| label == wanted),
            "Nothing says \"{wanted}\". The screen has: {labels:?}"
        );
        self
    }

    #[track_caller]
    pub fn lacks(&self, unwanted: &str) -> &Self {
        assert!(
            self.labels().iter().all(|label| label != unwanted),
            "\"{unwanted}\" should not be on screen"
        );
        self
    }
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
