//! A pixel type that remembers its colour from before the last stroke was drawn on it. A frame of
//! these shows exactly what each letter and mark was drawn on: a colour, a gradient or a picture.

use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};
use slint::{Color, Rgb8Pixel};

#[derive(Clone, Copy, Default)]
pub struct Layers {
    pub shown: Rgb8Pixel,
    beneath: Rgb8Pixel,
    /// The colour last blended onto the pixel. It is transparent after a plain fill.
    stroke: PremultipliedRgbaColor,
}

impl Layers {
    /// The background colour, if this pixel is on the anti-aliased edge of something drawn in
    /// `ink`. Only edge pixels are used, since a solid one could belong to a picture with the same
    /// colour.
    pub fn paper_under(&self, ink: Color) -> Option<Rgb8Pixel> {
        let is_edge = self.stroke.alpha > ink.alpha() / 4 && self.stroke.alpha < ink.alpha();
        (is_edge && is_same_hue(self.stroke, ink.with_alpha(1.0).into())).then_some(self.beneath)
    }
}

impl TargetPixel for Layers {
    fn blend(&mut self, color: PremultipliedRgbaColor) {
        if color.alpha == 0 {
            return;
        }
        // Where two letters touch, keep the old background: the first letter is not the second's
        // background.
        let follows_an_edge = self.stroke.alpha != 0 && self.stroke.alpha != u8::MAX;
        if !(follows_an_edge && is_same_hue(self.stroke, color)) {
            self.beneath = self.shown;
        }
        self.stroke = color;
        self.shown.blend(color);
    }

    fn blend_slice(slice: &mut [Self], color: PremultipliedRgbaColor) {
        match color.alpha {
            0 => {}
            u8::MAX => slice.fill(Self::from_rgb(color.red, color.green, color.blue)),
            _ => {
                for pixel in slice {
                    pixel.shown.blend(color);
                    pixel.stroke.alpha = 0;
                }
            }
        }
    }

    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        let shown = Rgb8Pixel { r: red, g: green, b: blue };
        let stroke = PremultipliedRgbaColor { red, green, blue, alpha: 0 };
        Self { shown, beneath: shown, stroke }
    }
}

/// Whether the two are the same colour at different opacities, allowing for rounding.
fn is_same_hue(one: PremultipliedRgbaColor, other: PremultipliedRgbaColor) -> bool {
    let (one_alpha, other_alpha) = (u32::from(one.alpha), u32::from(other.alpha));
    [(one.red, other.red), (one.green, other.green), (one.blue, other.blue)].into_iter().all(
        |(one, other)| {
            (u32::from(one) * other_alpha).abs_diff(u32::from(other) * one_alpha)
                <= 2 * (one_alpha + other_alpha)
        },
    )
}

/// The contrast of two colours as WCAG defines it, from 1 to 21.
pub fn contrast(one: Rgb8Pixel, other: Rgb8Pixel) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    (one / other).max(other / one)
}

fn luminance(color: Rgb8Pixel) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}
