//! Lets a gamepad or an arcade stick stand in for the arrow keys and Enter, on Linux.
//!
//! Neither libinput nor winit reports these devices, so a thread reads them itself. It sleeps until
//! one is used or plugged in.

mod pad;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use input_linux::{AbsoluteAxis, EvdevHandle, sys};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags, inotify};
use slint::ComponentHandle;
use slint::platform::WindowEvent;

use super::open_view;
use crate::console::complain;
use pad::Pad;

const DEVICES: &str = "/dev/input";
const CLASS: &str = "/sys/class/input";

pub fn listen() {
    let serve = || serve().inspect_err(|error| complain(format_args!("no gamepads: {error}")));
    if Path::new(DEVICES).exists() {
        _ = thread::Builder::new().name("gamepads".into()).spawn(serve);
    }
}

fn serve() -> io::Result<()> {
    // udev lets this user open a new device a moment after it appears, which changes its attributes.
    let mut changes = File::from(inotify::init(inotify::CreateFlags::CLOEXEC)?);
    inotify::add_watch(
        &changes,
        DEVICES,
        inotify::WatchFlags::CREATE | inotify::WatchFlags::ATTRIB,
    )?;
    let mut pads = BTreeMap::new();
    open_new(&mut pads);
    loop {
        let next_repeat = pads.values().filter_map(|(_, pad)| pad.next_repeat()).min();
        let wait = next_repeat.map(|time| time.saturating_duration_since(Instant::now()));
        let files =
            [changes.as_fd()].into_iter().chain(pads.values().map(|it| it.0.as_inner().as_fd()));
        let mut files = Vec::from_iter(files.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)));
        let wait = wait.and_then(|wait| Timespec::try_from(wait).ok());
        rustix::io::retry_on_intr(|| poll(&mut files, wait.as_ref()))?;
        let has_changed = !files[0].revents().is_empty();

        pads.retain(|_, (device, pad)| read(device, pad));
        if has_changed {
            _ = changes.read(&mut [0; 4096])?;
            open_new(&mut pads);
        }
    }
}

/// Passes on whatever has happened to a pad. Returns false once it has been unplugged.
fn read(device: &EvdevHandle<File>, pad: &mut Pad) -> bool {
    let now = Instant::now();
    let is_there = loop {
        match device.read_input_event() {
            Ok(event) => pad.take(event.kind as u16, event.code, event.value, now),
            Err(error) => break error.kind() == io::ErrorKind::WouldBlock,
        }
    };
    if is_there {
        pad.repeat(now)
    } else {
        pad.let_go()
    }
    pad.take_keys().into_iter().for_each(send);
    is_there
}

fn send(key: WindowEvent) {
    // This fails only when the game is already closing.
    _ = slint::invoke_from_event_loop(move || {
        if let Some(view) = open_view::get() {
            view.set_key_position(None);
            view.ui().window().dispatch_event(key);
        }
    });
}

fn open_new(pads: &mut BTreeMap<PathBuf, (EvdevHandle<File>, Pad)>) {
    for name in connected() {
        let path = Path::new(DEVICES).join(name);
        if !pads.contains_key(&path) {
            pads.extend(open(&path).map(|opened| (path, opened)));
        }
    }
}

fn open(path: &Path) -> Option<(EvdevHandle<File>, Pad)> {
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let device = EvdevHandle::new(File::from(rustix::fs::open(path, flags, Mode::empty()).ok()?));
    let range = |axis| device.absolute_info(axis).map_or((0, 0), |it| (it.minimum, it.maximum));
    let pad = Pad::new([AbsoluteAxis::X, AbsoluteAxis::Y].map(range));
    Some((device, pad))
}

/// The names of the pads in `/dev/input`. A device that has Enter or a mouse's button is left to
/// the code for keyboards and pointers.
pub fn connected() -> impl Iterator<Item = std::ffi::OsString> {
    let entries = fs::read_dir(CLASS).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name()).filter(|name| {
        let keys = Keys::of(&Path::new(CLASS).join(name));
        let is_pad = (sys::BTN_JOYSTICK..sys::BTN_DIGI).any(|code| keys.has(code));
        name.as_encoded_bytes().starts_with(b"event")
            && is_pad
            && !keys.has_enter()
            && !keys.has(sys::BTN_LEFT)
    })
}

/// The keys and buttons that a device has. The kernel lists them as a bit mask in hexadecimal
/// words, most significant first.
pub struct Keys(String);

impl Keys {
    /// `device` is an event device's folder in sysfs.
    pub fn of(device: &Path) -> Self {
        Self(fs::read_to_string(device.join("device/capabilities/key")).unwrap_or_default())
    }

    pub fn has_enter(&self) -> bool {
        self.has(sys::KEY_ENTER) || self.has(sys::KEY_KPENTER)
    }

    fn has(&self, code: i32) -> bool {
        let code = code.unsigned_abs();
        let word = self.0.split_whitespace().nth_back((code / usize::BITS) as usize);
        let bits = word.and_then(|word| usize::from_str_radix(word, 16).ok());
        bits.is_some_and(|bits| bits >> (code % usize::BITS) & 1 == 1)
    }
}
