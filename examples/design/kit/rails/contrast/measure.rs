//! Measures contrast in a rendered frame.

use std::collections::HashSet;
use std::iter::zip;

use slint::platform::software_renderer::TargetPixel;
use slint::private_unstable_api::re_exports::{
    ComplexText, LogicalRect, Path, SimpleText, TextHorizontalAlignment, TextInput,
    TextVerticalAlignment,
};
use slint::{Brush, Color, Rgb8Pixel};

use crate::kit::rails::findings::{Fault, Shades};
use crate::kit::rails::ink::{Layers, contrast};
use crate::kit::rails::survey::{Kind, Part};

const FOR_TEXT: f32 = 4.5;
const FOR_SYMBOLS: f32 = 3.0;
/// The share of a text's or a path's pixels that may have too little contrast, as where it crosses
/// a speck in a picture.
const MAY_BE_FAINT: f32 = 0.1;
/// The same share for a picture, which has many colours and is recognised by its strongest ones.
const OF_A_PICTURE_MAY_BE_FAINT: f32 = 0.8;
/// Narrower pictures are not checked. They are nearly all edge, and only hint at a mark.
const SMALLEST_PICTURE: f32 = 10.0;
/// How many pixels of a focus ring must stand out, and how far from its control they may be.
const RING_PIXELS: usize = 80;
const RING_REACH: f32 = 8.0;

pub struct Frame<'a> {
    pub pixels: &'a [Layers],
    pub width: usize,
}

struct Reading {
    ratio: f32,
    /// The foreground colour, or `None` for a picture.
    ink: Option<Color>,
    paper: Rgb8Pixel,
}

impl Frame<'_> {
    /// A fault for each part with too little contrast. `state`, such as " when pressed", is added
    /// to the part's name in the message. Disabled controls are exempt.
    pub fn faint_parts<'a>(
        &self,
        parts: impl IntoIterator<Item = &'a Part>,
        state: &str,
    ) -> Vec<Fault> {
        let parts =
            parts.into_iter().filter(|part| part.kind != Kind::Control && !part.within.is_disabled);
        let mut readings: Vec<(&Part, Reading)> = Vec::new();
        let mut previous = None;
        for part in parts {
            // A mark's lip is a darker copy drawn just below it. Measure the mark against the
            // background behind the lip, not against the lip itself.
            let lip = previous.replace(part).filter(|previous| is_lip(previous, part));
            readings.pop_if(|(last, _)| is_lip(last, part));
            readings.extend(self.read(part, lip.unwrap_or(part)).map(|reading| (part, reading)));
        }
        // A mark may be several shapes, such as a pale face and its dark outline. A faint shape
        // passes if a shape around it has enough contrast.
        let is_carried = |faint: &Part| {
            readings.iter().any(|(part, reading)| {
                let is_same_mark = part.kind == Kind::Symbol && part.within.id == faint.within.id;
                is_same_mark
                    && part.area.inflate(1.0, 1.0).contains_rect(&faint.area)
                    && reading.ratio >= FOR_SYMBOLS
            })
        };
        let fault = |(part, Reading { ratio, ink, paper }): &(&Part, Reading)| {
            let is_symbol = part.kind == Kind::Symbol;
            let least = if is_symbol { FOR_SYMBOLS } else { FOR_TEXT };
            if *ratio >= least || (is_symbol && is_carried(part)) {
                return None;
            }
            let subject =
                if is_symbol { format!("a mark in {}", part.name()) } else { part.name() };
            let shades = Shades { ink: ink.map(rgb), paper: *paper };
            let message = too_faint(&format!("{subject}{state}, {shades},"), *ratio, least);
            Some(Fault::new(format!("{:?}", shades.ink), message).at(part).between(shades))
        };
        readings.iter().filter_map(fault).collect()
    }

    /// Checks the focus ring, which is taken to be the pixels in and around `area` that differ from
    /// the `unfocused` frame.
    pub fn faint_ring(&self, unfocused: &[Layers], area: LogicalRect, id: &str) -> Option<Fault> {
        let pairs = self
            .within(area.inflate(RING_REACH, RING_REACH))
            .map(|at| (unfocused[at].shown, self.pixels[at].shown));
        let mut ratios: Vec<_> =
            pairs.filter(|(old, new)| old != new).map(|(old, new)| contrast(old, new)).collect();
        ratios.sort_by(|one, other| other.total_cmp(one));
        let ratio = ratios.get(RING_PIXELS).copied().unwrap_or(1.0);
        let subject = format!("the focus on `{id}`");
        let fault = Fault::new(Fault::FOCUS, too_faint(&subject, ratio, FOR_SYMBOLS));
        (ratio < FOR_SYMBOLS).then(|| fault.around(area))
    }

    /// The contrast of `part` against the background under the edges of `base`, or `None` if none
    /// of it is drawn.
    fn read(&self, part: &Part, base: &Part) -> Option<Reading> {
        let Some(inks) = inks(part).zip(inks(base)) else { return self.read_picture(part.area) };
        let readings = zip(inks.0, inks.1).filter_map(|(ink, edge)| self.read_ink(base, ink, edge));
        readings.max_by(|one, other| one.ratio.total_cmp(&other.ratio))
    }

    fn read_ink(&self, part: &Part, ink: Color, edge: Color) -> Option<Reading> {
        let area = self.within(inked_area(part));
        let mut papers: Vec<_> = area.filter_map(|at| self.pixels[at].paper_under(edge)).collect();
        // Half of a shape's outline lies on its own fill, so ignore background of the same colour.
        let is_not_ink = |paper: &Rgb8Pixel| *paper != rgb(ink);
        if part.kind == Kind::Symbol && papers.iter().any(is_not_ink) {
            papers.retain(is_not_ink);
        }
        let reading = |paper| {
            let mut inked: Rgb8Pixel = paper;
            inked.blend(ink.into());
            Reading { ratio: contrast(inked, paper), ink: Some(ink), paper }
        };
        weakest(papers.into_iter().map(reading).collect(), MAY_BE_FAINT)
    }

    /// The median shade of the pixels just outside `area`. The median ignores a neighbouring
    /// element.
    fn surround(&self, area: LogicalRect) -> Option<Rgb8Pixel> {
        let inside: HashSet<_> = self.within(area).collect();
        let edge = self.within(area.inflate(1.0, 1.0)).filter(|at| !inside.contains(at));
        let mut shades: Vec<_> = edge.map(|at| self.pixels[at].shown).collect();
        let lightness = |shade: &Rgb8Pixel| contrast(*shade, Rgb8Pixel::default());
        shades.sort_by(|one, other| lightness(one).total_cmp(&lightness(other)));
        shades.get(shades.len() / 2).copied()
    }

    fn read_picture(&self, area: LogicalRect) -> Option<Reading> {
        let paper = self.surround(area).filter(|_| area.width() >= SMALLEST_PICTURE)?;
        let drawn =
            self.within(area).map(|at| self.pixels[at].shown).filter(|shown| *shown != paper);
        let reading = |shown| Reading { ratio: contrast(shown, paper), ink: None, paper };
        weakest(drawn.map(reading).collect(), OF_A_PICTURE_MAY_BE_FAINT)
    }

    /// The index of each pixel in that area.
    fn within(&self, area: LogicalRect) -> impl Iterator<Item = usize> {
        let (area, width, height) = (area.round_out(), self.width, self.pixels.len() / self.width);
        let columns = area.min_x() as usize..width.min(area.max_x() as usize);
        let rows = area.min_y() as usize..height.min(area.max_y() as usize);
        rows.flat_map(move |row| row * width + columns.start..row * width + columns.end)
    }
}

