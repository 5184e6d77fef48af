//! Has the browser draw the names that the game's font lacks. A page can't read the device's fonts,
//! but it can draw with them. `packaging/web/page/lettering.js` is the JavaScript side.

use slint::{ComponentHandle, Image, SharedPixelBuffer, SharedString};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::view::ui::{AppWindow, Host, LetteredField, Letters, Typing};

#[wasm_bindgen(raw_module = "./lettering.js")]
extern "C" {
    fn draw(
        text: &str,
        font: &str,
        color: &str,
        width: f32,
        wraps: bool,
        is_centred: bool,
    ) -> ImageData;
    #[wasm_bindgen(js_name = widthOf)]
    fn width_of(text: &str, font: &str) -> f32;
    /// The distance from the left edge of `text` to a cursor that follows `start`.
    #[wasm_bindgen(js_name = cursorAfter)]
    fn cursor_after(start: &str, text: &str, font: &str) -> f32;
}

#[wasm_bindgen]
extern "C" {
    type ImageData;

    #[wasm_bindgen(method, getter)]
    fn width(this: &ImageData) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &ImageData) -> u32;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Clamped<Vec<u8>>;
}

pub fn bind(ui: &AppWindow) {
    let host = ui.global::<Host>();
    host.set_has_lettering(true);
    host.on_lettering(picture);
    host.on_lettered_field(measure);
}

fn css_font(size: f32, weight: i32) -> String {
    format!("{weight} {size}px system-ui, sans-serif")
}

fn picture(letters: Letters) -> Image {
    let Letters { text, size, weight, color, width, wraps, is_centred } = letters;
    let color = format!("#{:08x}", color.as_argb_encoded().rotate_left(8));
    let drawn = draw(&text, &css_font(size, weight), &color, width, wraps, is_centred);
    let pixels =
        SharedPixelBuffer::clone_from_slice(&drawn.data().0, drawn.width(), drawn.height());
    Image::from_rgba8(pixels)
}

fn measure(field: Typing, preedit: SharedString, size: f32, weight: i32) -> LetteredField {
    let split = |at: i32| field.text.split_at_checked(at as usize).unwrap_or((&field.text, ""));
    let (before, after) = split(field.cursor);
    let (text, font) = (slint::format!("{before}{preedit}{after}"), css_font(size, weight));
    let cursor = cursor_after(&format!("{before}{preedit}"), &text, &font);
    let has_selection = field.anchor != field.cursor;
    let anchor =
        if has_selection { cursor_after(split(field.anchor).0, &text, &font) } else { cursor };
    LetteredField { width: width_of(&text, &font), anchor, cursor, text }
}
