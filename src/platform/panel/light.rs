//! Dims and turns off the screen through sysfs. `ui/` darkens the picture as well, so if a file
//! can't be written, the only cost is wasted power.

use std::fs;
use std::path::{Path, PathBuf};

use crate::view::Light;

/// The kernel's values for a screen that is on, and for one that is powered down.
const ON: &str = "0";
const OFF: &str = "4";
/// Dimming divides the usual brightness by this.
const DIMMING: u32 = 3;

pub struct ScreenLight {
    /// Each backlight's sysfs folder, and its usual brightness.
    backlights: Vec<(PathBuf, u32)>,
    blank: PathBuf,
}

impl ScreenLight {
    /// Finds the backlights under `classes`, normally `/sys/class`, and turns them on. A game that
    /// was killed while the screen was dark may have left them off.
    pub fn turn_on(classes: &Path) -> Self {
        let folders = fs::read_dir(classes.join("backlight")).into_iter().flatten().flatten();
        let with_brightness = |folder: PathBuf| {
            let read = |name| fs::read_to_string(folder.join(name)).ok()?.trim().parse().ok();
            let usual = read("brightness").filter(|&now| now > 0).or(read("max_brightness"))?;
            Some((folder, usual))
        };
        let backlights = folders.map(|entry| entry.path()).filter_map(with_brightness).collect();
        let screen = Self { backlights, blank: classes.join("graphics/fb0/blank") };
        screen.set(Light::Full);
        screen
    }

    pub fn set(&self, light: Light) {
        let power = if light == Light::Off { OFF } else { ON };
        for &(ref folder, usual) in &self.backlights {
            let brightness = match light {
                Light::Full => usual,
                Light::Dim => usual.div_ceil(DIMMING),
                Light::Off => 0,
            };
            _ = fs::write(folder.join("brightness"), brightness.to_string());
            _ = fs::write(folder.join("bl_power"), power);
        }
        // Blank the screen only if there is no backlight, because blanking also cuts the power of
        // some touch controllers.
        if self.backlights.is_empty() {
            _ = fs::write(&self.blank, power);
        }
    }
}

impl Drop for ScreenLight {
    fn drop(&mut self) {
        self.set(Light::Full);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classes(files: &[(&str, &str)]) -> tempfile::TempDir {
        let classes = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = classes.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        classes
    }

    const BLANK: &str = "graphics/fb0/blank";

    #[test]
    fn a_backlight_dims_goes_out_and_is_left_as_it_was_found() {
        let (brightness, power) = ("backlight/lcd/brightness", "backlight/lcd/bl_power");
        let classes = classes(&[(brightness, "200\n"), (power, "0"), (BLANK, "")]);
        let files = || {
            [brightness, power, BLANK]
                .map(|name| fs::read_to_string(classes.path().join(name)).unwrap())
        };
        let light = ScreenLight::turn_on(classes.path());
        light.set(Light::Dim);
        assert_eq!(files(), ["67", "0", ""]);
        light.set(Light::Off);
        assert_eq!(files(), ["0", "4", ""]);
        drop(light);
        assert_eq!(files(), ["200", "0", ""]);
    }

    #[test]
    fn a_backlight_that_was_left_dark_starts_lit() {
        let files =
            ["brightness", "bl_power", "max_brightness"].map(|it| format!("backlight/lcd/{it}"));
        let classes = classes(&[(&files[0], "0\n"), (&files[1], "4\n"), (&files[2], "255")]);
        let _light = ScreenLight::turn_on(classes.path());
        let now = files.map(|name| fs::read_to_string(classes.path().join(name)).unwrap());
        assert_eq!(now, ["255", "0", "255"]);
    }

    #[test]
    fn a_screen_with_no_backlight_is_blanked() {
        let classes = classes(&[(BLANK, "")]);
        let light = ScreenLight::turn_on(classes.path());
        for (wanted, written) in [(Light::Dim, "0"), (Light::Off, "4"), (Light::Full, "0")] {
            light.set(wanted);
            assert_eq!(fs::read_to_string(classes.path().join(BLANK)).unwrap(), written);
        }
    }
}
