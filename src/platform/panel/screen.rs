//! Takes the screen and the input devices, or says why it can't.

use std::cell::RefCell;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use sd_notify::NotifyState;
use slint::{BackendSelector, PlatformError, Timer, TimerMode};

use super::events::Events;
use super::lent_font::LentFont;
use super::light::ScreenLight;
use super::{devices, framebuffer};
use crate::console::complain;
use crate::options::Rotation;
use crate::platform::Options;
use crate::platform::environment::relaunch_with;
use crate::view::View;

const IN_USE: &str = "the screen is in use: stop the display server, splash screen or other copy \
                      of the game that has it";
/// Names a file that the game keeps writing, for an init script to see that it is alive.
const HEARTBEAT_FILE: &str = "TIC_TAC_TOE_HEARTBEAT";
const HEARTBEAT: Duration = Duration::from_secs(5);

/// The screen is the game's until this is dropped.
pub struct Screen {
    _claim: framebuffer::Claim,
    _typed_ahead: devices::TypedAhead,
    /// Whether another program held a card at startup. That is not an error by itself, since Slint
    /// may use a different card, but it explains a later failure.
    was_in_use: bool,
}

impl Screen {
    pub fn take(options: &Options) -> Result<Self, String> {
        let startup = &options.startup;
        // Override any inherited `SLINT_KMS_ROTATION`, which would rotate the picture but not
        // touches.
        let is_turned =
            startup.rotate != Rotation::None || env::var_os("SLINT_KMS_ROTATION").is_some();
        let font = LentFont::lend();
        let variables = [
            is_turned.then(|| ("SLINT_KMS_ROTATION", startup.rotate.degrees().to_string())),
            startup.scale.map(|scale| ("SLINT_SCALE_FACTOR", scale.get().to_string())),
            framebuffer::choice(),
            font.as_ref().map(LentFont::variable),
        ];
        relaunch_with(variables.into_iter().flatten())?;

        devices::check_screen()?;
        let claim = framebuffer::Claim::take().ok_or(IN_USE)?;
        devices::check_input(options.kiosk)?;
        let was_in_use = framebuffer::is_hidden_by_another_program();
        let events = RefCell::new(Events::new(options));
        BackendSelector::new()
            .backend_name("linuxkms".into())
            .renderer_name("software".into())
            .with_libinput_event_hook(move |event| events.borrow_mut().intercept(event))
            .select()
            .map_err(|error| cannot_run(&error))?;
        Ok(Self { _claim: claim, _typed_ahead: devices::TypedAhead, was_in_use })
    }

    /// Explains why Slint could not open the screen, or relaunches on DRM if the game had chosen
    /// the framebuffer. Slint's error has a heading, then a line for each device that it tried.
    pub fn why_not_opened(error: PlatformError) -> String {
        let report = error.to_string();
        let cause = report.lines().nth(1).unwrap_or(&report);
        if framebuffer::was_our_choice() {
            complain(format_args!("trying DRM: {cause}"));
            return framebuffer::relaunch_without();
        }
        format!("no usable screen: check the display's cable, driver and mode ({cause})")
    }

    pub fn why_stopped(&self, error: PlatformError) -> String {
        if self.was_in_use { IN_USE.into() } else { cannot_run(&error) }
    }
}

fn cannot_run(error: &PlatformError) -> String {
    format!("can't run on this screen: {}", error.to_string().replace('\n', " "))
}

/// Connects `view` to the backlight and grabs a kiosk's input. The returned timer feeds systemd's
/// watchdog, or the heartbeat file, until it is dropped.
pub fn attach(view: &View, options: &Options) -> Timer {
    let screen = ScreenLight::turn_on(Path::new("/sys/class"));
    view.light_through(move |light| screen.set(light));
    if options.kiosk {
        // Wait for the event loop to start, because Slint opens the devices only then.
        Timer::single_shot(Duration::ZERO, devices::grab_input);
    }

    // The timer runs on the UI thread, so the watchdog notices if that thread hangs.
    let watchdog = Timer::default();
    if let Some(patience) = sd_notify::watchdog_enabled() {
        let feed = || _ = sd_notify::notify(&[NotifyState::Watchdog]);
        watchdog.start(TimerMode::Repeated, patience / 3, feed);
    } else if let Some(file) = env::var_os(HEARTBEAT_FILE) {
        watchdog.start(TimerMode::Repeated, HEARTBEAT, move || _ = fs::write(&file, "alive"));
    }
    watchdog
}
