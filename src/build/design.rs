//! Merges a brand's folder over `ui/`. Both `build.rs` and the designers' kit use this module.

#[path = "catalog.rs"]
pub mod catalog;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use catalog::Catalog;
use serde::de::DeserializeOwned;
use toml::Value;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// File contents by relative path. Paths use `/` on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

const TEXTS: [&str; 3] = ["po", "slint", "toml"];
/// Files with any other extension, such as an editor's backup or a drawing's source, are ignored.
const ASSETS: [&str; 10] = ["gif", "jpeg", "jpg", "otf", "png", "svg", "ttc", "ttf", "wav", "webp"];
/// Limits that stop the scan if it is pointed at a home folder or meets a loop of symbolic links.
const MOST_ENTRIES: usize = 5000;
const MOST_MEBIBYTES: u64 = 200;

pub struct Design {
    pub ui: PathBuf,
    pub brand: Option<PathBuf>,
}

impl Design {
    /// The design made of a checkout's `ui/` and the brand that `TIC_TAC_TOE_BRAND` names, if any.
    pub fn of_project(project: &Path) -> Self {
        let brand = std::env::var_os("TIC_TAC_TOE_BRAND").filter(|folder| !folder.is_empty());
        Self { ui: project.join("ui"), brand: brand.map(|folder| project.join(folder)) }
    }

    /// The files of the merged design: `ui/` with the brand's files laid over it, `lang/` with the
    /// translations in the layout that Slint reads, and the `facts.toml` and `presets.toml` that the
    /// game reads.
    pub fn files(&self) -> Result<Files> {
        let mut ui = read(&self.ui)?;
        let mut catalogs = catalog::take_all(&mut ui, &self.ui)?;
        if let Some(folder) = &self.brand {
            let mut brand = read(folder)?;
            for (code, own) in catalog::take_all(&mut brand, folder)? {
                catalogs.entry(code).or_default().merge(own);
            }
            let shipped: Vec<String> = shipped(&brand, "languages", folder)?;
            let is_shipped = |code: &String| shipped.iter().any(|it| it.eq_ignore_ascii_case(code));
            catalogs.retain(|code, _| shipped.is_empty() || code == "en" || is_shipped(code));
            ui.extend(brand);
        }

        let folder = self.brand.as_ref().unwrap_or(&self.ui);
        let address: String = shipped(&ui, "web-address", folder)?;
        let is_web = ["https://", "http://"].iter().any(|scheme| address.starts_with(scheme));
        if !address.is_empty() && (!is_web || address.contains([' ', '#']) || address.len() > 200) {
            let advice = "write web-address as in https://example.org/game/, in up to 200 bytes";
            return Err(in_file(&folder.join("ships.toml"))(advice).into());
        }

        let is_kiosk: bool = shipped(&ui, "kiosk", folder)?;
        let presets = String::from_utf8(ui.remove("settings.toml").unwrap_or_default())?;

        let mut files: Files = ui.into_iter().map(|(at, it)| (format!("ui/{at}"), it)).collect();
        files.insert("presets.toml".into(), presets.trim_start_matches('\u{feff}').into());
        let mut names = BTreeMap::from([("en", "English")]);
        for (code, catalog) in &catalogs {
            let Some(name) = catalog.language_name().or((code == "en").then_some("English")) else {
                let file = folder.join(format!("lang/{code}.po"));
                return Err(in_file(&file)("translate \"English\" as this language's name").into());
            };
            names.insert(code, name);
            files.insert(format!("ui/lang/{code}.po"), catalog.text("").into());
            let drawn = catalog.text(Catalog::direction_mark(code));
            files.insert(format!("lang/{code}/LC_MESSAGES/tic-tac-toe.po"), drawn.into());
        }
        let names = toml::to_string(&names)?;
        let address = Value::from(address);
        let is_brand = self.brand.is_some();
        let facts = format!(
            "web-address = {address}\nkiosk = {is_kiosk}\nbrand = {is_brand}\n[languages]\n{names}"
        );
        files.insert("facts.toml".into(), facts.into());
        Ok(files)
    }

    /// Rewrites the paths in an error `message` from the merged `copy` to the originals that a
    /// designer edits.
    pub fn retrace(&self, message: &str, copy: &Path) -> String {
        let slashed = |text: &str| text.replace(std::path::MAIN_SEPARATOR, "/");
        let message = slashed(message).replace(&slashed(&format!("{}/", copy.display())), "");
        let own = self.brand.iter().flat_map(|brand| list(brand).unwrap_or_default());
        own.fold(message, |message, (name, path)| {
            message.replace(&format!("ui/{name}"), &path.display().to_string())
        })
    }
}

/// Reads `key` from the `ships.toml` in `files`. `folder` is where the files came from, for error
/// messages.
fn shipped<T: DeserializeOwned + Default>(files: &Files, key: &str, folder: &Path) -> Result<T> {
    let ships = toml::from_slice(files.get("ships.toml").map_or(&[], |it| it));
    let value =
        ships.and_then(|mut it: toml::Table| it.remove(key).map(Value::try_into).transpose());
    Ok(value.map_err(in_file(&folder.join("ships.toml")))?.unwrap_or_default())
}

/// Each file of a design in `folder`, by its path from there.
pub fn list(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let (mut found, mut entries, mut bytes) = (BTreeMap::new(), 0, 0);
    let mut folders = vec![(String::new(), folder.to_owned())];
    while let Some((prefix, inner)) = folders.pop() {
        for entry in fs::read_dir(&inner).map_err(in_file(&inner))? {
            let path = entry.map_err(in_file(&inner))?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            } else if path.is_dir() {
                folders.push((format!("{prefix}{name}/"), path));
            } else if is_among(&name, &TEXTS) || is_among(&name, &ASSETS) {
                bytes += path.metadata().map_err(in_file(&path))?.len();
                found.insert(prefix.clone() + &name, path);
            }
            entries += 1;
            if entries > MOST_ENTRIES || bytes > MOST_MEBIBYTES << 20 {
                let limit = format!("{MOST_ENTRIES} files or {MOST_MEBIBYTES} MiB");
                return Err(in_file(folder)(format!("a brand can't be over {limit}")).into());
            }
        }
    }
    Ok(found)
}

pub fn read(folder: &Path) -> Result<Files> {
    let read_one = |(name, path): (String, PathBuf)| {
        let bytes = fs::read(&path).map_err(in_file(&path))?;
        if is_among(&name, &TEXTS) && str::from_utf8(&bytes).is_err() {
            return Err(in_file(&path)("save it as UTF-8").into());
        }
        Ok((name, bytes))
    };
    list(folder)?.into_iter().map(read_one).collect()
}

/// Makes `folder` hold exactly `files`. An unchanged file is not touched, or Cargo would rebuild.
pub fn write(files: &Files, folder: &Path) -> Result {
    fs::create_dir_all(folder)?;
    for (_, stale) in list(folder)?.iter().filter(|(name, _)| !files.contains_key(*name)) {
        fs::remove_file(stale).map_err(in_file(stale))?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        if !fs::read(&path).is_ok_and(|old| old == *bytes) {
            fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(in_file(&path))?;
            fs::write(&path, bytes).map_err(in_file(&path))?;
        }
    }
    Ok(())
}

fn is_among(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, it)| extensions.contains(&&*it.to_lowercase()))
}

pub fn in_file<Problem: Display>(path: &Path) -> impl Fn(Problem) -> String + use<Problem> {
    let path = path.display().to_string();
    move |problem| format!("{path}: {problem}")
}
