//! Draws scenes into PNG files.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use slint::{ComponentHandle, Rgba8Pixel, SharedPixelBuffer};

use super::Result;
use super::design::limits::Size;
use super::scenes::Scene;

pub type Picture = SharedPixelBuffer<Rgba8Pixel>;

const GAP: u32 = 12;

/// With no theme given, in the brand's default.
pub fn draw(
    scene: &Scene,
    language: &'static str,
    size: Size,
    theme: Option<&str>,
) -> Result<Picture> {
    let game = scene.open(language);
    if let Some(theme) = theme {
        game.wear(theme);
    }
    // A first frame starts any animation, and the wait ends it.
    game.resize(size.width, size.height).ui().window().take_snapshot()?;
    Ok(game.wait(1000).ui().window().take_snapshot()?)
}

/// Pictures of one size in a grid, with transparent gaps.
pub fn grid(pictures: &[Picture], columns: u32) -> Picture {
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

pub fn save(picture: &Picture, path: &str) -> Result {
    fs::create_dir_all(Path::new(path).parent().unwrap_or(Path::new(".")))?;
    let mut encoder =
        png::Encoder::new(BufWriter::new(File::create(path)?), picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(picture.as_bytes())?;
    println!("{path}");
    Ok(())
}
