//! Gives a Windows program the name and the icon that Explorer shows.

use std::path::Path;

use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;
use i_slint_core::graphics::{ImageInner, SharedImageBuffer};
use image::imageops::{FilterType, resize};
use slint::Image;

use crate::kit::Result;
use crate::kit::design::in_file;

/// The largest icon that Windows takes. It scales this down for the other sizes.
const SIDE: u32 = 256;

/// `icon` as an `.ico` file, which is a short header and a PNG. An empty picture has none.
pub fn icon_file(icon: &Image) -> Option<Vec<u8>> {
    let drawn = match <&ImageInner>::from(icon).render_to_buffer(Some((SIDE, SIDE).into()))? {
        SharedImageBuffer::RGBA8Premultiplied(it) => {
            Image::from_rgba8_premultiplied(it).to_rgba8()?
        }
        _ => icon.to_rgba8()?,
    };
    let drawn = image::RgbaImage::from_raw(drawn.width(), drawn.height(), drawn.as_bytes().into())?;
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, SIDE, SIDE);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = resize(&drawn, SIDE, SIDE, FilterType::Lanczos3);
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    // One icon, whose sides of 0 mean 256, with one plane of 32 bits. Its length and offset follow.
    let header = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    Some([&header[..], &(png.len() as u32).to_le_bytes(), &22_u32.to_le_bytes(), &png].concat())
}

/// Also stops the program from opening a console, as the kit does.
pub fn dress(program: &Path, title: &str, icon: Option<Vec<u8>>) -> Result {
    let mut image = editpe::Image::parse_file(program).map_err(in_file(program))?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    if let Some(icon) = icon {
        resources.remove_main_icon()?;
        resources.set_main_icon(icon)?;
    }
    if let Some(mut version) = resources.get_version_info()? {
        for table in &mut version.strings {
            for key in ["FileDescription", "InternalName", "OriginalFilename", "ProductName"] {
                table.strings.insert(key.into(), title.into());
            }
        }
        resources.set_version_info(&version)?;
    }
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.write_file(program).map_err(in_file(program))?)
}
