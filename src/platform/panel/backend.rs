//! Takes the screen and the input devices, or says why it can't.

use std::cell::RefCell;
use std::path::Path;

use sd_notify::NotifyState;
use slint::{BackendSelector, PlatformError, Timer, TimerMode};

use super::events::Events;
use super::light::ScreenLight;
use super::{devices, fontless, framebuffer};
use crate::console::complain;
use crate::options::{Options, Rotation};
use crate::platform::relaunch::relaunch_with;
use crate::upstream;
use crate::view::View;

const IN_USE: &str = "the screen is in use: stop the display server, splash screen or other copy \
                      of the game that has it";

/// The screen is the game's until the result is dropped.
pub fn select(Options { startup, .. }: &Options) -> Result<impl Sized, String> {
    // A rotation left in the environment would turn the picture and not the touch.
    let is_turned =
        startup.rotate != Rotation::None || std::env::var_os("SLINT_KMS_ROTATION").is_some();
    let rotation = is_turned.then(|| ("SLINT_KMS_ROTATION", startup.rotate.degrees().to_string()));
    let scale = startup.scale.map(|scale| ("SLINT_SCALE_FACTOR", scale.get().to_string()));
    let framebuffer = framebuffer::choice();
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
    Ok((claim, devices::TypedAhead))
}

/// Gives `view` the screen's light, and feeds systemd's watchdog until the result is dropped.
pub fn attend(view: &View) -> Timer {
    let mut screen = ScreenLight::find(Path::new("/sys/class"));
    view.light_through(move |light| screen.set(light));

    // A timer runs on the thread that draws, so it stops if that hangs.
    let watchdog = Timer::default();
    if let Some(patience) = sd_notify::watchdog_enabled() {
        let feed = || _ = sd_notify::notify(&[NotifyState::Watchdog]);
        watchdog.start(TimerMode::Repeated, patience / 3, feed);
    }
    watchdog
}

/// The toolkit's errors run to a line for every device that it tried.
pub fn explain(error: PlatformError) -> String {
    let report = error.to_string();
    if upstream::panel::is_only_about_framebuffer(&report) && framebuffer::was_our_choice() {
        complain(format_args!("trying DRM: {}", report.lines().nth(1).unwrap_or(&report)));
        return framebuffer::relaunch_without();
    }
    if upstream::panel::is_screen_in_use(&report) {
        return IN_USE.into();
    }
    let advice = "no usable screen: check the display's cable, driver and mode";
    match upstream::panel::drm_cause(&report) {
        // Only the last device's error is kept, and that may be a GPU's, which never has a screen.
        Some(cause) if upstream::panel::is_about_no_screen(cause) => advice.into(),
        Some(cause) => format!("{advice} ({cause})"),
        None => format!("can't run on this screen: {}", report.replace('\n', " ")),
    }
}
