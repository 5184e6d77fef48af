//! Handles each winit event before Slint does.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Instant;

use slint::platform::WindowEvent as SlintEvent;
use slint::winit_030::winit::event::{ElementState, MouseButton, Touch, TouchPhase, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::window::{Window as WinitWindow, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, PhysicalPosition, Window};

use super::{fit, keys, monitor, transfer};
use crate::platform::open_view;
use crate::platform::touches::{self, Touches};
use crate::store::Placement;
use crate::view::ui::{AppWindow, Host};

pub struct WindowState {
    /// The saved placement until the window opens, and the current placement after that.
    pub placement: Cell<Option<Placement>>,
    pub has_opened: Cell<bool>,
}

pub struct Events {
    state: Rc<WindowState>,
    is_kiosk: bool,
    /// X11 ignores a request to maximise a window that is not yet shown.
    maximise_when_shown: bool,
    touches: Touches,
    /// Touches are timed from this moment, because winit's touch events have no timestamp.
    started: Instant,
}

impl CustomApplicationHandler for Events {
    /// Places the window. At this point winit knows the monitors, but has not yet created the
    /// window.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        if let Some(view) = open_view::get().filter(|_| !self.is_kiosk) {
            self.place(view.ui(), event_loop);
        }
        EventResult::Propagate
    }

    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        _: WindowId,
        made: Option<&WinitWindow>,
        _: Option<&Window>,
        event: &WindowEvent,
    ) -> EventResult {
        let (Some(view), Some(made)) = (open_view::get(), made) else {
            return EventResult::Propagate;
        };
        self.state.has_opened.set(true);
        if self.maximise_when_shown && made.is_visible() != Some(false) {
            self.maximise_when_shown = false;
            made.set_maximized(true);
        }
        let window = view.ui().window();
        if matches!(event, WindowEvent::MouseInput { .. } | WindowEvent::Touch(_)) {
            view.note_input();
        }
        match event {
            WindowEvent::KeyboardInput { event, .. } => {
                view.set_key_position(keys::position(event.physical_key))
            }
            WindowEvent::ModifiersChanged(now) => keys::release_modifiers_but(now.state(), window),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) if !self.is_kiosk => {
                self.follow(made, window.scale_factor())
            }
            WindowEvent::DroppedFile(path) if !self.is_kiosk => transfer::import(&view, path),
            // Hide middle clicks from Slint, which would paste the whole selection. `ui/` does the
            // paste itself, cut to the length of a name.
            WindowEvent::MouseInput { button: MouseButton::Middle, state, .. } => {
                let host = view.ui().global::<Host>();
                host.set_middle_clicks(
                    host.get_middle_clicks() + i32::from(*state == ElementState::Released),
                );
                return EventResult::PreventDefault;
            }
            WindowEvent::MouseInput { .. } => {
                view.ui().global::<Host>().set_points_by_finger(false)
            }
            WindowEvent::Touch(touch) => {
                self.touch(touch, view.ui());
                return EventResult::PreventDefault;
            }
            _ => {}
        }
        EventResult::Propagate
    }
}

impl Events {
    pub fn new(state: Rc<WindowState>, is_kiosk: bool) -> Self {
        Self {
            state,
            is_kiosk,
            maximise_when_shown: false,
            touches: Touches::default(),
            started: Instant::now(),
        }
    }

    fn touch(&mut self, touch: &Touch, ui: &AppWindow) {
        let (scale, now) = (ui.window().scale_factor(), self.started.elapsed());
        let at = touch.location.to_logical(scale.into());
        let (at, size) = (LogicalPosition::new(at.x, at.y), ui.window().size().to_logical(scale));
        let pointers = match touch.phase {
            TouchPhase::Started => self.touches.down(touch.id, at, now, size),
            TouchPhase::Moved => self.touches.moved(touch.id, at, now),
            TouchPhase::Ended => self.touches.up(touch.id, now),
            TouchPhase::Cancelled => self.touches.cancel(touch.id),
        };
        touches::send(&pointers, ui);
    }

    fn place(&mut self, ui: &AppWindow, event_loop: &ActiveEventLoop) {
        let saved = self.state.placement.get();
        let Some(area) = monitor::usable_area(event_loop, saved.and_then(|saved| saved.position))
        else {
            return;
        };
        let placement =
            fit::opening(saved, [ui.get_opening_width(), ui.get_opening_height()], area);
        self.state.placement.set(Some(placement));

        let window = ui.window();
        // Set the scale factor early. Otherwise Slint assumes 1 until the window exists, then finds
        // the window below its minimum size and scales that minimum twice.
        window.dispatch_event(SlintEvent::ScaleFactorChanged { scale_factor: area.scale });
        window.set_size(LogicalSize::new(placement.size[0], placement.size[1]));
        if let Some([x, y]) = placement.position {
            window.set_position(PhysicalPosition::new(x, y));
        }
        self.maximise_when_shown = placement.maximised;
    }

    /// Records the window's placement. While the window is maximised, minimised or fullscreen, the
    /// last normal size and position are kept.
    fn follow(&self, window: &WinitWindow, scale: f32) {
        let Some(mut placement) = self.state.placement.get() else { return };
        if window.is_minimized() == Some(true) || window.fullscreen().is_some() {
            return;
        }
        placement.maximised = window.is_maximized();
        if !placement.maximised {
            placement.size = window.inner_size().to_logical::<f32>(scale.into()).into();
            placement.size_with_frame = window.outer_size().to_logical::<f32>(scale.into()).into();
            placement.position = window.outer_position().ok().map(Into::into);
        }
        self.state.placement.set(Some(placement));
    }
}
