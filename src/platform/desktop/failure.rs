//! Says in one line why there is no window. The toolkit's errors run to several, and name its own
//! source files.

use slint::PlatformError;

use super::environment::variable;
use crate::platform::exits::missing_library;
use crate::upstream;

pub fn explain(error: PlatformError) -> String {
    let report = error.to_string();
    if let Some(cause) = missing_library(&report) {
        return cause;
    }
    let uses_display_server = cfg!(all(unix, not(target_os = "macos")));
    match variable("WAYLAND_DISPLAY").or_else(|| variable("DISPLAY")) {
        None if uses_display_server => {
            "no display: neither DISPLAY nor WAYLAND_DISPLAY is set".into()
        }
        Some(display) if upstream::is_display_refused(&report) => missing_x_library()
            .filter(|_| variable("WAYLAND_DISPLAY").is_none())
            .unwrap_or_else(|| format!("no display: can't connect to {display:?}")),
        Some(display) if upstream::is_display_lost(&report) => {
            format!("lost the display {display:?}")
        }
        _ => format!("can't open a window: {}", report.lines().next().unwrap_or_default()),
    }
}

/// The toolkit doesn't say which one it could not load, so this tries each of them again.
#[cfg(all(target_os = "linux", feature = "desktop"))]
fn missing_x_library() -> Option<String> {
    let error = (x11_dl::xlib::Xlib::open().err())
        .or_else(|| x11_dl::xcursor::Xcursor::open().err())
        .or_else(|| x11_dl::xlib_xcb::Xlib_xcb::open().err())
        .or_else(|| x11_dl::xinput2::XInput2::open().err())?;
    missing_library(error.detail())
}

#[cfg(not(all(target_os = "linux", feature = "desktop")))]
fn missing_x_library() -> Option<String> {
    None
}
