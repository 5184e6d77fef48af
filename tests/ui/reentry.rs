//! A window that turns the event loop while the focus enters or leaves a name, as a browser's does.

use std::cell::Cell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use i_slint_core::InternalToken;
use i_slint_core::window::{InputMethodRequest, WindowAdapterInternal, WindowInner};
use slint::platform::software_renderer::SoftwareRenderer;
use slint::platform::{Platform, Renderer, WindowAdapter, WindowEvent};
use slint::{PhysicalSize, PlatformError, Timer, TimerMode, Window, WindowSize};

use super::*;
use crate::kit::scenes::steps::family;

struct Browser;

impl Platform for Browser {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let tab = Rc::new_cyclic(|tab: &Weak<Tab>| Tab {
            window: Window::new(tab.clone()),
            renderer: SoftwareRenderer::new(),
            size: Cell::default(),
            is_turning: Cell::default(),
            frames: Timer::default(),
        });
        let weak = Rc::downgrade(&tab);
        tab.frames.start(TimerMode::Repeated, Duration::from_millis(16), move || {
            weak.upgrade().inspect(|tab| tab.draw());
        });
        Ok(tab)
    }

    fn duration_since_start(&self) -> Duration {
        Duration::from_millis(i_slint_backend_testing::get_mocked_time())
    }
}

struct Tab {
    window: Window,
    renderer: SoftwareRenderer,
    size: Cell<PhysicalSize>,
    /// A turn of the event loop never starts inside another.
    is_turning: Cell<bool>,
    frames: Timer,
}

impl Tab {
    /// Makes the elements that have become visible, as drawing a frame does.
    fn draw(&self) {
        let was_turning = self.is_turning.replace(true);
        WindowInner::from_pub(&self.window).ensure_tree_instantiated();
        self.is_turning.set(was_turning);
    }
}

impl WindowAdapter for Tab {
    fn window(&self) -> &Window {
        &self.window
    }

    fn size(&self) -> PhysicalSize {
        self.size.get()
    }

    fn set_size(&self, size: WindowSize) {
        self.size.set(size.to_physical(1.0));
        self.window.dispatch_event(WindowEvent::Resized { size: size.to_logical(1.0) });
    }

    fn renderer(&self) -> &dyn Renderer {
        &self.renderer
    }

    fn internal(&self, _: InternalToken) -> Option<&dyn WindowAdapterInternal> {
        Some(self)
    }
}

impl WindowAdapterInternal for Tab {
    fn input_method_request(&self, request: InputMethodRequest) {
        if !matches!(request, InputMethodRequest::Update(_)) && !self.is_turning.replace(true) {
            slint::platform::update_timers_and_animations();
            self.is_turning.set(false);
        }
    }
}

/// Becomes this thread's backend, so it must come before the game.
pub fn use_a_browsers_window() {
    slint::platform::set_platform(Box::new(Browser)).unwrap();
}

#[test]
fn a_players_page_asks_about_a_name_however_its_field_is_left() {
    use_a_browsers_window();
    players::ask_about_names_by_every_way_out(&Game::new());
}

#[test]
fn a_round_asks_about_a_name_whichever_key_leaves_its_field() {
    use_a_browsers_window();
    let game = Game::new();
    family(&game).settle().press("continue").settle().press("waiting-1");
    for key in [Key::Return, Key::Escape, Key::Tab, Key::Backtab, Key::DownArrow] {
        for (name, question) in [("Cy", DialogKind::Join), ("Zoe", DialogKind::Rename)] {
            game.settle().fill("name-1", name).key(key).settle().has_dialog(question);
            assert_eq!(game.focus(), "cancel", "by {key:?}");
            assert_eq!(game.key(Key::Escape).value("name-1"), "Ada");
        }
    }
}
