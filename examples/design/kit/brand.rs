//! What a brand may rely on, and the files that a new one starts with.

use std::fs;
use std::path::Path;

use i_slint_compiler::parser::SyntaxKind;
use i_slint_compiler::pathutils::clean_path;

use super::Result;
use super::design::catalog::{Catalog, take_all};
use super::design::{self, Design, Files, in_file};
use super::sources::Source;
use super::{template, translation};

/// The files and folders that a brand may replace. Every release keeps such a brand working.
const REPLACEABLE: [&str; 8] = [
    "assets/",
    "brand.slint",
    "lang/",
    "lessons.slint",
    "settings.toml",
    "ships.toml",
    "slots/",
    "themes/",
];
/// Files that a brand may import but should not replace. Their names are stable too, but a brand's
/// own copy would miss whatever a release adds to them.
const ONLY_TO_IMPORT: [&str; 9] = [
    "backdrop.slint",
    "marks.slint",
    "sizes.slint",
    "theme.slint",
    "themes/derived.slint",
    "themes/fields.slint",
    "themes/playful.slint",
    "toolbox/",
    "types.slint",
];

fn is_in(list: &[&str], name: &str) -> bool {
    list.iter().any(|start| name.starts_with(start))
}

/// The files of `ui/` that the brand replaces even though they are not promised to stay
/// replaceable.
pub fn forks(ours: &Files, own: &Files) -> Vec<String> {
    let is_promised = |name| is_in(&REPLACEABLE, name) && !is_in(&ONLY_TO_IMPORT, name);
    own.keys().filter(|name| ours.contains_key(*name) && !is_promised(name)).cloned().collect()
}

/// Warnings about parts of a brand that a later release may break, or that have no effect.
pub fn warnings(design: &Design) -> Result<Vec<String>> {
    let Some(folder) = &design.brand else { return Ok(Vec::new()) };
    let (ours, mut own) = (design::read(&design.ui)?, design::read(folder)?);
    let forks = forks(&ours, &own);
    let warning = |name: &str, problem: &str| in_file(&folder.join(name))(problem.to_owned());
    let fork = |name: &String| warning(name, "this is not a slot, so a release may break it");
    let mut warnings: Vec<_> = forks.iter().map(fork).collect();

    let sources: Vec<_> = sources(&own).collect();
    for (name, source) in sources.iter().filter(|(name, _)| !forks.contains(name)) {
        let is_private = |it: &String| !is_in(&REPLACEABLE, it) && !is_in(&ONLY_TO_IMPORT, it);
        for import in imports(source).filter(|it| ours.contains_key(it)).filter(is_private) {
            let problem = format!("{import} is not in the toolbox, so a release may change it");
            warnings.push(warning(name, &problem));
        }
    }
    let imported: Vec<_> = sources.iter().flat_map(|(_, source)| imports(source)).collect();
    let unused = sources.iter().filter(|(it, _)| !ours.contains_key(it) && !imported.contains(it));
    warnings
        .extend(unused.map(|(name, _)| warning(name, "it replaces nothing, and is not imported")));

    let wanted = translation::parse(&template::of_design(design)?)?;
    for (code, Catalog { entries, .. }) in take_all(&mut own, folder)? {
        for (context, english, _) in entries.keys() {
            if !wanted.entries.iter().any(|it| (&it.msgctxt, &it.msgid) == (context, english)) {
                let problem = format!("the game has no text {english:?}");
                warnings.push(warning(&format!("lang/{code}.po"), &problem));
            }
        }
    }
    Ok(warnings)
}

/// The `.slint` files in `files`, parsed, with their names.
pub fn sources(files: &Files) -> impl Iterator<Item = (String, Source)> {
    let slint = files.iter().filter(|(name, _)| name.ends_with(".slint"));
    slint.map(|(name, text)| {
        (name.clone(), Source::new(format!("ui/{name}"), &String::from_utf8_lossy(text)))
    })
}

/// The files that `source` imports or re-exports, by their names in `ui/`.
pub fn imports(source: &Source) -> impl Iterator<Item = String> {
    let is_import = |kind| matches!(kind, SyntaxKind::ImportSpecifier | SyntaxKind::ExportModule);
    source.tree.descendants().filter(move |node| is_import(node.kind())).filter_map(|import| {
        let literal = import.child_text(SyntaxKind::StringLiteral)?;
        let path = clean_path(&source.path.with_file_name(literal.trim_matches('"')));
        Some(path.strip_prefix("ui").ok()?.to_str()?.replace('\\', "/"))
    })
}

/// Fills an empty or missing folder with a brand that has one theme, of four colours.
pub fn start(ui: &Path, folder: &Path) -> Result {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(in_file(folder)("it is not empty, so nothing was written").into());
    }
    let ours = design::read(ui)?;
    let copy = |name: &str| String::from_utf8_lossy(ours.get(name).map_or(&[], |it| it));
    let list = copy("themes/list.slint").replace(": [\n", ": [\n        Mine.theme,\n");
    let own = [
        ("brand.slint", copy("brand.slint").replace(": \"system\";", ": \"mine\";")),
        ("themes/mine.slint", THEME.into()),
        ("themes/list.slint", format!("{LIST}{list}")),
        ("lang/en.po", ENGLISH.into()),
        ("settings.toml", SETTINGS.into()),
        ("ships.toml", SHIPS.into()),
    ];
    let mut files: Files = own.map(|(name, text)| (name.into(), text.into())).into();
    files.extend(ours.into_iter().filter(|(name, _)| name.starts_with("slots/")));
    design::write(&files, folder)
}

const THEME: &str = r#"// Your colours. These four make a whole theme. To set any other yourself, add it to them: the
// kit's ui/themes/fields.slint says what each is for.

import { ThemeEntry } from "fields.slint";

export global Mine {
    out property <ThemeEntry> theme: {
        name: "mine",
        title: "Mine",
        colors: {
            background: #e9f0ff,
            accent: #ffc933,
            x: #e8432e,
            o: #0a84d6,
        },
    };
}
"#;

const LIST: &str = "// The themes that Settings offers. Take out those that you don't want.

import { Mine } from \"mine.slint\";
";

const ENGLISH: &str = r#"# Rewords the game's English. Copy any entry from ui/lang/tic-tac-toe.pot, and fill in its msgstr.
# To call the computer something else, write that here.
msgid "Computer"
msgstr ""
"#;

const SHIPS: &str = r#"# What you ship, which is all that is checked. A list that is left out stands for everything.
sizes = ["480x720", "800x480"]
themes = ["mine"]
# The game then offers only these, and English.
# languages = ["en", "de"]
# Where your game can be played in a browser. Links to rounds then lead there.
# web-address = "https://example.org/game/"
# The game then starts as a kiosk, and the check leaves out what a kiosk never shows.
# kiosk = true
"#;

const SETTINGS: &str = r#"# The settings that your game starts with. A device's own settings.toml, and the staff page, override them.
# docs/venues.md lists them all. Remove a # to use its line.
# language = "de"
# volume = 60
# games = ["3x3", "vanishing"]
# staff-pin = "2468"
# open-hours = "Tue-Fri 9:00-17:30, Sat 10-16"
# time-zone = "Europe/Berlin"
"#;
