//! Everything that recognises a dependency's error by its words or by its source path.
//!
//! None of these is promised by its crate, so a test below fails when an upgrade changes one.

use std::panic::PanicHookInfo;

/// How deep the TOML parser lets brackets and dotted keys nest.
pub const DEEPEST_TOML: u32 = 80;

const FONTCONFIG_SOURCE: &str = "backend/fontconfig.rs";
const THROTTLE_SOURCE: &str = "frame_throttle.rs";
const NO_WAYLAND_LIBRARY: &str = "wayland library could not be loaded";
#[cfg(any(not(on_panel), test))]
const DISPLAY_REFUSED: &str = "Error initializing winit event loop";
#[cfg(any(not(on_panel), test))]
const DISPLAY_LOST: &str = "Error running winit event loop";

pub fn is_too_deep(error: &toml_edit::TomlError) -> bool {
    error.message().contains("recursion")
}

pub fn missing_key(error: &toml_edit::de::Error) -> Option<&str> {
    error.message().strip_prefix("missing field `")?.strip_suffix('`')
}

/// Whether this is the font loader's panic on a system that has fontconfig and no font.
pub fn is_about_no_font(panic: &PanicHookInfo) -> bool {
    panic.location().is_some_and(|at| at.file().ends_with(FONTCONFIG_SOURCE))
}

/// Whether this is the window's division by the refresh rate of a monitor that reports 0 Hz.
pub fn is_about_no_refresh_rate(panic: &PanicHookInfo) -> bool {
    panic.location().is_some_and(|at| at.file().ends_with(THROTTLE_SOURCE))
}

/// The system library that `report` says could not be loaded.
pub fn library_named_in(report: &str) -> Option<&str> {
    let mut words =
        report.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '_'));
    let named = words.find(|word| word.starts_with("lib") && word.contains(".so"));
    let library =
        named.or(report.contains(NO_WAYLAND_LIBRARY).then_some("libwayland-client.so"))?;
    Some(library.trim_end_matches('.'))
}

#[cfg(not(on_panel))]
pub fn is_display_refused(report: &str) -> bool {
    report.contains(DISPLAY_REFUSED)
}

#[cfg(not(on_panel))]
pub fn is_display_lost(report: &str) -> bool {
    report.contains(DISPLAY_LOST)
}

#[cfg(any(on_panel, test))]
pub mod panel {
    pub(super) const CANNOT_PRESENT: &str = "Error presenting framebuffer";
    pub(super) const DRM_FAILED: &str = "Error using DRM dumb buffers: ";
    pub(super) const FRAMEBUFFER_FAILED: &str = "Could not open any legacy framebuffers";
    pub(super) const NO_SCREEN: &str = "Error reading DRM resource handles";

    pub fn is_screen_in_use(report: &str) -> bool {
        report.contains(CANNOT_PRESENT) && report.contains("Permission denied")
    }

    /// Whether the framebuffer was refused, and DRM was not tried.
    pub fn is_only_about_framebuffer(report: &str) -> bool {
        report.contains(FRAMEBUFFER_FAILED) && !report.contains(DRM_FAILED)
    }

    /// Why DRM could not be used, out of a report that also says why the framebuffer could not.
    pub fn drm_cause(report: &str) -> Option<&str> {
        report.lines().find_map(|line| line.strip_prefix(DRM_FAILED))
    }

    /// Whether a [`drm_cause`] is that the device has no screen at all.
    pub fn is_about_no_screen(cause: &str) -> bool {
        cause.contains(NO_SCREEN)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;
    use std::process::Command;

    use toml_edit::Document;

    use super::*;

    #[test]
    fn the_parser_refuses_deep_nesting_at_its_limit() {
        let is_refused =
            |text: String| Document::parse(text).is_err_and(|error| is_too_deep(&error));
        let brackets = |depth| format!("a = {}{}", "[".repeat(depth), "]".repeat(depth));
        let dots = |depth| format!("{}a = 1", "a.".repeat(depth));
        let limit = DEEPEST_TOML as usize;
        assert_eq!([brackets(limit), brackets(limit + 1)].map(is_refused), [false, true]);
        assert_eq!([dots(limit - 1), dots(limit)].map(is_refused), [false, true]);
    }

    #[test]
    fn a_missing_key_is_named() {
        #[derive(Debug, serde::Deserialize)]
        struct Keys {
            #[serde(rename = "wins")]
            _wins: u32,
        }
        let error = |text| toml_edit::de::from_str::<Keys>(text).unwrap_err();
        assert_eq!(missing_key(&error("")), Some("wins"));
        assert_eq!(missing_key(&error("wins = true")), None);
    }

    #[test]
    fn a_panels_errors_are_told_apart() {
        let report =
            format!("No display.\n{}{}: no\nNor that.", panel::DRM_FAILED, panel::NO_SCREEN);
        assert!(panel::drm_cause(&report).is_some_and(panel::is_about_no_screen));
        assert!(!panel::is_screen_in_use(&report));
        assert!(panel::is_only_about_framebuffer(panel::FRAMEBUFFER_FAILED));
        assert!(!panel::is_only_about_framebuffer(&(report + panel::FRAMEBUFFER_FAILED)));
    }

    /// These errors take a broken system to provoke, so this reads the sources that make them.
    #[cfg(target_os = "linux")]
    #[test]
    fn the_dependencies_still_say_what_is_looked_for() {
        let cargo = |arguments: &[&str]| {
            let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
            assert!(output.status.success(), "{}", output.stderr.escape_ascii());
            String::from_utf8(output.stdout).unwrap()
        };
        let version = cargo(&["-vV"]);
        let host = version.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
        let metadata =
            cargo(&["metadata", "--locked", "--format-version=1", "--filter-platform", host]);
        let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();

        for (name, file, words) in [
            (
                "fontique",
                format!("src/{FONTCONFIG_SOURCE}").as_str(),
                "font_sort(&pattern, true).unwrap()",
            ),
            ("wayland-client", "src/conn.rs", NO_WAYLAND_LIBRARY),
            ("i-slint-backend-winit", THROTTLE_SOURCE, "/ refresh_interval_millihertz"),
            ("i-slint-backend-winit", "lib.rs", DISPLAY_REFUSED),
            ("i-slint-backend-winit", "event_loop.rs", DISPLAY_LOST),
            ("i-slint-backend-linuxkms", "drmoutput.rs", panel::CANNOT_PRESENT),
            ("i-slint-backend-linuxkms", "drmoutput.rs", panel::NO_SCREEN),
            ("i-slint-backend-linuxkms", "display/swdisplay.rs", panel::DRM_FAILED),
            ("i-slint-backend-linuxkms", "display/swdisplay/linuxfb.rs", panel::FRAMEBUFFER_FAILED),
        ] {
            let packages = metadata["packages"].as_array().unwrap();
            let package = packages.iter().find(|package| package["name"] == name).expect(name);
            let path = Path::new(package["manifest_path"].as_str().unwrap()).with_file_name(file);
            assert!(
                fs::read_to_string(path).unwrap().contains(words),
                "{name}/{file} no longer has {words:?}"
            );
        }
    }
}
