//! Finds the characters that Slint's software renderer would leave blank: those that no font has,
//! and colour emoji, which have no outline.

use std::ops::Range;

use parley::fontique::SourceCache;
use parley::{FontContext, FontFamily, FontFamilyName, GenericFamily, Layout, LayoutContext, Run};
use swash::FontRef;
use swash::scale::ScaleContext;
use unicode_segmentation::UnicodeSegmentation;

use crate::view::fonts::BUILT_IN;

const PLACEHOLDER: &str = "□";
/// The invisible right-to-left mark, which starts each sentence in a right-to-left language.
const RIGHT_TO_LEFT: char = '\u{200f}';

pub struct Glyphs {
    /// The name of the brand's font family, or an empty string if it uses the built-in font.
    family: String,
    fonts: FontContext,
    layouts: LayoutContext<()>,
    outlines: ScaleContext,
}

impl Glyphs {
    pub fn new(family: String) -> Self {
        let collection = slint::fontique_011::shared_collection();
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Self { family, fonts, layouts: LayoutContext::new(), outlines: ScaleContext::new() }
    }

    pub fn with_placeholders(&mut self, text: &str) -> String {
        let mut drawable = text.to_owned();
        for gap in self.gaps(text).into_iter().rev() {
            drawable.replace_range(gap, PLACEHOLDER);
        }
        drawable
    }

    /// Returns the byte range of each grapheme in `text` that can't be drawn.
    pub fn gaps(&mut self, text: &str) -> Vec<Range<usize>> {
        let built_in = FontRef::from_index(BUILT_IN, 0).map(|font| font.charmap());
        let is_plain = |c: char| {
            c.is_ascii()
                || c.is_whitespace()
                || c == RIGHT_TO_LEFT
                || built_in.is_some_and(|map| map.map(c) != 0)
        };
        let unusual =
            text.grapheme_indices(true).filter(|(_, character)| !character.chars().all(is_plain));
        let blank = unusual.filter(|(_, character)| !self.can_draw(character));
        blank.map(|(start, character)| start..start + character.len()).collect()
    }

    /// Whether `character` has a visible glyph when it is laid out with the same fonts, in the same
    /// order, as Slint uses.
    fn can_draw(&mut self, character: &str) -> bool {
        let families = [
            FontFamilyName::named(&self.family),
            FontFamilyName::Generic(GenericFamily::SansSerif),
            FontFamilyName::Generic(GenericFamily::SystemUi),
        ];
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, character, 1.0, true);
        builder.push_default(FontFamily::List(families.as_slice().into()));
        let mut layout: Layout<()> = builder.build(character);
        layout.break_all_lines(None);
        let mut runs = layout.lines().flat_map(|line| line.runs());
        runs.any(|run| has_ink(&run, &mut self.outlines))
    }
}

fn has_ink(run: &Run<()>, outlines: &mut ScaleContext) -> bool {
    let font = run.font();
    let Some(font) = FontRef::from_index(font.data.data(), font.index as usize) else {
        return false;
    };
    let mut scaler = outlines.builder(font).build();
    let mut glyphs = run.clusters().flat_map(|cluster| cluster.glyphs());
    // Glyph 0 is the font's sign for a missing character, which the renderer skips.
    glyphs.any(|glyph| {
        glyph.id != 0
            && scaler
                .scale_outline(glyph.id as u16)
                .is_some_and(|outline| !outline.points().is_empty())
    })
}
