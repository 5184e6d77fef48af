//! Looks at the screen and the input devices before Slint does, to say what to do about them.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::complain::complain;

/// What udev calls the devices that one can play with. A lone power button is not among them.
const PLAYABLE: [&str; 4] =
    ["ID_INPUT_TOUCHSCREEN", "ID_INPUT_TOUCHPAD", "ID_INPUT_MOUSE", "ID_INPUT_KEYBOARD"];

pub fn check_screen() -> Result<(), String> {
    let screens = [cards(), nodes("/dev", "fb")].concat();
    if screens.is_empty() {
        return Err("no screen: load the display's driver, so that there is a /dev/dri/card0 \
                    or a /dev/fb0"
            .into());
    }
    check_access(&screens, "video")
}

/// Having no device is only a warning, because one that is plugged in later will work.
pub fn check_input() -> Result<(), String> {
    let playable = playable_devices().map_err(|error| {
        format!("can't watch for input devices: allow netlink sockets and /sys ({error})")
    })?;
    if playable.is_empty() {
        complain(
            "no input device: connect a touchscreen or a keyboard, and check that udev is running",
        );
    }
    check_access(&playable, "input")
}

fn playable_devices() -> io::Result<Vec<PathBuf>> {
    // libinput listens in the same way, and Slint panics if it can't.
    udev::MonitorBuilder::new()?.listen()?;
    let mut search = udev::Enumerator::new()?;
    search.match_subsystem("input")?;
    search.match_sysname("event*")?;
    for kind in PLAYABLE {
        search.match_property(kind, "1")?;
    }
    Ok(search.scan_devices()?.filter_map(|device| device.devnode().map(Path::to_owned)).collect())
}

/// Fails if every one of `devices` is forbidden.
fn check_access(devices: &[PathBuf], group: &str) -> Result<(), String> {
    let is_forbidden =
        |device| open(device).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
    match devices.first() {
        Some(first) if devices.iter().all(is_forbidden) => Err(format!(
            "no permission to open {}: add this user to the group \"{group}\"",
            first.display()
        )),
        _ => Ok(()),
    }
}

pub fn open(device: impl AsRef<Path>) -> io::Result<File> {
    File::options().read(true).write(true).open(device)
}

pub fn cards() -> Vec<PathBuf> {
    nodes("/dev/dri", "card")
}

/// The entries of `folder` that are named `stem` and a number.
fn nodes(folder: &str, stem: &str) -> Vec<PathBuf> {
    let is_numbered = |name: &str| name.strip_prefix(stem).is_some_and(|n| n.parse::<u8>().is_ok());
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let matching = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_numbered));
    matching.map(|entry| entry.path()).collect()
}