/// Whether `part` is the lip of `mark`: a shape of the same size, drawn a little lower.
fn is_lip(part: &Part, mark: &Part) -> bool {
    let drop = part.area.origin - mark.area.origin;
    [part.kind, mark.kind] == [Kind::Symbol; 2]
        && part.area.size.round() == mark.area.size.round()
        && drop.x.abs() < 0.5
        && (0.5..mark.area.height() / 4.0).contains(&drop.y)
}

pub fn is_picture(part: &Part) -> bool {
    brushes(part).is_none()
}

/// The colours that `part` is drawn in, or `None` for a picture.
fn inks(part: &Part) -> Option<Vec<Color>> {
    let ink = |brush: &Brush| brush.color().transparentize(1.0 - part.within.opacity);
    Some(brushes(part)?.iter().map(ink).collect())
}

fn brushes(Part { item, .. }: &Part) -> Option<Vec<Brush>> {
    None.or_else(|| Some(vec![item.downcast::<SimpleText>()?.as_pin_ref().color()]))
        .or_else(|| Some(vec![item.downcast::<ComplexText>()?.as_pin_ref().color()]))
        .or_else(|| Some(vec![item.downcast::<TextInput>()?.as_pin_ref().color()]))
        .or_else(|| {
            item.downcast::<Path>()
                .map(|path| vec![path.as_pin_ref().stroke(), path.as_pin_ref().fill()])
        })
}

/// The area that a text's letters cover. Measuring only there leaves out a border of the same
/// colour.
fn inked_area(part: &Part) -> LogicalRect {
    let Some(text) = part.item.downcast::<ComplexText>() else { return part.area };
    let (width, height) = part.text_size();
    let spare = |room: f32, taken: f32| (room - taken).max(0.0) / 2.0;
    let across = text.as_pin_ref().horizontal_alignment() == TextHorizontalAlignment::Center;
    let down = text.as_pin_ref().vertical_alignment() == TextVerticalAlignment::Center;
    part.area.inflate(
        if across { -spare(part.area.width(), width) } else { 0.0 },
        if down { -spare(part.area.height(), height) } else { 0.0 },
    )
}

/// The lowest contrast, after ignoring the worst `ignored` share of the readings.
fn weakest(mut readings: Vec<Reading>, ignored: f32) -> Option<Reading> {
    readings.sort_by(|one, other| one.ratio.total_cmp(&other.ratio));
    let skipped = (readings.len() as f32 * ignored) as usize;
    readings.into_iter().nth(skipped)
}

fn too_faint(subject: &str, ratio: f32, least: f32) -> String {
    format!("{subject} has a contrast of {ratio:.2}:1 and needs {least}:1")
}

fn rgb(color: Color) -> Rgb8Pixel {
    Rgb8Pixel::new(color.red(), color.green(), color.blue())
}
