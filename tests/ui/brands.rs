//! A brand's folder, laid over `ui/`. `.ci/run` also builds the game in one, and checks it in full.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::kit::design::catalog::Catalog;
use crate::kit::design::{self, Design, Files};
use crate::kit::rails::sources::warnings;
use crate::kit::rails::threads::on_a_new_thread;
use crate::kit::{brand, references, template};

fn under(brand: impl AsRef<Path>) -> Design {
    Design { ui: "ui".into(), brand: Some(brand.as_ref().into()) }
}

fn brand_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let files: Files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    design::write(&files, folder.path()).unwrap();
    folder
}

/// What the compiler says of it, as a designer is told.
fn complaints(design: &Design) -> Vec<String> {
    let copy = TempDir::new().unwrap();
    design::write(&design.files().unwrap(), copy.path()).unwrap();
    let app = copy.path().join("ui/app.slint");
    let found = on_a_new_thread(|| warnings(&app, &fs::read_to_string(&app).unwrap()));
    found.iter().map(|complaint| design.retrace(complaint, copy.path())).collect()
}

fn drawn(files: &Files, code: &str, english: &str) -> String {
    let text = str::from_utf8(&files[&format!("lang/{code}/LC_MESSAGES/tic-tac-toe.po")]).unwrap();
    Catalog::read(text).unwrap().entries[&(None, english.into(), None)].concat()
}

fn entry(english: &str, translated: &str) -> String {
    format!("msgid \"{english}\"\nmsgstr \"{translated}\"\n\n")
}

#[test]
fn the_ocean_a_new_brand_and_a_released_one_compile_and_fork_nothing() {
    let new = TempDir::new().unwrap();
    brand::start(Path::new("ui"), new.path()).unwrap();
    for design in [under("examples/ocean"), under(&new)] {
        assert_eq!(complaints(&design), [""; 0]);
        assert_eq!(brand::warnings(&design).unwrap(), [""; 0]);
    }
    assert_eq!(complaints(&under("tests/samples/brand")), [""; 0]);
}

#[test]
fn a_new_brand_has_a_comment_in_each_file_and_overwrites_nothing() {
    let new = TempDir::new().unwrap();
    brand::start(Path::new("ui"), new.path()).unwrap();
    let files = design::read(new.path()).unwrap();
    assert!(files.values().all(|text| text.starts_with(b"//") || text.starts_with(b"#")));
    let again = brand::start(Path::new("ui"), new.path());
    assert!(again.unwrap_err().to_string().contains("not empty"));
}

#[test]
fn a_mistake_is_told_by_the_brands_own_file_and_line() {
    let cell = fs::read_to_string("ui/slots/cell.slint").unwrap() + "oops\n";
    let folder = brand_of(&[("slots/cell.slint", &cell)]);
    let place =
        format!("{}:{}", folder.path().join("slots/cell.slint").display(), cell.lines().count());
    assert!(complaints(&under(&folder))[0].starts_with(&place));
}

#[test]
fn a_file_that_cant_be_read_is_named_and_an_editors_leavings_are_not_read() {
    let mistake =
        |name, text| under(brand_of(&[(name, text)]).path()).files().unwrap_err().to_string();
    assert!(mistake("ships.toml", "languages = 3").contains("ships.toml: "));
    assert!(mistake("lang/de.po", "msgid \"Menu\"\nMenü").contains("de.po: "));
    assert!(mistake("ships.toml", "web-address = \"example.org\"").contains("as in https://"));
    assert!(mistake("lang/de copy.po", "").contains("as in pl.po"));
    assert!(mistake("lang/it.po", "").contains("it.po: translate \"English\""));

    let folder = brand_of(&[(".#brand.slint", "?"), ("brand.slint~", "?"), (".git/a.toml", "?")]);
    assert_eq!(under(&folder).files().unwrap(), under(brand_of(&[]).path()).files().unwrap());
    fs::write(folder.path().join("brand.slint"), b"\xff\xfe/\0/\0").unwrap();
    assert!(under(&folder).files().unwrap_err().to_string().ends_with("save it as UTF-8"));
}

