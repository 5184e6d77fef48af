//! Names what the system lacks, where the toolkit would panic or be obscure about it.

use std::{panic, process};

use crate::complain::complain;

/// Turns the toolkit's panics over a missing font or library into one plain line and status 1.
pub fn explain_panics() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let in_fontconfig =
            panic.location().is_some_and(|at| at.file().ends_with("backend/fontconfig.rs"));
        let cause = if in_fontconfig {
            Some("fontconfig has no font: install one, such as DejaVu Sans".to_owned())
        } else {
            panic.payload_as_str().and_then(library_in)
        };
        let Some(cause) = cause else { return report_bug(panic) };
        complain(cause);
        process::exit(1);
    }));
}

/// The cause, if `report` is about a system library that could not be loaded.
pub fn library_in(report: &str) -> Option<String> {
    let mut words =
        report.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '_'));
    let named = words.find(|word| word.starts_with("lib") && word.contains(".so"));
    let library = named.or(report.contains("wayland library").then_some("libwayland-client.so"))?;
    Some(format!("the system library {} is missing: install it", library.trim_end_matches('.')))
}
