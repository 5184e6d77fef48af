//! Starts on an image that has fontconfig and no font, where Slint's font loader panics.
//!
//! Only that panic reveals the case. The game then starts again, with fontconfig pointed at a
//! temporary copy of the built-in font.

use std::path::{Path, PathBuf};
use std::{env, fs, io, panic, process};

use crate::platform::relaunch::relaunch_with;
use crate::upstream;
use crate::view::fonts;

const VARIABLE: &str = "FONTCONFIG_FILE";
const CONFIG: &str = "fonts.conf";

/// Runs `start`, which selects the backend, and then loads the system's fonts.
pub fn survive<E>(start: impl FnOnce() -> Result<(), E>) -> Result<(), E> {
    let config = env::var_os(VARIABLE).map(PathBuf::from);
    let lent = folders().find(|folder| config == Some(folder.join(CONFIG)));
    if lent.is_none() {
        start_again_on_panic();
    }
    let started = start().inspect(|()| drop(slint::fontique_011::shared_collection()));
    if let Some(folder) = lent {
        let _ = fs::remove_dir_all(folder);
    }
    started
}

fn start_again_on_panic() {
    let give_up = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if upstream::is_about_no_font(panic)
            && let Some(folder) = folders().find(|folder| lend_font(folder).is_ok())
        {
            let _ = relaunch_with([(VARIABLE, folder.join(CONFIG).display().to_string())]);
        }
        give_up(panic);
    }));
}

/// Places that tend to be writable under a read-only root. A relaunch keeps the process's id.
fn folders() -> impl Iterator<Item = PathBuf> {
    let parents = [env::temp_dir(), "/dev/shm".into(), "/run".into()].into_iter();
    parents.map(|parent| parent.join(format!("tic-tac-toe-font-{}", process::id())))
}

fn lend_font(folder: &Path) -> io::Result<()> {
    // One may be left from before a power cut.
    let _ = fs::remove_dir_all(folder);
    fs::create_dir(folder)?;
    fs::write(folder.join("font.ttf"), fonts::BUILT_IN)?;
    let path = folder.display().to_string().replace('&', "&amp;").replace('<', "&lt;");
    let config = format!("<fontconfig><dir>{path}</dir><cachedir>{path}</cachedir></fontconfig>");
    fs::write(folder.join(CONFIG), config)
}
