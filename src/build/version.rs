//! Names the version that is being built. `build.rs` runs this; it is not part of the game.

use std::env;
use std::path::Path;
use std::process::Command;

/// The variable that gives the commit when building from an archive, which has no git history.
const GIVEN: &str = "TIC_TAC_TOE_COMMIT";

/// Such as `0.1.0 (846a964)`, or just the number where the commit is not known.
pub fn in_full() -> String {
    println!("cargo::rerun-if-env-changed={GIVEN}");
    let number = env!("CARGO_PKG_VERSION");
    match env::var(GIVEN).ok().filter(|commit| !commit.is_empty()).or_else(checked_out_commit) {
        Some(commit) => format!("{number} ({commit:.7})"),
        None => number.to_owned(),
    }
}

fn checked_out_commit() -> Option<String> {
    // Debug builds skip git, or every commit would make them compile the UI again. An unpacked
    // archive skips it too, because it may lie inside another project's repository.
    if env::var("PROFILE").ok()? != "release" || !Path::new(".git").exists() {
        return None;
    }
    let history = git(&["rev-parse", "--git-path", "logs/HEAD"])?;
    if Path::new(&history).exists() {
        println!("cargo::rerun-if-changed={history}");
    }
    git(&["rev-parse", "HEAD"])
}

fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
