//! The exits that the game doesn't choose: a library's panic, or its call to `exit`.

use std::cell::Cell;
use std::{panic, process, thread};

use crate::console::alert;
use crate::upstream;

/// Turns the toolkit's panics over a font, a library or a monitor into one plain line and status 1.
pub fn explain_panics() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let cause = if upstream::is_about_no_font(panic) {
            Some("fontconfig has no font: install one, such as DejaVu Sans".to_owned())
        } else if upstream::is_about_no_refresh_rate(panic) {
            Some("the monitor reports a refresh rate of 0 Hz: give it another".to_owned())
        } else {
            panic.payload_as_str().and_then(missing_library)
        };
        if let Some(cause) = cause {
            alert(cause);
            process::exit(1);
        }
        // With no console, the game would vanish without a word.
        if cfg!(windows) { alert(panic) } else { report_bug(panic) }
    }));
}

/// The cause, if `report` is about a system library that could not be loaded.
pub fn missing_library(report: &str) -> Option<String> {
    let library = upstream::library_named_in(report)?;
    Some(format!("the system library {library} is missing: install it"))
}

/// Has this thread call `finish` even if it leaves without unwinding. When the X server goes away,
/// Xlib calls `exit` or the window library panics, whichever notices first.
pub fn finish_on_any_exit(finish: impl Fn() + Clone + Send + Sync + 'static) {
    struct OnDrop(Box<dyn Fn()>);

    impl Drop for OnDrop {
        fn drop(&mut self) {
            self.0();
        }
    }

    thread_local! {
        /// The C library's `exit` drops the thread-local values of the thread that calls it.
        #[allow(clippy::missing_const_for_thread_local, reason = "a false alarm on Windows")]
        static AT_EXIT: Cell<Option<OnDrop>> = const { Cell::new(None) };
    }
    AT_EXIT.set(Some(OnDrop(Box::new(finish.clone()))));

    let (this_thread, report) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        // The thread that saves must not wait for itself.
        if thread::current().id() == this_thread {
            finish();
        }
        report(panic);
    }));
}
