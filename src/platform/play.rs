//! Runs the game as a program, on a desktop or a panel.

use std::rc::Rc;

use slint::{CloseRequestResponse, ComponentHandle};

use super::Options;
#[cfg(not(on_panel))]
use super::desktop::Screen;
use super::environment::relaunch_with;
#[cfg(on_panel)]
use super::panel::{self, screen::Screen};
#[cfg(unix)]
use super::signals;
use super::{exits, open, open_view};
use crate::console::complain;
use crate::sound::Speaker;
use crate::view::View;

/// Runs the game until it is quit. The error is one line for a person to read.
///
/// `prepare` is called before the window is shown. Its result is kept alive until the game ends.
pub fn play<T>(options: &Options, prepare: impl FnOnce(&Rc<View>) -> T) -> Result<(), String> {
    exits::explain_panics();
    #[cfg(unix)]
    signals::survive_file_size_limit();
    let zone = options.startup.time_zone.as_ref().filter(|_| options.kiosk);
    relaunch_with(zone.map(|zone| ("TZ", zone.0.clone())))?;
    let screen = Screen::take(options)?;
    let speaker = Speaker::default();
    let (view, finish) = open(options, speaker, open_view::wake).map_err(Screen::why_not_opened)?;
    open_view::set(&view);
    #[cfg(not(on_panel))]
    {
        super::desktop::transfer::bind(&view);
        let sockets = super::desktop::sockets::WebSockets::new(open_view::wake);
        let reach = crate::session::Reach::Anywhere(crate::design::facts().web_address.clone());
        super::online::connect(&view, sockets, reach);
    }
    #[cfg(on_panel)]
    let _watchdog = panel::screen::attach(&view, options);
    // A gamepad is heard whichever window has the focus, so only a game that has the screen to
    // itself listens to one.
    #[cfg(target_os = "linux")]
    if options.kiosk || cfg!(on_panel) {
        super::gamepads::listen();
    }
    exits::finish_on_any_exit(finish);
    #[cfg(unix)]
    signals::quit_on_request();

    if options.kiosk {
        complain(concat!("starting version ", env!("FULL_VERSION")));
        view.ui().window().set_fullscreen(true);
        view.ui().window().on_close_requested(|| CloseRequestResponse::KeepWindowShown);
    }
    let _prepared = prepare(&view);
    view.ui().run().map_err(|error| screen.why_stopped(error))
}
