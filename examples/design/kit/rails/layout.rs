//! Every state of every screen fits every size, in every language.

use slint::private_unstable_api::re_exports::LogicalRect;
use slint::{ComponentHandle, Window};

use super::findings::Fault;
use super::limits::Size;
use super::survey::{Kind, Part, survey};
use crate::kit::game::{Game, PAUSE};
use crate::kit::scenes::LONG_NAMES;

const FINGER: f32 = 40.0;
/// The minimum touch target is smaller while the "not saving" banner takes height from everything
/// else.
const FINGER_UNDER_THE_SIGN: f32 = 36.0;
/// A window with a side shorter than this is exempt from both minimum touch target sizes.
const SMALLEST_TOUCH_SCREEN: u32 = 272;
/// Allows for rounding.
const SLACK: f32 = 1.0;

pub fn at_size(game: &Game, size: Size) -> Vec<Fault> {
    let window = game.resize(size.width, size.height).ui().window();
    let finger = if game.has("not-saving") { FINGER_UNDER_THE_SIGN } else { FINGER };
    // Ultimate's boards animate to their new size, starting when their geometry is first read.
    if game.has("cell-9-9") && !game.has("cell-10-10") {
        faults(window, finger);
        game.wait(PAUSE);
    }
    faults(window, finger)
}

pub fn faults(window: &Window, finger: f32) -> Vec<Fault> {
    let size = window.size();
    let screen = LogicalRect::from_size((size.width as f32, size.height as f32).into());
    let is_for_fingers = size.width.min(size.height) >= SMALLEST_TOUCH_SCREEN;
    let parts = survey(window);
    // On a board this large, a tap first aims at a cell, so cells may be smaller than a finger.
    let is_sheet = parts.iter().any(|part| part.within.id == "cell-10-10");
    let laid_out = parts
        .iter()
        .enumerate()
        .filter(|(_, part)| matches!(part.kind, Kind::Control | Kind::Text));

    let mut faults = Vec::new();
    for (index, part) in laid_out.clone() {
        let mut report = |cause: String, problem: &str| {
            faults.push(Fault::new(cause, format!("{} {problem}", part.name())).at(part));
        };
        let (area, is_control) = (part.area, part.kind == Kind::Control);
        if is_control && part.label.is_empty() {
            report(format!("unlabelled {}", part.family()), "is a control with no label");
        }
        if !part.within.scrolls && !screen.inflate(SLACK, SLACK).contains_rect(&area) {
            report(format!("outside {}", part.family()), "is off screen");
        }
        // A long player name may be cut off. Any other text, including a default name, may not.
        if !is_control
            && is_cut_off(part)
            && !LONG_NAMES.iter().any(|name| part.label.contains(name))
        {
            report(format!("cut {}", part.family()), "is cut off");
        }
        let is_aimed_at = is_sheet && part.within.id.starts_with("cell-");
        if is_control
            && is_for_fingers
            && !is_aimed_at
            && area.width().min(area.height()).round() < finger
        {
            let (width, height) = (area.width(), area.height());
            let problem = format!("is {width:.0}x{height:.0}, under {finger} px for a finger");
            report(format!("small {}", component(part)), &problem);
        }
        for (_, later) in laid_out.clone().filter(|(later, _)| *later > index) {
            if overlaps(index, part, later) {
                // Give both parts as causes: either may be the misplaced one, which may overlap
                // others too.
                let [one, other] = [part, later].map(|part| format!("overlap {}", part.family()));
                let message = format!("{} overlaps {}", part.name(), later.name());
                faults.push(Fault::new(one, message).or_because(other).at(later));
            }
        }
    }
    faults
}

fn overlaps(index: usize, part: &Part, later: &Part) -> bool {
    let is_its_label = later.within.owner == Some(index)
        && part.area.inflate(SLACK, SLACK).contains_rect(&later.area);
    // A small board that is one button lies over the numbers that the coach puts in its cells.
    let is_under_it = part.within.id == "board"
        && later.within.id.starts_with("small-board-")
        && later.area.contains_rect(&part.area);
    part.area.inflate(-SLACK, -SLACK).intersects(&later.area)
        && part.within.scrolls == later.within.scrolls
        && !is_its_label
        && !is_under_it
}

fn is_cut_off(text: &Part) -> bool {
    let (width, height) = text.text_size();
    width > text.area.width().ceil() || height > text.area.height() + SLACK
}

/// The name of the part's component, such as `Button`. Size faults are grouped by it, because when
/// one instance is too small, they usually all are.
fn component(part: &Part) -> String {
    let types = part.item.element_type_names_and_ids(0).unwrap_or_default();
    let name = types.into_iter().map(|(name, _)| name).find(|name| !name.is_empty());
    name.map_or_else(|| part.family(), Into::into)
}
