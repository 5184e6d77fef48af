//! What the linker is told beyond its defaults.

use std::env;
use std::process::Command;

/// The first release of glibc that can load packed relocations.
const PACKING_GLIBC: (u32, u32) = (2, 36);

pub fn instruct_cargo() {
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|set| set == value);
    // Building the window needs more than the stack that Windows gives by default.
    if is("CARGO_CFG_TARGET_OS", "windows") {
        let flag = if is("CARGO_CFG_TARGET_ENV", "msvc") { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg={flag}8000000");
    }
    // Packing saves 0.7 MB. Only a desktop build for this machine knows which glibc will load it.
    let is_native = env::var("HOST").is_ok_and(|host| is("TARGET", &host));
    if cfg!(feature = "desktop") && is_native && glibc().is_some_and(|has| has >= PACKING_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let version = str::from_utf8(&answer).ok()?.strip_prefix("glibc ")?;
    let mut numbers = version.trim().split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
