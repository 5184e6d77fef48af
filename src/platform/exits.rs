//! Handles exits that a library forces on the game, by panicking or by calling `exit`.

use std::cell::Cell;
use std::{panic, process, thread};

use crate::console::alert;

/// Panics in Slint's dependencies that a misconfigured system can cause, with the message to show
/// for each. Only their source file identifies them. A test fails when an upgrade moves or fixes
/// one.
const KNOWN_PANICS: [(&str, &str); 2] = [
    ("fontconfig.rs", "fontconfig has no font: install one, such as DejaVu Sans"),
    ("frame_throttle.rs", "the monitor reports a refresh rate of 0 Hz: give it another"),
];

/// Turns the toolkit's panics over a font, a library or a monitor into one plain line and status 1.
pub fn explain_panics() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let source = panic.location().map_or("", |at| at.file());
        let known = KNOWN_PANICS.into_iter().find(|(file, _)| source.ends_with(file));
        let cause = (known.map(|(_, cause)| cause.to_owned()))
            .or_else(|| panic.payload_as_str().and_then(missing_library));
        if let Some(cause) = cause {
            alert(cause);
            process::exit(1);
        }
        // On Windows there is no console, so without a message box the game would vanish silently.
        if cfg!(windows) { alert(panic) } else { report_bug(panic) }
    }));
}

/// A "library is missing" message, if `report` names a shared library's file.
pub fn missing_library(report: &str) -> Option<String> {
    let mut words = report.split(|c: char| !c.is_ascii_alphanumeric() && !".-_".contains(c));
    let library = words.find(|word| word.starts_with("lib") && word.contains(".so"))?;
    Some(format!("the system library {} is missing: install it", library.trim_end_matches('.')))
}

/// Makes this thread call `finish` even if it exits without unwinding. That happens when the X
/// server goes away: Xlib calls `exit` or winit panics, whichever notices first.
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
        // `finish` waits for the saving thread, so calling it there would deadlock.
        if thread::current().id() == this_thread {
            finish();
        }
        report(panic);
    }));
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;
    use std::path::Path;
    use std::process::Command;

    /// Triggering these panics takes a broken system, so this test reads the dependencies' sources.
    #[test]
    fn the_known_panics_are_still_where_they_are_looked_for() {
        let host = Command::new("rustc").args(["--print", "host-tuple"]).output().unwrap().stdout;
        let host = str::from_utf8(&host).unwrap().trim();
        let options = ["metadata", "--locked", "--format-version=1", "--filter-platform", host];
        let output = Command::new(env!("CARGO")).args(options).output().unwrap();
        let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let packages = metadata["packages"].as_array().unwrap();
        let sources = [
            ("fontique", "src/backend", "font_sort(&pattern, true).unwrap()"),
            ("i-slint-backend-winit", ".", "/ refresh_interval_millihertz"),
        ];
        for ((file, _), (name, folder, words)) in super::KNOWN_PANICS.into_iter().zip(sources) {
            let package = packages.iter().find(|package| package["name"] == name).expect(name);
            let manifest = Path::new(package["manifest_path"].as_str().unwrap());
            let source = fs::read_to_string(manifest.with_file_name(folder).join(file)).unwrap();
            assert!(source.contains(words), "{name}'s {file} no longer has {words:?}");
        }
    }
}
