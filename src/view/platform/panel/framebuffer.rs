//! Chooses between Slint's two ways to draw on a panel.
//!
//! On a framebuffer it repaints only what changed. On DRM it repaints each frame whole, but the
//! kernel keeps everything else off the screen. So the framebuffer is best when it is ours alone.

use std::fs::{self, File, TryLockError};
use std::os::fd::{AsFd, BorrowedFd};
use std::{env, io};

use drm::Device;

use super::devices;

/// The first that Slint tries.
const FRAMEBUFFER: &str = "/dev/fb0";

pub fn is_best() -> bool {
    !is_drm_asked_for()
        && has_usable_depth()
        && devices::open(FRAMEBUFFER).is_ok()
        && !console_draws_on_it()
        && !is_hidden_by_another_program()
}

/// The right to draw on the framebuffer. The kernel would let two copies of the game do so at once.
pub struct Claim(Option<File>);

impl Claim {
    /// `None` if another copy has it.
    pub fn take() -> Option<Self> {
        let file = devices::open(FRAMEBUFFER).ok().filter(|_| !is_drm_asked_for());
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self(file)),
        }
    }
}

impl Drop for Claim {
    /// With no console to replace it, the last frame would stay and look like a frozen game.
    fn drop(&mut self) {
        if let Some(file) = self.0.as_mut().filter(|_| !console_draws_on_it()) {
            // The write fails at the end of the screen.
            let _ = io::copy(&mut io::repeat(0), file);
        }
    }
}

fn is_drm_asked_for() -> bool {
    ["SLINT_DRM_OUTPUT", "SLINT_DRM_MODE"].into_iter().any(|name| env::var_os(name).is_some())
}

fn has_usable_depth() -> bool {
    let bits = fs::read_to_string("/sys/class/graphics/fb0/bits_per_pixel").unwrap_or_default();
    matches!(bits.trim(), "16" | "32")
}

/// The packaged `console take` detaches it.
fn console_draws_on_it() -> bool {
    let mut drivers = fs::read_dir("/sys/class/vtconsole").into_iter().flatten().flatten();
    drivers.any(|driver| {
        let read = |name| fs::read_to_string(driver.path().join(name)).unwrap_or_default();
        read("name").contains("frame buffer") && read("bind").trim() == "1"
    })
}

/// A display server or a splash screen is the master of its card, and there can be only one.
fn is_hidden_by_another_program() -> bool {
    let mut cards = devices::cards().into_iter().filter_map(|card| devices::open(card).ok());
    cards.any(|card| Card(card).acquire_master_lock().is_err())
}

struct Card(File);

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl Device for Card {}
