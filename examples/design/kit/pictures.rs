//! Draws scenes into PNG files, still or animated.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use slint::private_unstable_api::re_exports::LogicalRect;
use slint::{ComponentHandle, Rgba8Pixel, SharedPixelBuffer};

use super::Result;
use super::design::in_file;
use super::game::{Game, row_and_column};
use super::rails::limits::Size;
use super::scenes::Scene;
use super::scenes::steps::friends;

pub type Picture = SharedPixelBuffer<Rgba8Pixel>;

const GAP: u32 = 12;
const FRAME_MS: u16 = 50;

/// Draws `scene`. With no `theme`, it uses the brand's default.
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
    // Drawing a first frame starts any animation, and the wait lets it finish.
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

/// Draws a frame around `area`, in stripes that show on any colour.
pub fn mark(picture: &mut Picture, area: LogicalRect) {
    const STRIPES: [Rgba8Pixel; 2] =
        [Rgba8Pixel::new(255, 0, 160, 255), Rgba8Pixel::new(255, 255, 255, 255)];
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    // What is off screen is marked at the edge where it leaves.
    let window = LogicalRect::from_size((width as f32, height as f32).into()).inflate(-8.0, -8.0);
    let corners = [area.min(), area.max()].map(|it| it.clamp(window.min(), window.max()));
    let [inner, outer] = [3.0, 7.0].map(|by| LogicalRect::from_points(corners).inflate(by, by));
    for (at, pixel) in picture.make_mut_slice().iter_mut().enumerate() {
        let (x, y) = (at % width, at / width);
        let point = (x as f32, y as f32).into();
        if outer.contains(point) && !inner.contains(point) {
            *pixel = STRIPES[usize::from((x + y) % 16 >= 12)];
        }
    }
}

/// Ada wins a round against Ben, frame by frame.
pub fn film_a_round(size: Size, theme: Option<&str>) -> Result<Vec<Picture>> {
    let game = Game::new();
    friends(&game, "").resize(size.width, size.height);
    let mut frames = Vec::new();
    for (cell, frames_after) in [("", 12), ("5", 12), ("2", 12), ("1", 12), ("9", 12)]
        .into_iter()
        .chain([("7", 12), ("4", 12), ("3", 70)])
    {
        if !cell.is_empty() {
            let (row, column) = row_and_column(cell);
            game.grid().invoke_cell_clicked(row, column);
        }
        game.wear(theme.unwrap_or_default());
        for _ in 0..frames_after {
            frames.push(game.ui().window().take_snapshot()?);
            game.wait(FRAME_MS.into());
        }
    }
    Ok(frames)
}

pub fn save(picture: &Picture, path: &Path) -> Result {
    Ok(encoder(picture, path)?.write_header()?.write_image_data(picture.as_bytes())?)
}

/// Saves `frames` as an animated PNG. Each frame after the first holds only the pixels that
/// changed.
pub fn save_film(frames: &[Picture], path: &Path) -> Result {
    let mut encoder = encoder(&frames[0], path)?;
    encoder.set_animated(frames.len() as u32, 0)?;
    encoder.set_frame_delay(FRAME_MS, 1000)?;
    encoder.set_blend_op(png::BlendOp::Over)?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(frames[0].as_bytes())?;
    for (before, frame) in frames.iter().zip(&frames[1..]) {
        let mut change = frame.clone();
        let pairs = change.make_mut_slice().iter_mut().zip(before.as_slice());
        pairs.filter(|(now, before)| now == before).for_each(|(now, _)| *now = Default::default());
        writer.write_image_data(change.as_bytes())?;
    }
    Ok(writer.finish()?)
}

fn encoder(picture: &Picture, path: &Path) -> Result<png::Encoder<'static, BufWriter<File>>> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = BufWriter::new(File::create(path).map_err(in_file(path))?);
    let mut encoder = png::Encoder::new(file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder)
}
