//! `window.toml`: the window's last size and position. It is unimportant, so errors are ignored.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::disk;
use super::folders::Folders;

const NAME: &str = "window.toml";

/// Where a desktop's window stands when it is not maximised.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Placement {
    /// In logical pixels, so that the window keeps its look when the scale changes.
    pub size: [f32; 2],
    pub size_with_frame: [f32; 2],
    /// The top left of the frame, in physical pixels. It is `None` on Wayland, which doesn't report
    /// it.
    pub position: Option<[i32; 2]>,
    pub maximised: bool,
}

impl Placement {
    pub fn load(data_dir: Option<&Path>) -> Option<Self> {
        let bytes = disk::read(&Folders::find(data_dir).data?.join(NAME)).ok()??;
        toml::from_slice(&bytes).ok()
    }

    pub fn save(&self, data_dir: Option<&Path>) {
        if let (Some(folder), Ok(text)) = (Folders::find(data_dir).data, toml::to_string(self)) {
            _ = disk::replace(&folder.join(NAME), text.as_bytes());
        }
    }
}
