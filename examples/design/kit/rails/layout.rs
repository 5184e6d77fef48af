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

/// Resizes the window, and waits until it has settled.
pub fn resize(game: &Game, size: Size) {
    game.resize(size.width, size.height);
    // Ultimate's boards animate to their new size, starting when their geometry is first read.
    if game.grid().get_game().kind == "ultimate" {
        survey(game.ui().window());
        game.wait(PAUSE);
    }
}

/// The least size of a control in the scene that `game` shows.
pub fn finger(game: &Game) -> f32 {
    if game.has("not-saving") { FINGER_UNDER_THE_SIGN } else { FINGER }
}

pub fn faults(window: &Window, finger: f32) -> Vec<Fault> {
    let size = window.size();
    let screen = LogicalRect::from_size((size.width as f32, size.height as f32).into());
    let is_for_fingers = size.width.min(size.height) >= SMALLEST_TOUCH_SCREEN;
    let parts = survey(window);
    // On a board this large, a tap first aims at a cell, so cells may be smaller than a finger.
    let is_sheet = parts.iter().any(|part| part.within.id == "cell-10-10");
    let reaches: Vec<_> = parts.iter().map(|part| part.area.to_box2d()).collect();

    let mut faults = Vec::new();
    for (index, part) in parts.iter().enumerate().filter(|(_, part)| is_laid_out(part)) {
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
        // A large board has thousands of pairs, so the quickest test comes first.
        let inner = area.inflate(-SLACK, -SLACK).to_box2d();
        for (later, reach) in parts[index..].iter().zip(&reaches[index..]).skip(1) {
            if inner.min.y < reach.max.y
                && reach.min.y < inner.max.y
                && inner.intersects(reach)
                && is_in_the_way(index, part, later)
            {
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

/// Whether it is a mistake that `later` overlaps `part`, which is at `index`.
fn is_in_the_way(index: usize, part: &Part, later: &Part) -> bool {
    let is_its_label = later.within.owner == Some(index)
        && part.area.inflate(SLACK, SLACK).contains_rect(&later.area);
    // A small board that is one button lies over the numbers that the coach puts in its cells.
    let is_under_it = part.within.id == "board"
        && later.within.id.starts_with("small-board-")
        && later.area.contains_rect(&part.area);
    is_laid_out(later)
        && part.within.scrolls == later.within.scrolls
        && !is_its_label
        && !is_under_it
}

fn is_laid_out(part: &Part) -> bool {
    matches!(part.kind, Kind::Control | Kind::Text)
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
