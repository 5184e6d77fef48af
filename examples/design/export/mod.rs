//! Makes what a client gets: a program to double-click, or a folder for a panel's card.

mod windows;

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use clap::ValueEnum;
use i_slint_core::window::WindowInner;
use slint::ComponentHandle;

use crate::kit::design::{self, Design, Files, in_file};
use crate::kit::game::Game;
use crate::kit::rails::limits::Limits;
use crate::kit::rails::threads::on_a_worker;
use crate::kit::{Result, references};
use crate::reports;

/// The folder that an exported program plays. It is beside the program.
const DESIGN: &str = "design";
/// The mark of a folder that an export may replace. A desktop's holds the name of its program.
const MARK: &str = "exported.toml";
const NOTICES: &str = "third-party-notices.txt";
/// The card's FAT partition also needs room for the settings and the counts.
const MOST_MEBIBYTES_ON_A_CARD: usize = 32;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Target {
    /// A folder with a program for this system
    Desktop,
    /// A folder `brand` for the card of a Raspberry Pi
    Panel,
    /// This needs a developer, and prints their command
    Web,
}

/// If this program is an exported game, returns its design.
pub fn design_beside() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.with_file_name(DESIGN))
        .filter(|it| it.join("facts.toml").exists())
}

pub fn for_the_web(brand: &Path) -> String {
    let folder = brand.file_name().unwrap_or_default().to_string_lossy().replace('\'', r"'\''");
    format!(
        "A browser can't load a brand's files, so the web needs a build. Send your folder to a developer.\n\
         They put it next to the game's Cargo.toml, and run:\n\n    \
         TIC_TAC_TOE_BRAND='{folder}' packaging/build-web"
    )
}

pub struct Export {
    target: Target,
    out: PathBuf,
}

impl Export {
    /// Refuses a folder that holds anything but an earlier export.
    pub fn new(target: Target, out: &Path, brand: &Path) -> Result<Self> {
        let out = path::absolute(out)?;
        let existing = out.ancestors().find_map(|it| it.canonicalize().ok()).unwrap_or_default();
        if existing.starts_with(brand.canonicalize()?) {
            return Err(in_file(&out)("it is inside the brand, so choose another folder").into());
        }
        // A panel's folder may go straight onto the card, among the card's own files.
        let out = if target == Target::Panel { out.join("brand") } else { out };
        let export = Self { target, out };
        let is_used =
            fs::read_dir(&export.out).map_or(export.out.exists(), |mut it| it.next().is_some());
        if is_used && !export.mark().exists() {
            return Err(in_file(&export.out)("it is not empty, so nothing was written").into());
        }
        Ok(export)
    }

    fn mark(&self) -> PathBuf {
        self.out.join(if self.target == Target::Panel { "" } else { DESIGN }).join(MARK)
    }

    /// Checks the design, which is loaded from `copy`, and writes it if it passes.
    pub fn run(&self, design: &Design, copy: &Path, outputs: &Path) -> Result {
        let missing = references::check(copy)?.elsewhere;
        if !missing.is_empty() {
            return Err(format!(
                "{}\nThat works only on this computer, so nothing was exported.",
                missing.join("\n")
            )
            .into());
        }
        reports::check(&self.sizes()?, design, copy, outputs)
            .map_err(|it| format!("{it} Nothing was exported."))?;
        match (self.target, &design.brand) {
            (Target::Panel, Some(brand)) => self.write_for_a_panel(brand),
            _ => self.write_for_a_desktop(design, copy),
        }
    }

    /// The sizes that the brand ships, and for a window the size at which it opens.
    fn sizes(&self) -> Result<Vec<String>> {
        let mut sizes = Limits::shipped()?.sizes;
        let is_window = self.target == Target::Desktop && !tic_tac_toe::design::facts().is_kiosk;
        if is_window && !sizes.contains(&reports::UPRIGHT) {
            sizes.push(reports::UPRIGHT);
        }
        Ok(sizes.iter().map(ToString::to_string).collect())
    }

    /// The card gets the brand's own files and not the merged design, so that they go on working
    /// with a later image.
    fn write_for_a_panel(&self, brand: &Path) -> Result {
        let mut files = design::read(brand)?;
        if files.values().map(Vec::len).sum::<usize>() > MOST_MEBIBYTES_ON_A_CARD << 20 {
            let limit = format!("a card has room for a brand of {MOST_MEBIBYTES_ON_A_CARD} MiB");
            return Err(in_file(brand)(limit).into());
        }
        files.insert(MARK.into(), "# The next export replaces this folder.\n".into());
        write_marked(&files, &self.out)?;
        println!("Made {}. Copy it onto the card's drive TIC-TAC-TOE.", self.out.display());
        Ok(())
    }

    fn write_for_a_desktop(&self, design: &Design, copy: &Path) -> Result {
        let (title, icon) = on_a_worker(|| {
            let game = Game::new();
            let window = WindowInner::from_pub(game.ui().window()).window_item().unwrap();
            (window.as_pin_ref().title(), windows::icon_file(&window.as_pin_ref().icon()))
        });
        let name = file_name(&title) + env::consts::EXE_SUFFIX;
        let earlier = fs::read_to_string(self.mark())
            .ok()
            .and_then(|it| toml::from_str::<toml::Table>(&it).ok());
        let earlier =
            earlier.as_ref().and_then(|it| Path::new(it.get("program")?.as_str()?).file_name());
        if let Some(old) = earlier.map(|name| self.out.join(name)).filter(|it| it.exists()) {
            fs::remove_file(&old)
                .map_err(|error| in_file(&old)(format!("close it first ({error})")))?;
        }

        let mut files = design::read(copy)?;
        files.retain(|name, _| {
            !["ui/lang/", "ui/previews/", "ui/ships.toml"].iter().any(|it| name.starts_with(it))
        });
        files.insert(MARK.into(), format!("program = {}\n", toml::Value::from(&*name)).into());
        write_marked(&files, &self.out.join(DESIGN))?;

        // The program gets its name only when it is whole.
        let (draft, program) = (self.out.join("program.part"), self.out.join(name));
        fs::copy(env::current_exe()?, &draft).map_err(in_file(&draft))?;
        if cfg!(windows) {
            windows::dress(&draft, &title, icon)?;
        }
        fs::rename(draft, &program).map_err(in_file(&program))?;
        let notices = design.ui.with_file_name("docs").join(NOTICES);
        if notices.exists() {
            fs::copy(&notices, self.out.join(NOTICES)).map_err(in_file(&notices))?;
        }
        println!("Made {}. Send the whole folder that it is in.", program.display());
        Ok(())
    }
}

/// Writes the mark first, so that an export that was cut short can be made again.
fn write_marked(files: &Files, folder: &Path) -> Result {
    fs::create_dir_all(folder).map_err(in_file(folder))?;
    fs::write(folder.join(MARK), &files[MARK]).map_err(in_file(folder))?;
    design::write(files, folder)
}

/// The title, without what any system forbids in the name of a file.
fn file_name(title: &str) -> String {
    let words = title
        .split(|it: char| it.is_control() || it.is_whitespace() || r#"<>:"/\|?*"#.contains(it));
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    match name.trim_matches(['.', ' ']) {
        name if name.is_empty() || name.eq_ignore_ascii_case(DESIGN) => "Game".into(),
        name => name.chars().take(60).collect(),
    }
}
