//! Traces a fault on the screen back to the field or the file to change, and takes its picture.

use std::collections::BTreeSet;
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use i_slint_core::item_tree::ParentItemTraversalMode;
use slint::private_unstable_api::re_exports::{ClippedImage, ImageItem, ItemRc};
use slint::{Color, ComponentHandle, Rgb8Pixel};
use tic_tac_toe::view::ui::ThemeColors;

use super::findings::{Account, Fault, Shades, hex};
use super::survey::Part;
use crate::kit::design::{self, Design, Files};
use crate::kit::game::Game;
use crate::kit::{Result, pictures};

/// A colour is called a shade of a field if their channels differ by no more than this in all.
const NEAR: u32 = 120;
/// More mistakes than this have few causes between them.
const MOST_PICTURES: usize = 30;

#[derive(Default)]
pub struct Witness {
    /// Every file of the design, and those in which a brand differs from the game.
    all: Files,
    own: Files,
    album: Option<PathBuf>,
    /// The causes that have a picture, and the number of pictures.
    pictured: Mutex<(BTreeSet<String>, usize)>,
}

impl Witness {
    /// Pictures go into the folder `album`.
    pub fn new(design: &Design, album: Option<PathBuf>) -> Result<Self> {
        let mut all = design::read(&design.ui)?;
        let mut own = design.brand.as_deref().map(design::read).transpose()?.unwrap_or_default();
        own.retain(|name, text| all.get(name) != Some(text));
        all.extend(own.clone());
        all.retain(|name, _| !name.starts_with("previews/"));
        Ok(Self { all, own, album, pictured: Mutex::default() })
    }

    /// `place` is the scene, the theme or the language, and the size in which `game` shows `fault`.
    pub fn explain(&self, fault: &Fault, game: &Game, place: &[&str]) -> Account {
        let theme = place[1];
        let (message, advice) = match (fault.shades, &fault.part) {
            (Some(shades), Some(part)) => {
                let (names, advice) = self.name_shades(shades, part, game, theme);
                (fault.message.replace(&shades.to_string(), &names), advice)
            }
            (_, Some(part)) => (fault.message.clone(), self.trace_layout(part)),
            _ => (fault.message.clone(), self.trace_field(Fault::FOCUS, theme)),
        };
        Account { message, advice, picture: self.photograph(fault, game, place) }
    }

    /// Adds the file to a `mistake` that quotes a control's id.
    pub fn trace_control(&self, mistake: String) -> String {
        let quoted = format!("{:?}", mistake.split('`').nth(1).unwrap_or_default());
        // A brand can lose a control only by leaving it out of its dashboard.
        let place = find(&self.own, &quoted)
            .or_else(|| find_in(&self.own, "slots/dashboard.slint", "inherits"));
        match place.or_else(|| find(&self.all, &quoted)) {
            Some(place) => format!("{mistake}\nChange {place}"),
            None => mistake,
        }
    }

    /// The line of the brand that has the part's text, or else the component that the part is in.
    fn trace_to_brand(&self, part: &Part) -> Option<String> {
        let text = format!("\"{}\"", part.label.trim_start_matches(['\u{200e}', '\u{200f}']));
        find(&self.own, &text)
            .filter(|_| text.len() > 4)
            .or_else(|| find_component(&self.own, part))
    }

    fn trace_layout(&self, part: &Part) -> Option<String> {
        let in_frame = || {
            let levers = "which takes room with its `footer-size`, `Logo` and `font-family`";
            self.own.contains_key("brand.slint").then(|| format!("ui/brand.slint, {levers}"))
        };
        let id = &part.within.id;
        let by_id = || find(&self.all, &format!("\"{id}\"")).filter(|_| !id.is_empty());
        let place = self.trace_to_brand(part).or_else(in_frame).or_else(by_id);
        Some(format!("Change {}", place.or_else(|| find_component(&self.all, part))?))
    }

    /// Returns words such as "`text` on `surface`", and where to change them.
    fn name_shades(
        &self,
        shades: Shades,
        part: &Part,
        game: &Game,
        theme: &str,
    ) -> (String, Option<String>) {
        let fields = fields(&game.settings().get_colors());
        let paper = nearest(fields.iter().rev(), shades.paper);
        // `on-accent` often has the colour of `text`, and only the paper tells them apart.
        let is_on_accent = paper.is_some_and(|it| it.field.starts_with("accent"));
        let fields = fields.iter().filter(|(field, _)| is_on_accent || field != "on-accent");
        let inks = fields.clone().take_while(|(field, _)| field != "text-disabled");
        let ink = shades.ink.and_then(|ink| {
            let is_literal = find_in(&self.own, "brand.slint", &hex(ink)).is_some();
            nearest(fields, ink)
                .filter(|it| it.is_exact)
                .or(nearest(inks, ink).filter(|_| !is_literal))
        });
        let ink_name = match (ink, shades.ink) {
            (Some(ink), _) => ink.to_words(),
            (None, Some(_)) => "a colour that is not the theme's".into(),
            (None, None) => picture_of(&part.item).unwrap_or("a picture".into()),
        };
        let paper_name = paper.map_or("a picture or a gradient".into(), Likeness::to_words);
        let in_theme = ink.or(paper).and_then(|it| self.trace_field(it.field, theme));
        let in_brand = self.trace_to_brand(part).filter(|place| place.contains(".slint:"));
        let advice =
            in_brand.map(|place| format!("Change what {place} draws")).into_iter().chain(in_theme);
        (
            format!("{ink_name} on {paper_name}"),
            advice.reduce(|one, other| format!("{one}\nOr: {other}")),
        )
    }

