//! Lists the controls, texts and pictures in a window, for the rails to measure.

use slint::private_unstable_api::re_exports::{
    AccessibleRole as Role, AccessibleStringProperty as Property, ClippedImage, ComplexText,
    Flickable, ImageItem, ItemRc, ItemRef, LogicalPoint, LogicalRect, Opacity, Orientation, Path,
    SimpleText, TextInput, TextWrap, TouchArea,
};
use slint::{SharedString, Window};

use crate::kit::tree;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Control,
    Text,
    /// What is being typed in a field.
    Typing,
    /// A `Path` or an `Image` in a control or a list, where it means something.
    Symbol,
}

#[derive(Clone)]
pub struct Part {
    pub item: ItemRc,
    pub kind: Kind,
    /// The part's text, or a control's label.
    pub label: String,
    pub area: LogicalRect,
    pub within: Surroundings,
}

#[derive(Clone)]
pub struct Surroundings {
    /// The nearest `accessible-id`: the part's own, or an ancestor's.
    pub id: SharedString,
    /// The index of the control that it belongs to.
    pub owner: Option<usize>,
    pub scrolls: bool,
    pub is_disabled: bool,
    pub opacity: f32,
    /// Whether an ancestor, such as a control or a list item, describes the part to a screen
    /// reader.
    is_spoken_for: bool,
    /// A hash of the item indices from the root to the part. It is the same for each copy that a
    /// `for` makes.
    route: u64,
    /// The parent's corner in the window, and what its ancestors leave visible.
    origin: LogicalPoint,
    clip: LogicalRect,
    /// Whether the parent itself clips.
    is_clipped: bool,
}

impl Part {
    /// The part's name in a fault message.
    pub fn name(&self) -> String {
        match (self.label.trim_start_matches(['\u{200e}', '\u{200f}']), self.within.id.as_str()) {
            ("", "") => format!("the element at {}, {}", self.area.origin.x, self.area.origin.y),
            ("", id) => format!("`{id}`"),
            (label, "") => format!("{label:?}"),
            (label, id) => format!("{label:?} (`{id}`)"),
        }
    }

    /// The room that a text takes, as it is wrapped.
    pub fn text_size(&self) -> (f32, f32) {
        let window = self.item.window_adapter().unwrap();
        let needs = |orientation, across| {
            self.item
                .borrow()
                .as_ref()
                .layout_info(orientation, across, &window, &self.item)
                .preferred
        };
        let text = self.item.downcast::<ComplexText>();
        let wraps = text.is_some_and(|text| text.as_pin_ref().wrap() != TextWrap::NoWrap);
        let width = if wraps { self.area.width() } else { needs(Orientation::Horizontal, -1.0) };
        (width, needs(Orientation::Vertical, self.area.width()))
    }

    /// A key for grouping faults. It is the same in every language, and for similar parts such as
    /// all the cells.
    pub fn family(&self) -> String {
        let id = &self.within.id;
        match id.split_once('-') {
            _ if id.is_empty() => self.within.route.to_string(),
            Some((
                list @ ("board" | "game" | "key" | "language" | "lesson" | "level" | "theme"),
                _,
            )) => list.to_owned(),
            _ => id.replace(char::is_numeric, ""),
        }
    }
}

/// Lists the parts of `window`. If a dialog or a kiosk's invitation is open, only its parts are
/// listed, since it is meant to cover the screen.
pub fn survey(window: &Window) -> Vec<Part> {
    let around = Surroundings {
        id: SharedString::new(),
        owner: None,
        scrolls: false,
        is_disabled: false,
        opacity: 1.0,
        is_spoken_for: false,
        route: 0,
        origin: LogicalPoint::zero(),
        clip: LogicalRect::from_size((f32::MAX, f32::MAX).into()),
        is_clipped: false,
    };
    let mut parts = Vec::new();
    tree::walk(window, around, |item, within| collect(item, within.clone(), &mut parts));
    parts
}

/// Returns the surroundings of the item's children, unless they are to be left out.
fn collect(item: ItemRc, mut within: Surroundings, parts: &mut Vec<Part>) -> Option<Surroundings> {
    // Slint's own `is_visible` and `map_to_window` go up to the root for every item.
    let area = item.geometry().translate(within.origin.to_vector());
    let (clip, reach) = (within.clip.to_box2d(), area.to_box2d());
    let is_visible = !clip.is_empty() && !clip.intersection_unchecked(&reach).is_negative();
    if within.is_clipped && !is_visible {
        return None;
    }

    let role = tree::role(&item);
    if item.is_accessible() {
        let id = tree::id(&item);
        // Skip standalone pictures such as Slint's badge, whose layout and colours the design
        // doesn't control. Also skip the ribbon, which lies across both cells and tray and is backed
        // up by text, and the tray, which is decoration.
        if role == Role::Image && (!within.is_spoken_for || id == "ribbon" || id == "tray") {
            return None;
        }
        if id == "dialog" || id == "idle-round" {
            parts.clear();
        }
        if !id.is_empty() {
            within.id = id.into();
        }
        within.is_spoken_for |= role == Role::ListItem;
        within.is_disabled |= tree::property(&item, Property::Enabled) == "false";
    }
    within.route = within.route.wrapping_mul(65_599).wrapping_add(item.index().into());
    let native = item.borrow();
    within.opacity *= ItemRef::downcast_pin::<Opacity>(native).map_or(1.0, Opacity::opacity);

    if let Some((kind, label)) = identify(&item, role, &within) {
        if !is_visible {
            return None;
        }
        parts.push(Part { item: item.clone(), kind, label, area, within: within.clone() });
        if kind == Kind::Control {
            (within.owner, within.is_spoken_for) = (Some(parts.len() - 1), true);
        }
    }
    within.scrolls |= ItemRef::downcast_pin::<Flickable>(native).is_some();
    (within.origin, within.is_clipped) = (area.origin, native.as_ref().clips_children());
    if within.is_clipped {
        within.clip = area.intersection(&within.clip).unwrap_or_default();
    }
    Some(within)
}

fn identify(item: &ItemRc, role: Role, within: &Surroundings) -> Option<(Kind, String)> {
    let native = item.borrow();
    let takes_taps =
        ItemRef::downcast_pin::<TouchArea>(native).is_some_and(|touch| touch.clicked.has_handler());
    let is_control = matches!(
        role,
        Role::Button | Role::TextInput | Role::RadioButton | Role::Checkbox | Role::Switch
    );
    if is_control || (takes_taps && !within.is_spoken_for) {
        return Some((Kind::Control, tree::property(item, Property::Label)));
    }
    let is_drawing = ItemRef::downcast_pin::<Path>(native).is_some()
        || ItemRef::downcast_pin::<ImageItem>(native).is_some()
        || ItemRef::downcast_pin::<ClippedImage>(native).is_some();
    if is_drawing && within.is_spoken_for {
        return Some((Kind::Symbol, String::new()));
    }
    let (kind, text) = None
        .or_else(|| Some((Kind::Text, ItemRef::downcast_pin::<SimpleText>(native)?.text())))
        .or_else(|| Some((Kind::Text, ItemRef::downcast_pin::<ComplexText>(native)?.text())))
        .or_else(|| Some((Kind::Typing, ItemRef::downcast_pin::<TextInput>(native)?.text())))?;
    (!text.is_empty()).then(|| (kind, text.into()))
}
