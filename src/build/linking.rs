//! Extra linker flags.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The first release of glibc that can load packed relocations.
const PACKING_GLIBC: (u32, u32) = (2, 36);

/// The components of `ui/` that a plain round doesn't show. An outdated name can only cost memory.
const SELDOM_SHOWN: &str = "About Aim BestMoves Chip ClimbCard CoachSigns DottedLine ExerciseScreen \
    GameChooser InvitationScreen LeadGraph LearnScreen LessonFinished LevelChooser Magnifier \
    MatchChooser MoveStrip PastCard PlayerScreen PlayersScreen RecordsScreen ReviewScreen \
    SettingsScreen ShareScreen Sheet SmallBoardCover StarCard StudyScreen SummaryCard Swatch \
    Switch TallyCard ThemePicker LanguagePicker TakeButton PinScreen DigitKey StaffScreen Stepper \
    StatusTab UseCard Figure Fault VisitorsTab GamesTab HoursTab DayTile";

/// `generated` is the code that Slint has made of `ui/`.
pub fn instruct_cargo(generated: &str) -> io::Result<()> {
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|set| set == value);
    // Creating the window needs more stack than Windows gives by default.
    if is("CARGO_CFG_TARGET_OS", "windows") {
        let flag = if is("CARGO_CFG_TARGET_ENV", "msvc") { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg={flag}8000000");
    }
    // Packed relocations save 0.7 MB, but need a recent glibc at run time. Only a native desktop
    // build can assume that it will run with this machine's glibc.
    let is_native = env::var("HOST").is_ok_and(|host| is("TARGET", &host));
    if cfg!(feature = "desktop") && is_native && glibc().is_some_and(|has| has >= PACKING_GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    let is_panel = !cfg!(feature = "desktop");
    if is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release") && (is_native || is_panel) {
        reduce_resident_code(generated, is_panel)?;
    }
    Ok(())
}

/// Saves about 3 MiB of resident memory on a desktop, and keeps a panel within its limit.
///
/// When a program first runs a page of its code, Linux also maps the 64 KiB around that page. Only
/// a fifth of the game's code runs at start-up, but it is spread so evenly that nearly all of the
/// code becomes resident. So the linker is asked to set apart the code in `cold-code.txt` and that of
/// [`SELDOM_SHOWN`], and to merge identical functions, of which Slint's generic code has many.
fn reduce_resident_code(generated: &str, is_panel: bool) -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let script = out.join("cold-code.ld");
    let paths = include_str!("cold-code.txt").lines().filter(|line| !line.starts_with('#'));
    let components = seldom_shown(generated).map(|name| format!(".text.*Inner{name}*"));
    let patterns = paths.map(section_patterns).chain(components);
    let sections: String = patterns.map(|patterns| format!("*({patterns})\n")).collect();
    // LLVM still writes over a megabyte of unwind tables in a build that has asked for none.
    let rustflags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let discarded = match rustflags.contains("force-unwind-tables=no") {
        true => "/DISCARD/ : { *(.eh_frame) }",
        false => "",
    };
    fs::write(
        &script,
        format!("SECTIONS {{ .text.cold : {{\n{sections}}} {discarded} }} INSERT AFTER .text;\n"),
    )?;

    // Only LLD, which is Rust's default on x86-64, accepts both. GNU ld can read the script, but
    // takes nearly a minute over it, which only a panel's memory is worth.
    let flags = [format!("-T{}", script.display()), "-Wl,--icf=all".into()];
    let flags = if is_panel { &flags[..1] } else { &flags };
    if linker_accepts(flags, &out)? {
        flags.iter().for_each(|flag| println!("cargo::rustc-link-arg-bins={flag}"));
    }
    Ok(())
}

/// The structs of [`SELDOM_SHOWN`] in Slint's `generated` code. A component is `InnerName_root_1`,
/// followed by a struct for each `if` and `for` in it. An `if` that holds it is named after it too.
fn seldom_shown(generated: &str) -> impl Iterator<Item = &str> {
    let names = generated.split("struct Inner").skip(1);
    let names =
        names.filter_map(|rest| rest.split(|c: char| c != '_' && !c.is_alphanumeric()).next());
    let mut is_in_one = false;
    names.filter(move |name| {
        let is_one = |word| SELDOM_SHOWN.split_whitespace().any(|it| it.eq_ignore_ascii_case(word));
        let is_named = name.split('_').any(is_one);
        if !name.starts_with("Component_") {
            is_in_one = is_named;
        }
        is_in_one || is_named
    })
}

/// Patterns for the functions under a Rust path. Each function has a section of its own, named
/// `.text.` and then its mangled name. `?LT?` matches `$LT$`, which is a mangled `<`.
fn section_patterns(path: &str) -> String {
    let mangled = |part: &str| format!("{}{part}", part.len());
    let (parents, name) = path.rsplit_once("::").unwrap_or(("", path));
    let parents: String = parents.split_terminator("::").map(mangled).collect();
    // `a::b::f` is `_ZN1a1b1f`, and `a::B<T>::f` is `_ZN1a10B$LT$T$GT$1f`.
    let mut patterns =
        format!(".text._ZN{parents}{}* .text._ZN{parents}??{name}?LT?*", mangled(name));
    // `<a::B as Trait>::f` is `_ZN30_$LT$a..B$u20$as$u20$Trait$GT$1f`.
    for length in ["??", "???"] {
        for next in ["..", "?LT?", "?u20?"] {
            patterns += &format!(" .text._ZN{length}_?LT?{}{next}*", path.replace("::", ".."));
        }
    }
    patterns
}

/// Links an empty program in the folder `out`, with `flags` and the linker that Cargo will use.
fn linker_accepts(flags: &[String], out: &Path) -> io::Result<bool> {
    let source = out.join("linker_probe.rs");
    fs::write(&source, "fn main() {}")?;
    let rustflags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(env::var("TARGET").map(|target| format!("--target={target}")));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(rustflags.split_terminator('\x1f'));
    rustc.args(flags.iter().map(|flag| format!("-Clink-arg={flag}")));
    Ok(rustc.arg(source).arg("--out-dir").arg(out).output()?.status.success())
}

fn glibc() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let version = str::from_utf8(&answer).ok()?.strip_prefix("glibc ")?;
    let mut numbers = version.trim().split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
