//! The whole screen of a Linux panel, with no display server: DRM or a framebuffer, and libinput.

mod devices;
mod events;
mod fontless;
mod framebuffer;

use std::cell::RefCell;

use slint::{BackendSelector, PlatformError};

use super::relaunch::relaunch_with;
use crate::store::{Rotation, Startup};
use events::Events;

const IN_USE: &str = "the screen is in use: stop the display server, splash screen or other copy \
                      of the game that has it";

/// The screen is the game's until the result is dropped.
pub fn select(startup: &Startup) -> Result<impl Sized, String> {
    // A rotation left in the environment would turn the picture and not the touch.
    let is_turned =
        startup.rotate != Rotation::None || std::env::var_os("SLINT_KMS_ROTATION").is_some();
    let rotation = is_turned.then(|| ("SLINT_KMS_ROTATION", startup.rotate.degrees().to_string()));
    let scale = startup.scale.map(|scale| ("SLINT_SCALE_FACTOR", scale.get().to_string()));
    let framebuffer = framebuffer::is_best().then(|| ("SLINT_BACKEND_LINUXFB", "1".to_owned()));
    relaunch_with([rotation, scale, framebuffer].into_iter().flatten())?;

    let events = RefCell::new(Events::new(startup.rotate));
    let backend = BackendSelector::new()
        .backend_name("linuxkms".into())
        .renderer_name("software".into())
        .with_libinput_event_hook(move |event| events.borrow_mut().intercept(event));
    fontless::survive(|| backend.select()).map_err(explain)?;
    devices::check_screen()?;
    let claim = framebuffer::Claim::take().ok_or(IN_USE)?;
    devices::check_input()?;
    Ok(claim)
}

/// The toolkit's errors run to a line for every device that it tried.
pub fn explain(error: PlatformError) -> String {
    let report = error.to_string();
    if report.contains("presenting framebuffer") && report.contains("Permission denied") {
        return IN_USE.into();
    }
    let drm = report.lines().find_map(|line| line.strip_prefix("Error using DRM dumb buffers: "));
    let advice = "no usable screen: check the display's cable, driver and mode";
    match drm {
        // Only the last device's error is kept, and that may be a GPU's, which never has a screen.
        Some(cause) if cause.contains("resource handles") => advice.into(),
        Some(cause) => format!("{advice} ({cause})"),
        None => format!("can't run on this screen: {}", report.replace('\n', " ")),
    }
}
