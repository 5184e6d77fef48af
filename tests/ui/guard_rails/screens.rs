use std::fs;

use slint::platform::software_renderer::RepaintBufferType;
use slint::{ComponentHandle, Rgb8Pixel};
use tempfile::TempDir;

use super::{none, shipped};
use crate::kit::canvas::Canvas;
use crate::kit::design::Design;
use crate::kit::game::Game;
use crate::kit::optional::is_brand;
use crate::kit::rails::findings::{Account, Fault, Shades};
use crate::kit::rails::ink::Layers;
use crate::kit::rails::screens::check;
use crate::kit::rails::survey::{Kind, survey};
use crate::kit::rails::witness::Witness;
use crate::kit::scenes::SCENES;

#[test]
fn every_screen_fits_and_stands_out_in_the_first_language_and_theme() {
    let mut limits = shipped();
    limits.languages.truncate(1);
    limits.themes.truncate(1);
    none(check(&limits, &Witness::default()));
}

/// What a designer is told of a fault in the label of Start, with `brand_files` in the brand.
fn told(brand_files: &[(&str, &str)], shades: Option<Shades>, album: &TempDir) -> Account {
    let brand = TempDir::new().unwrap();
    for (name, text) in brand_files {
        fs::write(brand.path().join(name), text).unwrap();
    }
    let design = Design { ui: "ui".into(), brand: Some(brand.path().into()) };
    let witness = Witness::new(&design, Some(album.path().into())).unwrap();
    Canvas::<Layers>::install(RepaintBufferType::ReusedBuffer);
    let game = Game::new();
    let parts = survey(game.wear("light").ui().window());
    let label = parts.iter().find(|it| it.within.id == "start" && it.kind == Kind::Text).unwrap();
    let fault = Fault::new("cause", shades.map(|it| it.to_string()).unwrap_or_default());
    witness.explain(&Fault { shades, ..fault.at(label) }, &game, &["dashboard", "light", "480x720"])
}

#[test]
fn faint_text_is_told_by_its_fields_and_their_file_and_marked_in_a_picture() {
    if is_brand() {
        return;
    }
    let (navy, gold) = (Rgb8Pixel::new(0x1d, 0x21, 0x54), Rgb8Pixel::new(0xff, 0xc9, 0x33));
    let album = TempDir::new().unwrap();
    let account = told(&[], Some(Shades { ink: Some(navy), paper: gold }), &album);
    assert_eq!(account.message, "`on-accent` on `accent`");
    let theme = fs::read_to_string("ui/themes/light.slint").unwrap();
    let line = theme.lines().position(|line| line.contains("on-accent")).unwrap() + 1;
    assert_eq!(
        account.advice.unwrap(),
        format!("Change `on-accent` in ui/themes/light.slint:{line}")
    );

    let file = std::io::BufReader::new(fs::File::open(account.picture.unwrap()).unwrap());
    let mut pixels = vec![0; 480 * 720 * 4];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    let marked: Vec<_> =
        (0..480 * 720).filter(|at| pixels[4 * at..][..3] == [255, 0, 160]).collect();
    assert!(marked.len() > 500 && marked.iter().all(|at| (560..660).contains(&(at / 480))));
}

#[test]
fn a_text_that_does_not_fit_is_traced_to_the_brands_own_file() {
    if is_brand() {
        return;
    }
    let advice = |files| told(files, None, &TempDir::new().unwrap()).advice.unwrap();
    assert_eq!(advice(&[("own.slint", "\n\"Start Game\"")]), "Change ui/own.slint:2");
    assert!(advice(&[("brand.slint", "")]).contains("ui/brand.slint, which takes room"));
    assert!(advice(&[]).starts_with("Change ui/screens/dashboard.slint:"));
}

#[test]
fn the_guide_lists_every_scene_and_game() {
    let guide = fs::read_to_string("docs/designing.md").unwrap();
    let games = tic_tac_toe::games::Game::offered().map(|game| game.short_name());
    let names = SCENES.iter().map(|scene| scene.name.to_owned()).chain(games);
    none(names.filter(|name| !guide.contains(&format!("`{name}`"))).collect());
}
