//! Gets the first frame on an X11 screen sooner.
//!
//! Slint draws a frame, then maps the window, then draws again, because X discards what is drawn
//! into an unmapped window. If the window is mapped first, the window manager places it while that
//! first frame is drawn, and the frame is seen.

use std::cell::Cell;
use std::rc::Rc;

use slint::winit_030::winit::event::StartCause;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize, PlatformError, Window};

use super::desktop::variable;
use crate::view::ui::AppWindow;

/// The toolkit takes Wayland whenever it is named.
pub fn is_in_use() -> bool {
    variable("WAYLAND_DISPLAY").is_none() && variable("WAYLAND_SOCKET").is_none()
}

/// Stands in for [`ComponentHandle::run`], on a backend that has a [`SizeKeeper`].
pub fn run(ui: &AppWindow) -> Result<(), PlatformError> {
    let failure = Rc::new(Cell::new(None));
    let (ui, report) = (ui.clone_strong(), failure.clone());
    slint::spawn_local(async move {
        if let Err(error) = map_then_show(&ui).await {
            report.set(Some(error));
            let _ = slint::quit_event_loop();
        }
    })
    .map_err(|error| error.to_string())?;
    slint::run_event_loop()?;
    failure.take().map_or(Ok(()), Err)
}

async fn map_then_show(ui: &AppWindow) -> Result<(), PlatformError> {
    ui.window().winit_window().await?.set_visible(true);
    ui.show()
}

/// At any scale factor but 1, Slint shrinks a window that is made but not yet shown to its least
/// size. It does so from a timer, and only a handler like this one runs before the timers.
#[derive(Default)]
pub struct SizeKeeper {
    is_done: bool,
}

impl CustomApplicationHandler for SizeKeeper {
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) -> EventResult {
        if !self.is_done
            && let Some(view) = super::open_view()
        {
            let window = view.ui().window();
            self.is_done = window.is_visible() || keep_opening_size(window).is_some();
        }
        EventResult::Propagate
    }
}

/// `None` until the window has been made.
fn keep_opening_size(window: &Window) -> Option<()> {
    let size =
        window.with_winit_window(|made| made.inner_size().to_logical(made.scale_factor()))?;
    // Slint's scale factor is not the display's under `--scale`.
    window.set_size(LogicalSize::new(size.width, size.height).to_physical(window.scale_factor()));
    Some(())
}
