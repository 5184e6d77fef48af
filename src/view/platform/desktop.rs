//! A window on X11, Wayland, Windows or macOS.

use std::env;

use slint::{BackendSelector, PlatformError};

use super::relaunch::relaunch_with;
use crate::store::Startup;

/// Matches the desktop entry, so that the window gets its icon.
const APP_ID: &str = "tic-tac-toe";

pub fn select(startup: &Startup) -> Result<impl Sized, String> {
    relaunch_with(startup.scale.map(|scale| ("SLINT_SCALE_FACTOR", scale.get().to_string())))?;
    let backend =
        BackendSelector::new().backend_name("winit".into()).renderer_name("software".into());
    #[cfg(all(target_os = "linux", feature = "desktop"))]
    let backend = backend.with_winit_custom_application_handler(super::x11::SizeKeeper::default());
    if let Err(error) = backend.select() {
        // The toolkit tries only Wayland if both are named, and a shell can outlive its compositor.
        if variable("WAYLAND_DISPLAY").and(variable("DISPLAY")).is_some() {
            relaunch_with([("WAYLAND_DISPLAY", String::new())])?;
        }
        return Err(explain(error));
    }
    slint::set_xdg_app_id(APP_ID).map_err(explain)
}

/// The toolkit's errors run to several lines and name its own source files.
pub fn explain(error: PlatformError) -> String {
    let report = error.to_string();
    if let Some(cause) = super::missing::library_in(&report) {
        return cause;
    }
    let uses_display_server = cfg!(all(unix, not(target_os = "macos")));
    match variable("WAYLAND_DISPLAY").or_else(|| variable("DISPLAY")) {
        None if uses_display_server => {
            "no display: neither DISPLAY nor WAYLAND_DISPLAY is set".into()
        }
        Some(display) if report.contains("initializing") => missing_x_library()
            .filter(|_| variable("WAYLAND_DISPLAY").is_none())
            .unwrap_or_else(|| format!("no display: can't connect to {display:?}")),
        Some(display) if report.contains("event loop") => format!("lost the display {display:?}"),
        _ => format!("can't open a window: {}", report.lines().next().unwrap_or_default()),
    }
}

pub(super) fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// The toolkit doesn't say which one it could not load, so this tries each of them again.
#[cfg(all(target_os = "linux", feature = "desktop"))]
fn missing_x_library() -> Option<String> {
    let error = (x11_dl::xlib::Xlib::open().err())
        .or_else(|| x11_dl::xcursor::Xcursor::open().err())
        .or_else(|| x11_dl::xlib_xcb::Xlib_xcb::open().err())
        .or_else(|| x11_dl::xinput2::XInput2::open().err())?;
    super::missing::library_in(error.detail())
}

#[cfg(not(all(target_os = "linux", feature = "desktop")))]
fn missing_x_library() -> Option<String> {
    None
}
