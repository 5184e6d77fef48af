//! What a person does to the game, beyond what the design tools do: type, listen and start again.

use std::cell::RefCell;
use std::path::Path;

use i_slint_backend_testing::ElementHandle;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use slint::platform::{Clipboard, Key, WindowEvent};
use slint::private_unstable_api::re_exports::WindowInner;
use slint::{ComponentHandle, SharedString};
use tic_tac_toe::sound::Listener;
use tic_tac_toe::sound::Sound;

use crate::kit::game::{Game, PAUSE, does_nothing, middle, row_and_column};
use crate::kit::tree;

thread_local! {
    static HEARD: RefCell<Vec<Sound>> = RefCell::default();
    static LAST_KEY: RefCell<SharedString> = RefCell::default();
}

/// Keeps the sounds that a speaker would have played.
struct Ear;

impl Listener for Ear {
    fn hear(&mut self, sounds: &[Sound]) {
        HEARD.with_borrow_mut(|heard| heard.extend(sounds));
    }

    fn hush(&mut self) {
        HEARD.take();
    }
}

impl Game {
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
            options.kiosk = true;
        })
    }

    /// The same, with a clock that stands at `time`. An empty time is a clock that has not been set.
    pub fn kiosk_at(time: &str, settings: &str) -> Self {
        let (mut options, folder) = Self::kiosk_with(settings).close();
        options.fake_time = Some(std::rc::Rc::new(time.parse().ok().into()));
        Self::open(options, folder, Ear)
    }

    /// Sets the clock of such a kiosk, and lets a minute pass.
    pub fn at(&self, time: &str) -> &Self {
        self.opened_with.0.fake_time.as_ref().unwrap().set(Some(time.parse().unwrap()));
        self.wait(60_000)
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

    /// Closes the game and opens it again on the same files. From then on, its sounds are heard.
    pub fn restart(self) -> Self {
        let (options, folder) = self.close();
        HEARD.take();
        Self::open(options, folder, Ear)
    }

    pub fn folder(&self) -> &Path {
        self.opened_with.1.path()
    }

    /// What has sounded since this was last asked.
    pub fn sounds(&self) -> Vec<Sound> {
        HEARD.take()
    }

    pub fn wake_until(&self, is_ready: impl Fn(&Self) -> bool) -> &Self {
        while !is_ready(self) {
            self.wake();
        }
        self
    }

    /// Taps a button that must do something.
    #[track_caller]
    pub fn press(&self, id: &str) -> &Self {
        assert!(self.tap_has_effect(id), "{}", does_nothing(id));
        self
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
        // A person who means Enter or Space twice leaves a moment between.
        if LAST_KEY.replace(text.clone()) == text && ["\n", " "].contains(&text.as_str()) {
            self.wait(PAUSE);
        }
        self.key_again()
    }

    /// The second half of a double press.
    pub fn key_again(&self) -> &Self {
        let text = LAST_KEY.with_borrow(Clone::clone);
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
