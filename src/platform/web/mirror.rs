//! Describes the controls on the canvas, so that the page can expose them to screen readers.

use std::ops::ControlFlow;

use serde::Serialize;
use slint::private_unstable_api::re_exports::{
    AccessibilityAction, AccessibleRole, AccessibleStringProperty as Property, ItemRc, WindowInner,
};
use slint::{ComponentHandle, Window};
use wasm_bindgen::prelude::*;

use super::input::soon;
use crate::platform::open_view;
use crate::view::ui::{AppAdapter, NoticeKind};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description {
    controls: Vec<Control>,
    /// How many times Back can be pressed.
    depth: usize,
    /// What a reload must open again: a link, or the id of a match with a friend.
    link: Option<String>,
    match_id: Option<String>,
    is_saving: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Control {
    id: String,
    role: String,
    label: String,
    description: String,
    value: String,
    /// `checked` and `enabled` are each "true", "false" or empty.
    checked: String,
    enabled: String,
    is_live: bool,
    has_focus: bool,
    /// The control's bounds, as left, top, width and height.
    area: [f32; 4],
}

/// Returns a `Description` of the current screen, as JSON.
#[wasm_bindgen]
pub fn describe() -> Option<String> {
    let view = open_view::get()?;
    let (window, session) = (view.ui().window(), view.session());
    let focused = focused_control(window);
    let description = Description {
        controls: controls(window)
            .iter()
            .map(|it| control(it, Some(it) == focused.as_ref()))
            .collect(),
        depth: session.depth(),
        link: session.opened_link().map(|link| link.to_string()),
        match_id: session.match_with_friend().map(|series| series.id.to_string()),
        is_saving: view.ui().global::<AppAdapter>().get_outage().kind == NoticeKind::None,
    };
    serde_json::to_string(&description).ok()
}

/// Activates the control at index `place` in the description, if its id is still `id`.
#[wasm_bindgen]
pub fn activate(place: usize, id: String) {
    soon(move |view| {
        let controls = controls(view.ui().window());
        if let Some(item) = controls.get(place).filter(|item| text(item, Property::Id) == id) {
            item.accessible_action(&AccessibilityAction::Default);
        }
    });
}

pub fn root(window: &Window) -> ItemRc {
    ItemRc::new_root(WindowInner::from_pub(window).component())
}

/// Returns the visible accessible items, from back to front. Items behind a dialog are left out.
fn controls(window: &Window) -> Vec<ItemRc> {
    let mut found = Vec::new();
    root(window).visit_descendants(|item| {
        let is_named =
            || !text(item, Property::Label).is_empty() || text(item, Property::Id) == "announcer";
        if item.is_accessible()
            && item.accessible_role() != AccessibleRole::None
            && is_named()
            && item.is_visible()
        {
            if text(item, Property::Id) == "dialog" {
                found.clear();
            }
            found.push(item.clone());
        }
        ControlFlow::<()>::Continue(())
    });
    found
}

/// Returns the innermost control that contains the focused item. If that is the board, it returns
/// the cell that the board delegates its focus to.
fn focused_control(window: &Window) -> Option<ItemRc> {
    let focused = WindowInner::from_pub(window).focus_item.borrow().upgrade()?;
    let holds_it = |item: &ItemRc| {
        let is_it = |it: &ItemRc| {
            if *it == focused { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        *item == focused || item.visit_descendants(is_it).is_some()
    };
    let control = controls(window).into_iter().rfind(holds_it)?;
    let delegate = text(&control, Property::DelegateFocus).parse::<usize>();
    let Ok(index) = delegate else { return Some(control) };
    // Subtract 1, because the board's index also counts its tray, which is not a control.
    let is_cell = |item: &ItemRc| text(item, Property::Id).starts_with("cell-");
    controls(window).into_iter().filter(is_cell).nth(index.checked_sub(1)?)
}

fn control(item: &ItemRc, has_focus: bool) -> Control {
    let (corner, size) = (item.map_to_window(item.geometry().origin), item.geometry().size);
    Control {
        id: text(item, Property::Id),
        role: item.accessible_role().to_string(),
        label: text(item, Property::Label),
        description: text(item, Property::Description),
        value: text(item, Property::Value),
        checked: text(item, Property::Checked),
        enabled: text(item, Property::Enabled),
        is_live: text(item, Property::LiveRegion) == "polite",
        has_focus,
        area: [corner.x, corner.y, size.width, size.height],
    }
}

fn text(item: &ItemRc, which: Property) -> String {
    item.accessible_string_property(which).unwrap_or_default().into()
}