#[test]
fn a_brands_words_lie_over_ours_and_it_offers_only_the_languages_that_it_ships() {
    let german = format!("\u{feff}{}{}", entry("Computer", "Krake"), entry("Menu", ""));
    let folder = brand_of(&[
        ("lang/de.po", &german.replace('\n', "\r\n")),
        ("lang/en.po", &entry("Computer", r#"\"Octopus\""#)),
        ("ships.toml", "languages = [\"de\"]"),
    ]);
    let files = under(&folder).files().unwrap();
    assert_eq!(drawn(&files, "de", "Computer"), "Krake");
    assert_eq!(drawn(&files, "de", "Menu"), "Menü");
    assert_eq!(drawn(&files, "en", "Computer"), "\"Octopus\"");
    assert_eq!(
        files["facts.toml"].split(|&it| it == b']').nth(1).unwrap(),
        b"\nde = \"Deutsch\"\nen = \"English\"\n"
    );
}

#[test]
fn a_sentence_of_a_language_that_runs_right_to_left_says_so_even_before_a_name() {
    let files = under("examples/ocean").files().unwrap();
    assert!(drawn(&files, "he", "Well played, {}!").starts_with('\u{200f}'));
    assert!(!drawn(&files, "pl", "Well played, {}!").contains('\u{200f}'));
}

#[test]
fn the_template_asks_a_brand_for_its_own_words_alone_in_a_language_that_we_have() {
    let words = "export global Own { out property <string> hello: @tr(\"Ahoy\"); }";
    let folder = brand_of(&[("own.slint", words), ("ships.toml", "languages = [\"ru\"]")]);
    let written = template::refresh(&under(&folder)).unwrap();
    assert_eq!(written, ["tic-tac-toe.pot", "ru.po"].map(|it| folder.path().join("lang").join(it)));
    let russian = fs::read_to_string(&written[1]).unwrap();
    assert!(
        russian.contains("nplurals=3") && russian.ends_with("\n\nmsgid \"Ahoy\"\nmsgstr \"\"\n")
    );
    assert_eq!(russian.matches("msgid").count(), 2);
}

#[test]
fn what_a_release_may_break_and_what_has_no_effect_get_a_warning() {
    let folder = brand_of(&[
        ("screens/learn.slint", "import { Words } from \"../words.slint\";"),
        (
            "slots/cell.slint",
            "import { A } from \"../drawing/slab.slint\"; import { B } from \"../b.slint\";",
        ),
        ("b.slint", "import { Theme } from \"theme.slint\";"),
        ("slot/tray.slint", ""),
        ("lang/en.po", &entry("Computor", "Octopus")),
    ]);
    let warnings = brand::warnings(&under(&folder)).unwrap().join("\n");
    assert_eq!(
        warnings.replace(&format!("{}/", folder.path().display()), ""),
        "screens/learn.slint: this is not a slot, so a release may break it
slots/cell.slint: drawing/slab.slint is not in the toolbox, so a release may change it
slot/tray.slint: it replaces nothing, and is not imported
lang/en.po: the game has no text \"Computor\""
    );
}

fn missing(design: &Design) -> Vec<String> {
    let copy = TempDir::new().unwrap();
    design::write(&design.files().unwrap(), copy.path()).unwrap();
    references::check(copy.path()).unwrap().everywhere
}

#[test]
fn a_misspelt_picture_or_font_is_told_by_its_file_and_line() {
    let brand = "import \"assets/own.ttf\";
        export global Brand {
            out property <string> font-family: \"Inter Varaible\";
            out property <image> icon: @image-url(\"assets/expres.svg\");
            out property <image> torn: @image-url(\"assets/express.svg\");
        }";
    let unused = "export global Unused { out property <image> it: @image-url(\"gone.png\"); }";
    let folder =
        brand_of(&[("brand.slint", brand), ("assets/express.svg", "<s"), ("old.slint", unused)]);
    let found = missing(&under(&folder));
    assert!(
        found[0].starts_with("ui/brand.slint:3: no font")
            && found[0].contains("\"Inter Variable\"")
    );
    assert_eq!(
        found[1..],
        [
            "ui/brand.slint:4: the brand has no picture \"assets/expres.svg\". Did you mean \"assets/express.svg\"?",
            "ui/brand.slint:5: \"assets/express.svg\" can't be read. Save it again as SVG, PNG or JPEG.",
        ]
    );
    for whole in ["examples/ocean", "tests/samples/brand"] {
        assert_eq!(missing(&under(whole)), [""; 0]);
    }
}

#[test]
fn a_brand_can_be_a_kiosk_and_a_browser_gets_none_of_its_settings() {
    let folder =
        brand_of(&[("ships.toml", "kiosk = true"), ("settings.toml", "\u{feff}staff-pin = 2468")]);
    let mut files = under(&folder).files().unwrap();
    assert!(str::from_utf8(&files["facts.toml"]).unwrap().contains("kiosk = true"));
    assert_eq!(files.remove("presets.toml").unwrap(), b"staff-pin = 2468");
    assert!(!files.values().any(|text| text.windows(6).any(|it| it == b"= 2468")));
}

#[test]
fn a_brands_settings_lie_under_the_devices_and_outlast_its_first_change() {
    let game = Game::with(|options| options.files.presets = "sound = off\nearly-ties = off".into());
    let switches = |game: &Game| (game.settings().get_sound(), game.settings().get_early_ties());
    assert_eq!(switches(&game), (false, false));
    game.press("settings").press("early-ties");
    let game = game.restart();
    assert_eq!(switches(&game), (false, true));
    let saved = fs::read_to_string(game.folder().join("settings.toml")).unwrap();
    let set: Vec<_> = saved.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
    assert_eq!(set, ["version = 1", "early-ties = true"]);
}

#[test]
fn a_brands_page_is_left_by_back_and_by_escape() {
    let game = Game::new();
    assert!(game.press("page").press("back").has("start"));
    assert!(game.press("page").key(Key::Escape).has("start"));
}
