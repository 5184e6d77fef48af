//! Lends fontconfig a copy of the built-in font while Slint starts.
//!
//! Slint's font loader panics on an image that has fontconfig and no font, and offers no way to ask
//! first. This can go when the panel's check `fonts` passes without it.

use std::path::PathBuf;
use std::{env, fs, io, process};

use crate::view::fonts;

const VARIABLE: &str = "FONTCONFIG_FILE";
const CONFIG: &str = "lent.conf";

/// A folder, which is removed when this is dropped.
pub struct LentFont(PathBuf);

impl LentFont {
    /// `None` if fontconfig has been given a file of somebody's own, or nothing is writable.
    pub fn lend() -> Option<Self> {
        if env::var_os(VARIABLE).is_some_and(|file| !PathBuf::from(file).ends_with(CONFIG)) {
            return None;
        }
        // These tend to be writable under a read-only root. A relaunch keeps the process's id.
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
