//! Text, marks and the focus ring stand out from what they are drawn on, in every theme.

mod measure;

use std::collections::BTreeSet;
use std::time::Duration;

use i_slint_backend_testing::mock_elapsed_time;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::private_unstable_api::re_exports::AccessibleRole;
use slint::{LogicalPosition, Window};

use super::findings::Fault;
use super::ink::Layers;
use super::survey::{Kind, Part, survey};
use crate::kit::canvas::Canvas;
use crate::kit::tree;
use measure::Frame;

pub fn at_rest(window: &Window, canvas: &mut Canvas<Layers>) -> Vec<Fault> {
    let frame = still_frame(window, canvas);
    // A picture's contrast is measured from the visible pixels, so skip pictures in cells that the
    // ribbon may cover.
    let has_ribbon = tree::find(window, "ribbon").is_some();
    let may_be_covered = |part: &&Part| {
        has_ribbon && part.within.id.starts_with("cell-") && measure::is_picture(part)
    };
    frame.faint_parts(survey(window).iter().filter(|part| !may_be_covered(part)), "")
}

pub fn under_the_pointer(window: &Window, canvas: &mut Canvas<Layers>) -> Vec<Fault> {
    let mut faults = Vec::new();
    let parts = survey(window);
    let on = |control: &Part| -> Vec<_> {
        parts.iter().filter(|part| control.area.contains_rect(&part.area)).collect()
    };
    // One of each kind is enough: an empty cell, a cell with a symbol, and so on.
    let mut tried = BTreeSet::new();
    let is_new = |control: &&Part| {
        tried.insert((control.family(), tree::is_checked(&control.item), on(control).len()))
    };
    for control in parts.iter().filter(|part| is_live_button(part)).filter(is_new) {
        let middle = control.area.center();
        let (position, button) =
            (LogicalPosition::new(middle.x, middle.y), PointerEventButton::Left);
        for (event, state) in [
            (WindowEvent::PointerMoved { position }, " under the pointer"),
            (WindowEvent::PointerPressed { position, button }, " when pressed"),
        ] {
            window.dispatch_event(event);

            faults.extend(still_frame(window, canvas).faint_parts(on(control), state));
        }
        // Release the button outside the window, so that the press doesn't become a click.
        window.dispatch_event(WindowEvent::PointerExited);
        let position = LogicalPosition::new(-1.0, -1.0);
        window.dispatch_event(WindowEvent::PointerReleased { position, button });
    }
    faults
}

pub fn with_the_focus(window: &Window, canvas: &mut Canvas<Layers>) -> Vec<Fault> {
    let unfocused = still_frame(window, canvas).pixels.to_vec();
    let parts = survey(window);
    let (mut faults, mut seen) = (Vec::new(), BTreeSet::new());
    loop {
        window.dispatch_event(WindowEvent::KeyPressed { text: Key::Tab.into() });
        window.dispatch_event(WindowEvent::KeyReleased { text: Key::Tab.into() });
        let Some(id) = tree::focused_id(window).filter(|id| seen.insert(id.clone())) else {
            return faults;
        };
        // The board has the focus on behalf of its cells.
        let has_focus = |part: &&Part| {
            part.within.id == id || (id == "board" && part.within.id.starts_with("cell-"))
        };
        let controls = parts.iter().filter(|part| is_live_button(part)).filter(has_focus);
        if let Some(area) = controls.map(|part| part.area).reduce(|all, area| all.union(&area)) {
            faults.extend(still_frame(window, canvas).faint_ring(&unfocused, area, &id));
        }
    }
}

/// Whether `part` is an enabled button. Text fields are left out: a press would start editing, and
/// their cursor already shows the focus.
fn is_live_button(part: &Part) -> bool {
    part.kind == Kind::Control
        && !part.within.is_disabled
        && tree::role(&part.item) != AccessibleRole::TextInput
}

/// Draws the window once its animations have finished.
fn still_frame<'a>(window: &Window, canvas: &'a mut Canvas<Layers>) -> Frame<'a> {
    mock_elapsed_time(Duration::ZERO);
    canvas.draw();
    // Give up after ten tries, so that an endless animation is measured in whatever state it is in.
    for _ in 0..10 {
        if window.has_active_animations() {
            mock_elapsed_time(Duration::from_millis(300));
            canvas.draw();
        }
    }
    Frame { pixels: canvas.frame(), width: window.size().width as usize }
}