    fn trace_field(&self, field: &str, theme: &str) -> Option<String> {
        let named = format!("name: {theme:?}");
        let (file, _) = self.all.iter().find(|(_, text)| line_with(text, &named).is_some())?;
        Some(match find_in(&self.all, file, &format!(" {field}:")) {
            Some(place) => format!("Change `{field}` in {place}"),
            None => {
                format!("Set `{field}` in ui/{file}, or change the colours that it is made from")
            }
        })
    }

    /// Returns the picture's path, unless another scene has shown the same mistake.
    fn photograph(&self, fault: &Fault, game: &Game, place: &[&str]) -> Option<String> {
        let (causes, count) = &mut *self.pictured.lock().ok()?;
        if *count == MOST_PICTURES || fault.causes.iter().any(|cause| causes.contains(cause)) {
            return None;
        }
        causes.extend(fault.causes.iter().cloned());
        *count += 1;
        let path = self.album.as_ref()?.join(format!("{count}-{}.png", place.join("-")));
        let mut picture = game.ui().window().take_snapshot().ok()?;
        pictures::mark(&mut picture, fault.area);
        pictures::save(&picture, &path).ok().map(|()| path.display().to_string())
    }
}

/// `file:line` of the first line that has `wanted`, outside comments.
fn find(files: &Files, wanted: &str) -> Option<String> {
    files.keys().find_map(|name| find_in(files, name, wanted))
}

fn find_in(files: &Files, name: &str, wanted: &str) -> Option<String> {
    Some(format!("ui/{name}:{}", line_with(files.get(name)?, wanted)?))
}

fn line_with(text: &[u8], wanted: &str) -> Option<usize> {
    let has_it = |line: &str| line.contains(wanted) && !line.trim_start().starts_with("//");
    Some(str::from_utf8(text).ok()?.lines().position(has_it)? + 1)
}

fn find_component(files: &Files, part: &Part) -> Option<String> {
    components_around(&part.item).find_map(|name| find(files, &format!("component {name} ")))
}

/// The names of the components that `item` is part of, from the innermost.
fn components_around(item: &ItemRc) -> impl Iterator<Item = String> {
    let parent = |item: &ItemRc| item.parent_item(ParentItemTraversalMode::FindAllParents);
    iter::successors(Some(item.clone()), parent).flat_map(|item| {
        let elements = 0..item.element_count().unwrap_or_default();
        let types = elements.flat_map(|index| item.element_type_names_and_ids(index)).flatten();
        types.map(|(name, _)| name.into()).collect::<Vec<_>>()
    })
}

fn picture_of(item: &ItemRc) -> Option<String> {
    let plain = item.downcast::<ImageItem>().map(|it| it.as_pin_ref().source());
    let source = plain.or_else(|| Some(item.downcast::<ClippedImage>()?.as_pin_ref().source()))?;
    Some(Path::new(source.path()?.file_name()?).display().to_string())
}

/// The theme's opaque fields. Those before `text-disabled` are inks. Of two with one colour, the
/// earlier is the likelier ink, and the later the likelier paper.
fn fields(colors: &ThemeColors) -> Vec<(String, Color)> {
    macro_rules! fields {
        ($($field:ident)+) => { vec![$((stringify!($field).replace('_', "-"), colors.$field)),+] };
    }
    let mut fields = fields!(
        on_accent text text_muted x o x_faint o_faint warning win tie loss focus text_disabled rim
        divider lip accent_lip tray x_tint o_tint button_pressed button_hover button cell
        surface_pressed surface_hover surface accent_pressed accent_hover accent background
    );
    fields.retain(|(_, color)| color.alpha() == u8::MAX);
    fields
}

#[derive(Clone, Copy)]
struct Likeness<'a> {
    field: &'a str,
    is_exact: bool,
}

impl Likeness<'_> {
    fn to_words(self) -> String {
        format!("{}`{}`", if self.is_exact { "" } else { "a shade of " }, self.field)
    }
}

fn nearest<'a>(
    fields: impl Iterator<Item = &'a (String, Color)>,
    seen: Rgb8Pixel,
) -> Option<Likeness<'a>> {
    let distance = |color: &Color| -> u32 {
        let pairs = [(color.red(), seen.r), (color.green(), seen.g), (color.blue(), seen.b)];
        pairs.into_iter().map(|(one, other)| u32::from(one.abs_diff(other))).sum()
    };
    let (field, color) = fields.min_by_key(|(_, color)| distance(color))?;
    (distance(color) <= NEAR).then(|| Likeness { field, is_exact: distance(color) == 0 })
}
