//! A copy of the package with `tests/museum` laid over its `ui/`, as a designer would leave it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::sources::all_files;
use super::{Result, template};

const OVERLAY: &str = "tests/museum";
const PACKAGE: &str =
    "Cargo.toml Cargo.lock build.rs README.md benches docs examples packaging src tests ui";

pub struct Museum {
    pub folder: PathBuf,
    /// Where the package itself was built, so that no dependency is built again.
    build_folder: PathBuf,
}

impl Museum {
    pub fn lay_out() -> Result<Self> {
        let program = env::current_exe()?;
        let build_folder = program.ancestors().nth(3).ok_or("no target folder")?.to_owned();
        let folder = build_folder.join("museum");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        for file in PACKAGE.split(' ').flat_map(all_files) {
            copy(&file, &folder.join(&file))?;
        }
        for file in all_files(OVERLAY) {
            copy(&file, &folder.join("ui").join(file.strip_prefix(OVERLAY)?))?;
        }
        template::refresh(&folder)?;

        // Under the same version, Cargo would take one package's build for the other's.
        let version = concat!("version = \"", env!("CARGO_PKG_VERSION"), "\"");
        let manifest =
            fs::read_to_string("Cargo.toml")?.replacen(version, "version = \"0.0.0\"", 1);
        fs::write(folder.join("Cargo.toml"), manifest)?;
        Ok(Self { folder, build_folder })
    }

    /// Runs Cargo in the copy, and returns what it printed.
    pub fn cargo(&self, arguments: &str) -> Result<String> {
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .arg("--offline")
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .env("CARGO_BUILD_BUILD_DIR", &self.build_folder)
            .env("CARGO_TARGET_DIR", self.folder.join("target"))
            .stderr(Stdio::inherit())
            .output()?;
        let printed = String::from_utf8(output.stdout)?;
        if !output.status.success() {
            return Err(format!(
                "{printed}\n`cargo {arguments}` failed in {}",
                self.folder.display()
            )
            .into());
        }
        Ok(printed)
    }
}

fn copy(from: &Path, to: &Path) -> Result {
    fs::create_dir_all(to.parent().unwrap())?;
    // Not `fs::copy`, which on some systems keeps the time, and so hides a change from Cargo.
    Ok(fs::write(to, fs::read(from)?)?)
}
