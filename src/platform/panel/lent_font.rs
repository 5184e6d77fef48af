//! Lends fontconfig a copy of the built-in font while Slint starts.
//!
//! Slint's font loader panics on a system that has fontconfig but no fonts, and offers no way to
//! check first. Remove this module when the panel's `fonts` check passes without it.

use std::path::PathBuf;
use std::{env, fs, io, process};

use crate::view::fonts;

const VARIABLE: &str = "FONTCONFIG_FILE";
const CONFIG: &str = "lent.conf";

/// The temporary folder that holds the font and its configuration. It is removed on drop.
pub struct LentFont(PathBuf);

impl LentFont {
    /// Returns `None` if the user has set their own `FONTCONFIG_FILE`, or no folder is writable.
    pub fn lend() -> Option<Self> {
        if env::var_os(VARIABLE).is_some_and(|file| !PathBuf::from(file).ends_with(CONFIG)) {
            return None;
        }
        // These folders tend to be writable even on a read-only root. The name uses the process id,
        // which a relaunch keeps.
        let parents = [env::temp_dir(), "/dev/shm".into(), "/run".into()].into_iter();
        let name = format!("tic-tac-toe-font-{}", process::id());
        parents.map(|parent| Self(parent.join(&name))).find(|font| font.write().is_ok())
    }

    pub fn variable(&self) -> (&'static str, String) {
        (VARIABLE, self.0.join(CONFIG).display().to_string())
    }

    fn write(&self) -> io::Result<()> {
        _ = fs::remove_dir_all(&self.0);
        fs::create_dir(&self.0)?;
        fs::write(self.0.join("font.ttf"), fonts::BUILT_IN)?;
        let path = self.0.display().to_string().replace('&', "&amp;").replace('<', "&lt;");
        let ours = format!("<dir>{path}</dir><cachedir>{path}</cachedir>");
        let systems = r#"<include ignore_missing="yes">fonts.conf</include>"#;
        fs::write(self.0.join(CONFIG), format!("<fontconfig>{ours}{systems}</fontconfig>"))
    }
}

impl Drop for LentFont {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
