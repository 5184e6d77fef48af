//! The commands behind `cargo screenshots`, `cargo contact-sheet` and `cargo template`.

#[path = "mod.rs"]
mod support;

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;
use std::process::ExitCode;

use slint::{ComponentHandle, Rgba8Pixel, SharedPixelBuffer};
use support::scenes::{SCENES, Scene, scene_named};
use support::template;
use tic_tac_toe::internal::language;
use tic_tac_toe::internal::store::match_language;
use tic_tac_toe::internal::ui::{SettingsState, ThemeChoice};

type Picture = SharedPixelBuffer<Rgba8Pixel>;
type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const UPRIGHT: (u32, u32) = (480, 720);
const GAP: u32 = 12;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let done =
        std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).map_err(Into::into).and_then(|()| {
            match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
                Some(("screenshots", [])) => screenshots(),
                Some(("contact-sheet", options)) => contact_sheet(options),
                Some(("template", [])) => {
                    fs::write(template::PATH, template::template()).map_err(Into::into)
                }
                _ => Err("the commands are screenshots, contact-sheet and template".into()),
            }
        });
    done.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn screenshots() -> Result {
    let shot = |name, size, theme| draw(scene_named(name), "en", size, theme);
    for name in [
        "dashboard",
        "in-play",
        "occupied",
        "win",
        "computer-wins",
        "tie-full-board",
        "tie-early",
        "result-put-away",
        "quit",
        "hint",
        "review",
        "records",
        "settings",
    ] {
        save(&shot(name, UPRIGHT, ThemeChoice::Dark)?, &format!("docs/images/{name}.png"))?;
    }
    save(&shot("board-6x6", (800, 480), ThemeChoice::Light)?, "docs/images/sideways.png")?;
    let cover = [
        ("dashboard", ThemeChoice::Dark),
        ("hint", ThemeChoice::Dark),
        ("win", ThemeChoice::Light),
    ];
    let cover = cover
        .into_iter()
        .map(|(name, theme)| shot(name, UPRIGHT, theme))
        .collect::<Result<Vec<_>>>()?;
    save(&side_by_side(&cover, 3), "docs/images/cover.png")
}

/// Takes a language, a size and a theme, each optional and in any order.
fn contact_sheet(options: &[String]) -> Result {
    let (mut language, mut size, mut theme) = ("en", UPRIGHT, ThemeChoice::Dark);
    for option in options {
        let side = |text: &str| text.parse().ok().filter(|side| (100..=4096).contains(side));
        match (
            option.as_str(),
            option.split_once('x').and_then(|(width, height)| side(width).zip(side(height))),
        ) {
            (_, Some(given)) => size = given,
            ("dark", _) => theme = ThemeChoice::Dark,
            ("light", _) => theme = ThemeChoice::Light,
            ("high-contrast", _) => theme = ThemeChoice::HighContrast,
            _ => {
                language = match_language(option, language::CODES).ok_or_else(|| {
                    let codes = language::CODES.join(", ");
                    format!("{option:?} is not a language ({codes}), a size such as 480x272, or a theme (dark, light, high-contrast)")
                })?;
            }
        }
    }
    let pictures = SCENES
        .iter()
        .map(|scene| draw(scene, language, size, theme))
        .collect::<Result<Vec<_>>>()?;
    let columns = if size.0 > size.1 { 5 } else { 10 };
    save(&side_by_side(&pictures, columns), &format!("target/contact-sheet-{language}.png"))
}

fn draw(
    scene: &Scene,
    language: &'static str,
    (width, height): (u32, u32),
    theme: ThemeChoice,
) -> Result<Picture> {
    let game = scene.open(language);
    game.ui().set_settings(SettingsState { theme, ..game.ui().get_settings() });
    // A first frame starts any animation, and the wait ends it.
    game.resize(width, height).ui().window().take_snapshot()?;
    Ok(game.wait(1000).ui().window().take_snapshot()?)
}

/// Pictures of one size in a grid, with transparent gaps.
fn side_by_side(pictures: &[Picture], columns: u32) -> Picture {
    let (width, height) = (pictures[0].width(), pictures[0].height());
    let rows = (pictures.len() as u32).div_ceil(columns);
    let mut sheet = Picture::new(columns * (width + GAP) - GAP, rows * (height + GAP) - GAP);
    let stride = sheet.width();
    for (index, picture) in (0..).zip(pictures) {
        let (left, top) = (index % columns * (width + GAP), index / columns * (height + GAP));
        for (y, line) in (top..).zip(picture.as_slice().chunks(width as usize)) {
            sheet.make_mut_slice()[(y * stride + left) as usize..][..line.len()]
                .copy_from_slice(line);
        }
    }
    sheet
}

fn save(picture: &Picture, path: &str) -> Result {
    fs::create_dir_all(Path::new(path).parent().unwrap_or(Path::new(".")))?;
    let mut encoder =
        png::Encoder::new(BufWriter::new(File::create(path)?), picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(picture.as_bytes())?;
    println!("{path}");
    Ok(())
}
