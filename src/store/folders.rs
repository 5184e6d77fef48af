//! Where the files live.

use std::path::{self, Path, PathBuf};

/// The data and configuration folders. Either may be `None` for a user with no home folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

/// The game's folder within `shared`. A relative `HOME` is ignored, since it would leave files
/// wherever the game was started.
fn ours(shared: Option<PathBuf>) -> Option<PathBuf> {
    shared.filter(|folder| folder.is_absolute()).map(|folder| folder.join("tic-tac-toe"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_has_a_folder_of_its_own_in_the_platforms() {
        let shared = path::absolute("share").unwrap();
        assert_eq!(ours(Some(shared.clone())), Some(shared.join("tic-tac-toe")));
    }

    #[test]
    fn a_relative_home_is_no_home() {
        for shared in ["", ".config", "~/.local/share"] {
            assert_eq!(ours(Some(shared.into())), None, "{shared}");
        }
    }

    #[test]
    fn an_empty_data_dir_is_not_the_current_folder() {
        assert_eq!(Folders::find(Some(Path::new(""))), Folders { data: None, config: None });
    }
}
