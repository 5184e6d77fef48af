//! Builds the host for a desktop or a panel: a search thread, file storage, a timer and a speaker.

use std::fmt::Display;
use std::path::Path;
use std::rc::Rc;
use std::{env, io};

use slint::{ComponentHandle, PlatformError};

use super::Options;
use super::alarm::Alarm;
use super::worker::Worker;
use crate::app::{App, Host};
use crate::console::{alert, complain};
use crate::session::Session;
use crate::sound::Listener;
use crate::store::{Keeping, Offered, Store};
use crate::view::{self, View, ui};

/// Names a file in which a kiosk lists the mistakes in its settings, for the card image to pass on.
const FAULTS_FILE: &str = "TIC_TAC_TOE_FAULTS";

/// Makes the window on the backend that has been selected. `wake` is called from other threads,
/// and must arrange for [`View::poll_host`] to be called on this one.
///
/// Also returns a function that waits for the last save. Call it on an exit that will not drop the
/// view.
pub fn open<Wake: Fn() + Clone + Send + 'static, Ear: Listener + 'static>(
    options: &Options,
    listener: Ear,
    wake: Wake,
) -> Result<(Rc<View>, impl Fn() + Clone + Send + Sync + use<Wake, Ear>), PlatformError> {
    view::fonts::prefer_built_in();
    let ui = ui::AppWindow::new()?;
    let no_thread = |error: io::Error| format!("can't start a thread: {error}");
    let keeping = match options.kiosk {
        false => Keeping::Everything,
        true if options.startup.keeps_match_in_memory => Keeping::Nothing,
        true => Keeping::NoNames,
    };
    let presets = options.files.presets.clone();
    let offered = Offered { presets, ..view::offered(&ui, options.kiosk) };
    let (mut store, records, mut settings) =
        Store::open(&options.files, keeping, &offered, wake.clone()).map_err(no_thread)?;
    if options.kiosk && options.startup.counts_use() {
        store.count_use(&options.files);
    }
    if let Some(path) = env::var_os(FAULTS_FILE) {
        options.files.list_mistakes(&offered, Path::new(&path)).unwrap_or_else(complain);
    }
    settings.language = options.language.map(str::to_owned).or(settings.language);
    let session = Session::new(records, settings, options.seed);

    let (finish, mut alarm) = (store.finisher(), Alarm::default());
    alarm.fake_time.clone_from(&options.fake_time);
    let to_wake = alarm.view.clone();
    let host = Host {
        thinking: Box::new(Worker::spawn(options.search_budget, wake).map_err(no_thread)?),
        storage: Box::new(store),
        clock: Box::new(alarm),
        listener: Box::new(listener),
        log: if options.kiosk { |line: &dyn Display| complain(line) } else { |line| alert(line) },
        thinking_time: options.thinking_time,
    };
    let app = App::new(if options.kiosk { session.into_kiosk() } else { session }, host);
    let view = View::new(ui, app, options.startup.idle);
    let save_path = options.files.save_path().map(|path| path.display().to_string());
    view.ui().global::<ui::SettingsAdapter>().set_save_path(save_path.unwrap_or_default().into());
    to_wake.get_or_init(|| Rc::downgrade(&view));
    Ok((view, finish))
}
