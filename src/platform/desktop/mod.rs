//! A window on X11, Wayland, Windows or macOS.

mod events;
mod fit;
mod keys;
mod monitor;
pub mod sockets;
pub mod transfer;
#[cfg(target_os = "linux")]
mod wayland;

use std::path::PathBuf;
use std::rc::Rc;

use slint::{BackendSelector, PlatformError};

use super::environment::{relaunch_with, variable};
use crate::platform::Options;
use crate::store::Placement;
use events::{Events, WindowState};

/// Matches the desktop entry, so that the window gets its icon.
const APP_ID: &str = "tic-tac-toe";

/// The desktop backend. Dropping it saves the window's placement.
pub struct Screen {
    saved: Option<Placement>,
    window: Rc<WindowState>,
    data_dir: Option<PathBuf>,
}

impl Screen {
    pub fn take(options: &Options) -> Result<Self, String> {
        let scale = options.startup.scale;
        relaunch_with(scale.map(|scale| ("SLINT_SCALE_FACTOR", scale.get().to_string())))?;

        let saved = Placement::load(options.data_dir.as_deref());
        let window = Rc::new(WindowState { placement: saved.into(), has_opened: false.into() });
        let backend = BackendSelector::new()
            .backend_name("winit".into())
            .renderer_name("software".into())
            .with_winit_custom_application_handler(Events::new(window.clone(), options.kiosk));
        if let Err(error) = backend.select() {
            // Retry on X11. winit tries only Wayland if both variables are set, and
            // `WAYLAND_DISPLAY` can be stale in a shell that outlived its compositor.
            if variable("WAYLAND_DISPLAY").and(variable("DISPLAY")).is_some() {
                relaunch_with([("WAYLAND_DISPLAY", String::new())])?;
            }
            return Err(why_no_display().unwrap_or_else(|| Self::why_not_opened(error)));
        }
        slint::set_xdg_app_id(APP_ID).map_err(Self::why_not_opened)?;
        Ok(Self { saved, window, data_dir: options.data_dir.clone() })
    }

    pub fn why_not_opened(error: PlatformError) -> String {
        format!("can't open a window: {}", error.to_string().lines().next().unwrap_or_default())
    }

    pub fn why_stopped(&self, error: PlatformError) -> String {
        match variable("WAYLAND_DISPLAY").or_else(|| variable("DISPLAY")) {
            Some(display) if self.window.has_opened.get() => {
                format!("lost the display {display:?}")
            }
            _ => Self::why_not_opened(error),
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if let Some(placement) = self.window.placement.get().filter(|&now| Some(now) != self.saved)
        {
            placement.save(self.data_dir.as_deref());
        }
    }
}

/// Finds out why there is no display by retrying each step. winit's own error names its source
/// files instead of the cause.
#[cfg(all(target_os = "linux", feature = "desktop"))]
fn why_no_display() -> Option<String> {
    use super::exits::missing_library;
    use wayland_client::{ConnectError, Connection};

    let refused = |display| format!("no display: can't connect to {display:?}");
    if let Some(display) = variable("WAYLAND_DISPLAY") {
        return match Connection::connect_to_env().err()? {
            ConnectError::NoWaylandLib => missing_library("libwayland-client.so"),
            _ => Some(refused(display)),
        };
    }
    let Some(display) = variable("DISPLAY") else {
        return Some("no display: neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    };
    let unloaded = (x11_dl::xlib::Xlib::open().err())
        .or_else(|| x11_dl::xcursor::Xcursor::open().err())
        .or_else(|| x11_dl::xlib_xcb::Xlib_xcb::open().err())
        .or_else(|| x11_dl::xinput2::XInput2::open().err());
    unloaded.map_or(Some(refused(display)), |error| missing_library(error.detail()))
}

#[cfg(not(all(target_os = "linux", feature = "desktop")))]
fn why_no_display() -> Option<String> {
    None
}
