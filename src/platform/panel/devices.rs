//! Checks the screen and the input devices before Slint opens them, and grabs a kiosk's input.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::fd::RawFd;
use std::path::{Path, PathBuf};

use input_linux::EvdevHandle;
use rustix::termios::{self, QueueSelector};

use crate::console::complain;
use crate::platform::gamepads::{self, Keys};

/// The udev properties that mark a pointing device.
const POINTERS: [&str; 3] = ["ID_INPUT_TOUCHSCREEN", "ID_INPUT_TOUCHPAD", "ID_INPUT_MOUSE"];

/// A guard that discards the console's pending input when dropped. The console receives key presses
/// too, so what was typed in the game would otherwise reach the shell that started it.
pub struct TypedAhead;

impl Drop for TypedAhead {
    fn drop(&mut self) {
        // Flush only in the foreground. The kernel would stop a background process for doing so.
        if termios::tcgetpgrp(io::stdin()) == Ok(rustix::process::getpgrp()) {
            _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
        }
    }
}

pub fn check_screen() -> Result<(), String> {
    let screens = [cards(), nodes("/dev", "fb")].concat();
    if screens.is_empty() {
        return Err("no screen: load the display's driver, so that there is a /dev/dri/card0 \
                    or a /dev/fb0"
            .into());
    }
    check_access(&screens, "video")
}

/// Checks that the input devices can be used. Having none is only a warning, because a device that
/// is plugged in later will work.
pub fn check_input(is_kiosk: bool) -> Result<(), String> {
    let devices = input_devices().map_err(|error| {
        format!("can't watch for input devices: allow netlink sockets and /sys ({error})")
    })?;
    let playable = devices.iter().filter(|device| is_playable(device));
    let playable: Vec<_> =
        playable.filter_map(|device| device.devnode().map(Path::to_owned)).collect();
    check_access(&playable, "input")?;
    if let Some(keyboard) = devices.iter().find(|device| is_kiosk && escapes_the_grab(device)) {
        return Err(format!(
            "can't take the keyboard {}, so its keys would reach the console: check that udev is \
             running, and that this user is in the group \"input\"",
            keyboard.sysname().display()
        ));
    }
    if playable.is_empty() && gamepads::connected().next().is_none() {
        complain(
            "no input device: connect a touchscreen or a keyboard, and check that udev is running",
        );
    }
    Ok(())
}

/// Takes exclusive use of the input devices that the game has open. A kiosk's keys then reach no
/// console or hidden login, and SysRq and the power key do nothing.
///
/// The grab must be made on libinput's own file descriptors. Slint doesn't expose those, so they
/// are found through `/proc/self/fd`.
pub fn grab_input() {
    for file in fs::read_dir("/proc/self/fd").into_iter().flatten().flatten() {
        let is_input = fs::read_link(file.path()).is_ok_and(|to| to.starts_with("/dev/input"));
        let number = file.file_name().to_string_lossy().parse::<RawFd>();
        if let (true, Ok(number)) = (is_input, number) {
            // This fails if the device is grabbed already, or has gone.
            _ = EvdevHandle::new(number).grab(true);
        }
    }
}

fn input_devices() -> io::Result<Vec<udev::Device>> {
    // Check that a udev monitor can be opened. libinput needs one, and Slint panics if that fails.
    udev::MonitorBuilder::new()?.listen()?;
    let mut search = udev::Enumerator::new()?;
    search.match_subsystem("input")?;
    search.match_sysname("event*")?;
    Ok(search.scan_devices()?.collect())
}

/// Whether the game can be played with `device`: a pointing device, or any keypad that has Enter. A
/// lone power button doesn't count.
fn is_playable(device: &udev::Device) -> bool {
    let is = |kind: &&str| device.property_value(kind).is_some();
    POINTERS.iter().any(is) || (is(&"ID_INPUT_KEY") && has_enter(device))
}

/// Whether `device` is a keyboard that the game can't grab. libinput opens only the devices that
/// udev has tagged and that this user may open.
fn escapes_the_grab(device: &udev::Device) -> bool {
    let can_open = || device.devnode().is_some_and(|node| open(node).is_ok());
    has_enter(device) && !(is_playable(device) && can_open())
}

fn has_enter(device: &udev::Device) -> bool {
    Keys::of(device.syspath()).has_enter()
}

/// Fails if this user is denied permission to open every one of `devices`.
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
