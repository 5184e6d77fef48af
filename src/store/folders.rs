use std::path::{self, Path, PathBuf};

/// Where the files live. There may be nowhere, for a user with no home.
#[derive(Debug, PartialEq, Eq)]
pub struct Folders {
    pub data: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

impl Folders {
    pub fn find(data_dir: Option<&Path>) -> Self {
        match data_dir {
            Some(folder) => {
                let folder = path::absolute(folder).ok();
                Self { data: folder.clone(), config: folder }
            }
            None => Self { data: ours(dirs::data_dir()), config: ours(dirs::config_dir()) },
        }
    }
}

/// A relative `HOME` counts as none: it would leave files wherever the game was started.
fn ours(shared: Option<PathBuf>) -> Option<PathBuf> {
    shared.filter(|folder| folder.is_absolute()).map(|folder| folder.join("tic-tac-toe"))
}
