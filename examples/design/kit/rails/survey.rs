//! Lists the controls, texts and pictures in a window, for the rails to measure.

use slint::Window;
use slint::private_unstable_api::re_exports::{
    AccessibleRole as Role, AccessibleStringProperty as Property, ClippedImage, ComplexText,
    Flickable, ImageItem, ItemRc, LogicalRect, Opacity, Orientation, Path, SimpleText, TextInput,
    TextWrap, TouchArea,
};

use crate::kit::tree::{self, children, role};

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
    pub id: String,
    /// The index of the control that it belongs to.
    pub owner: Option<usize>,
    pub scrolls: bool,
    pub is_disabled: bool,
    pub opacity: f32,
    /// Whether an ancestor, such as a control or a list item, describes the part to a screen
    /// reader.
    is_spoken_for: bool,
    /// The item indices from the root to the part. They are the same for each copy that a `for`
    /// makes.
    route: Vec<u32>,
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
            _ if id.is_empty() => format!("{:?}", self.within.route),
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
    let root = tree::root(window);
    let around = Surroundings {
        id: String::new(),
        owner: None,
        scrolls: false,
        is_disabled: false,
        opacity: 1.0,
        is_spoken_for: false,
        route: Vec::new(),
    };
    let mut parts = Vec::new();
    collect(&root, around, &mut parts);
    parts
}

fn collect(item: &ItemRc, mut within: Surroundings, parts: &mut Vec<Part>) {
    let (role, id) = (role(item), tree::id(item));
    // Skip standalone pictures such as Slint's badge, whose layout and colours the design doesn't
    // control. Also skip the ribbon, which lies across both cells and tray and is backed up by
    // text, and the tray, which is decoration.
    if role == Role::Image && (!within.is_spoken_for || id == "ribbon" || id == "tray") {
        return;
    }
    if id == "dialog" || id == "idle-round" {
        parts.clear();
    }
    if !id.is_empty() {
        within.id = id;
    }
    within.route.push(item.index());
    within.is_spoken_for |= role == Role::ListItem;
    within.is_disabled |= tree::property(item, Property::Enabled) == "false";
    within.opacity *= item.downcast::<Opacity>().map_or(1.0, |layer| layer.as_pin_ref().opacity());

    if let Some((kind, label)) = identify(item, role, &within) {
        if !item.is_visible() {
            return;
        }
        let geometry = item.geometry();
        let area = LogicalRect::new(item.map_to_window(geometry.origin), geometry.size);
        parts.push(Part { item: item.clone(), kind, label, area, within: within.clone() });
        if kind == Kind::Control {
            (within.owner, within.is_spoken_for) = (Some(parts.len() - 1), true);
        }
    }
    within.scrolls |= item.downcast::<Flickable>().is_some();
    // Asking whether an item is visible is slow, and only a clip can hide one.
    let clips = item.borrow().as_ref().clips_children();
    for child in children(item).filter(|child| !clips || child.is_visible()) {
        collect(&child, within.clone(), parts);
    }
}

fn identify(item: &ItemRc, role: Role, within: &Surroundings) -> Option<(Kind, String)> {
    let takes_taps = item.downcast::<TouchArea>().is_some_and(|touch| touch.clicked.has_handler());
    let is_control = matches!(
        role,
        Role::Button | Role::TextInput | Role::RadioButton | Role::Checkbox | Role::Switch
    );
    if is_control || (takes_taps && !within.is_spoken_for) {
        return Some((Kind::Control, tree::property(item, Property::Label)));
    }
    let is_drawing = item.downcast::<Path>().is_some()
        || item.downcast::<ImageItem>().is_some()
        || item.downcast::<ClippedImage>().is_some();
    if is_drawing && within.is_spoken_for {
        return Some((Kind::Symbol, String::new()));
    }
    let (kind, text) = None
        .or_else(|| Some((Kind::Text, item.downcast::<SimpleText>()?.as_pin_ref().text())))
        .or_else(|| Some((Kind::Text, item.downcast::<ComplexText>()?.as_pin_ref().text())))
        .or_else(|| Some((Kind::Typing, item.downcast::<TextInput>()?.as_pin_ref().text())))?;
    (!text.is_empty()).then(|| (kind, text.into()))
}
