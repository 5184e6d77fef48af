//! Measures what is in a window. It reads Slint's own item tree, because the testing API doesn't
//! say how much room a text needs.

use slint::Window;
use slint::private_unstable_api::re_exports::{
    AccessibleRole as Role, AccessibleStringProperty, ComplexText, Flickable, ItemRc, LogicalRect,
    Orientation, SimpleText, TextWrap, TouchArea, WindowInner,
};

use crate::support::scenes::LONG_NAMES;

const FINGER: f32 = 40.0;
/// Allows for rounding.
const SLACK: f32 = 1.0;

struct Part {
    label: String,
    area: LogicalRect,
    is_control: bool,
    is_cut_off: bool,
    scrolls: bool,
    /// The index of the control that it belongs to.
    owner: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Surroundings {
    owner: Option<usize>,
    /// Something around it speaks for it to a screen reader.
    is_spoken_for: bool,
    scrolls: bool,
}

/// With a dialog open, only the dialog counts: it is meant to cover the screen.
pub fn problems(window: &Window, has_dialog: bool) -> Vec<String> {
    let mut root = ItemRc::new_root(WindowInner::from_pub(window).component());
    if has_dialog {
        root = last_group(&root).expect("A dialog needs `accessible-role: groupbox`.");
    }
    let mut parts = Vec::new();
    collect(&root, Surroundings::default(), &mut parts);

    let size = window.size();
    let screen = LogicalRect::from_size((size.width as f32, size.height as f32).into())
        .inflate(SLACK, SLACK);
    let is_for_fingers = size.width.min(size.height) >= 272;
    let mut problems = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let Part { label, area, .. } = part;
        let mut report =
            |is_wrong: bool, problem: String| problems.extend(is_wrong.then_some(problem));
        report(
            part.is_control && label.is_empty(),
            format!("a control at {}, {} has no label", area.origin.x, area.origin.y),
        );
        report(!part.scrolls && !screen.contains_rect(area), format!("\"{label}\" is off screen"));
        report(
            part.is_cut_off && !LONG_NAMES.iter().any(|name| label.contains(name)),
            format!("\"{label}\" is cut off"),
        );
        report(
            part.is_control && is_for_fingers && area.width().min(area.height()).round() < FINGER,
            format!(
                "\"{label}\" is {:.0}x{:.0}, under {FINGER} px for a finger",
                area.width(),
                area.height()
            ),
        );
        for later in &parts[index + 1..] {
            let is_its_label =
                later.owner == Some(index) && area.inflate(SLACK, SLACK).contains_rect(&later.area);
            // A score shares a card with its name field.
            let is_on_it =
                part.is_control && !later.is_control && later.label.parse::<u32>().is_ok();
            let overlaps = area.inflate(-SLACK, -SLACK).intersects(&later.area)
                && part.scrolls == later.scrolls;
            if overlaps && !is_its_label && !is_on_it {
                report(true, format!("\"{label}\" overlaps \"{}\"", later.label));
            }
        }
    }
    problems
}

fn children(item: &ItemRc) -> impl Iterator<Item = ItemRc> {
    std::iter::successors(item.first_child(), ItemRc::next_sibling).filter(ItemRc::is_visible)
}

fn role(item: &ItemRc) -> Role {
    if item.is_accessible() { item.accessible_role() } else { Role::None }
}

fn last_group(item: &ItemRc) -> Option<ItemRc> {
    if role(item) == Role::Groupbox {
        return Some(item.clone());
    }
    children(item).filter_map(|child| last_group(&child)).last()
}

fn collect(item: &ItemRc, mut around: Surroundings, parts: &mut Vec<Part>) {
    let geometry = item.geometry();
    let area = LogicalRect::new(item.map_to_window(geometry.origin), geometry.size);
    let part = |label: String, is_control, is_cut_off| Part {
        label,
        area,
        is_control,
        is_cut_off,
        scrolls: around.scrolls,
        owner: around.owner,
    };

    around.is_spoken_for |= matches!(role(item), Role::ListItem | Role::Image);
    let takes_taps = item.downcast::<TouchArea>().is_some_and(|touch| touch.clicked.has_handler());
    if matches!(role(item), Role::Button | Role::TextInput) || (takes_taps && !around.is_spoken_for)
    {
        let label = item
            .is_accessible()
            .then(|| item.accessible_string_property(AccessibleStringProperty::Label));
        parts.push(part(label.flatten().unwrap_or_default().into(), true, false));
        around = Surroundings { owner: Some(parts.len() - 1), is_spoken_for: true, ..around };
    } else if let Some((text, wraps)) = text_of(item).filter(|(text, _)| !text.is_empty()) {
        parts.push(part(text, false, is_cut_off(item, wraps)));
    }
    around.scrolls |= item.downcast::<Flickable>().is_some();
    children(item).for_each(|child| collect(&child, around, parts));
}

/// Its words and whether it wraps, if the item is a text.
fn text_of(item: &ItemRc) -> Option<(String, bool)> {
    if let Some(simple) = item.downcast::<SimpleText>() {
        return Some((simple.as_pin_ref().text().into(), false));
    }
    let complex = item.downcast::<ComplexText>()?;
    Some((complex.as_pin_ref().text().into(), complex.as_pin_ref().wrap() != TextWrap::NoWrap))
}

fn is_cut_off(item: &ItemRc, wraps: bool) -> bool {
    let (size, window) = (item.geometry().size, item.window_adapter().unwrap());
    let needs = |orientation, across| {
        item.borrow().as_ref().layout_info(orientation, across, &window, item).preferred
    };
    needs(Orientation::Vertical, size.width) > size.height + SLACK
        || (!wraps && needs(Orientation::Horizontal, -1.0) > size.width.ceil())
}
