//! Chooses between Slint's two ways to draw on a panel.
//!
//! On a framebuffer it repaints only what changed. On DRM it repaints each frame whole, but the
//! kernel keeps everything else off the screen. So the framebuffer is best when it is ours alone.

use std::fs::{self, File, TryLockError};
use std::os::fd::{AsFd, BorrowedFd};
use std::{env, io};

use drm::Device;

use super::devices;
use crate::platform::environment::relaunch;

/// The first that Slint tries.
const FRAMEBUFFER: &str = "/dev/fb0";

/// The first is Slint's. The second is ours, and is set once Slint has refused the framebuffer.
const USE_IT: &str = "SLINT_BACKEND_LINUXFB";
const AVOID_IT: &str = "TIC_TAC_TOE_DRM";
/// Any value will do for Slint. This one tells our choice from a person's, which is kept to.
const OURS: &str = "auto";

/// The variable that has Slint take the framebuffer, if that is best and nobody has set it.
pub fn choice() -> Option<(&'static str, String)> {
    (env::var_os(USE_IT).is_none() && is_best()).then(|| (USE_IT, OURS.to_owned()))
}

pub fn was_our_choice() -> bool {
    env::var_os(USE_IT).is_some_and(|value| value == OURS)
}

/// Only Slint can tell that it has no way to draw a framebuffer's pixels, and it then gives up.
pub fn relaunch_without() -> String {
    relaunch(|command| command.env_remove(USE_IT).env(AVOID_IT, "1"))
}

fn is_best() -> bool {
    !is_drm_asked_for()
        && has_usable_depth()
        && devices::open(FRAMEBUFFER).is_ok()
        && !console_draws_on_it()
        && !is_hidden_by_another_program()
        && shows_first_page()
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
    ["SLINT_DRM_OUTPUT", "SLINT_DRM_MODE", AVOID_IT]
        .into_iter()
        .any(|name| env::var_os(name).is_some())
}

fn has_usable_depth() -> bool {
    let bits = fs::read_to_string("/sys/class/graphics/fb0/bits_per_pixel").unwrap_or_default();
    matches!(bits.trim(), "16" | "32")
}

/// Slint draws on the first page, and a splash screen may have left another in view. The packaged
/// `console take` brings the first back.
fn shows_first_page() -> bool {
    const PAN: &str = "/sys/class/graphics/fb0/pan";
    let is_panned = fs::read_to_string(PAN).is_ok_and(|offsets| offsets.trim() != "0,0");
    !is_panned || fs::write(PAN, "0,0").is_ok()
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
pub fn is_hidden_by_another_program() -> bool {
    let mut cards = devices::cards().into_iter().filter_map(|card| devices::open(card).ok());
    cards.any(|card| Card(card).has_another_master())
}

struct Card(File);

impl Card {
    /// Whoever opens a card that has no master becomes its master, and only a master may approve a
    /// token. Asking to be the master would not do: older kernels let only root ask.
    #[expect(deprecated, reason = "a render node, which it suggests, has no master")]
    fn has_another_master(&self) -> bool {
        let approval = self.generate_auth_token().and_then(|it| self.authenticate_auth_token(it));
        approval.is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
    }
}

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl Device for Card {}
