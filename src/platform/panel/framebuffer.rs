//! Chooses between Slint's two ways to draw on a panel.
//!
//! On a framebuffer Slint repaints only what changed. On DRM it repaints every frame in full, but
//! the kernel keeps other programs off the screen. So the framebuffer is best if nothing else uses
//! it.

use std::fs::{self, File, TryLockError};
use std::os::fd::{AsFd, BorrowedFd};
use std::{env, io};

use drm::Device;

use super::devices;
use crate::platform::environment::relaunch;

/// The first framebuffer that Slint tries.
const FRAMEBUFFER: &str = "/dev/fb0";

/// `USE_FRAMEBUFFER` makes Slint use the framebuffer. The game sets `USE_DRM` for its own relaunch,
/// once Slint has refused the framebuffer.
const USE_FRAMEBUFFER: &str = "SLINT_BACKEND_LINUXFB";
const USE_DRM: &str = "TIC_TAC_TOE_DRM";
/// The value that the game gives `USE_FRAMEBUFFER`. Slint accepts any value. This one distinguishes
/// the game's own choice from the user's, which the game never overrides.
const AUTOMATIC: &str = "auto";

/// The variable that makes Slint use the framebuffer, if that is best and it is not already set.
pub fn choice() -> Option<(&'static str, String)> {
    (env::var_os(USE_FRAMEBUFFER).is_none() && is_best())
        .then(|| (USE_FRAMEBUFFER, AUTOMATIC.to_owned()))
}

pub fn was_our_choice() -> bool {
    env::var_os(USE_FRAMEBUFFER).is_some_and(|value| value == AUTOMATIC)
}

/// Relaunches on DRM. Only Slint can tell that it doesn't support a framebuffer's pixel format, and
/// it then fails instead of falling back.
pub fn relaunch_without() -> String {
    relaunch(|command| command.env_remove(USE_FRAMEBUFFER).env(USE_DRM, "1"))
}

fn is_best() -> bool {
    !is_drm_asked_for()
        && has_usable_depth()
        && devices::open(FRAMEBUFFER).is_ok()
        && !console_draws_on_it()
        && !is_hidden_by_another_program()
        && shows_first_page()
}

/// A lock on the framebuffer. Without it, two copies of the game could draw there at once.
pub struct Claim(Option<File>);

impl Claim {
    /// Takes the lock, or returns `None` if another copy of the game holds it.
    pub fn take() -> Option<Self> {
        let file = devices::open(FRAMEBUFFER).ok().filter(|_| !is_drm_asked_for());
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self(file)),
        }
    }
}

impl Drop for Claim {
    /// Clears the screen if no console will redraw it, or the last frame would look like a frozen
    /// game.
    fn drop(&mut self) {
        if let Some(file) = self.0.as_mut().filter(|_| !console_draws_on_it()) {
            // Write zeros until the write fails, which it does at the end of the framebuffer.
            let _ = io::copy(&mut io::repeat(0), file);
        }
    }
}

fn is_drm_asked_for() -> bool {
    ["SLINT_DRM_OUTPUT", "SLINT_DRM_MODE", USE_DRM]
        .into_iter()
        .any(|name| env::var_os(name).is_some())
}

fn has_usable_depth() -> bool {
    let bits = fs::read_to_string("/sys/class/graphics/fb0/bits_per_pixel").unwrap_or_default();
    matches!(bits.trim(), "16" | "32")
}

/// Whether the framebuffer's first page is in view, after trying to pan to it. Slint draws on the
/// first page, and a splash screen may have left another showing. The packaged `console take`
/// script also pans back.
fn shows_first_page() -> bool {
    const PAN: &str = "/sys/class/graphics/fb0/pan";
    let is_panned = fs::read_to_string(PAN).is_ok_and(|offsets| offsets.trim() != "0,0");
    !is_panned || fs::write(PAN, "0,0").is_ok()
}

/// Whether the text console is bound to the framebuffer. The packaged `console take` script unbinds
/// it.
fn console_draws_on_it() -> bool {
    let mut drivers = fs::read_dir("/sys/class/vtconsole").into_iter().flatten().flatten();
    drivers.any(|driver| {
        let read = |name| fs::read_to_string(driver.path().join(name)).unwrap_or_default();
        read("name").contains("frame buffer") && read("bind").trim() == "1"
    })
}

/// Whether another program, such as a display server or a splash screen, is a card's DRM master. A
/// card can have only one master.
pub fn is_hidden_by_another_program() -> bool {
    let mut cards = devices::cards().into_iter().filter_map(|card| devices::open(card).ok());
    cards.any(|card| Card(card).has_another_master())
}

struct Card(File);

impl Card {
    /// Whoever opens a card that has no master becomes its master, and only a master may
    /// authenticate a token. A refusal therefore means that another program is the master. Asking
    /// to become master would not work as a test, because older kernels let only root ask.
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
