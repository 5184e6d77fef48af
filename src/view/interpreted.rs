//! A workaround that only the designers' kit needs. It can go once `.ci/try-the-kit` passes without it.

use i_slint_core::InternalToken;
use i_slint_core::item_tree::ItemTreeRc;
use i_slint_core::window::WindowInner;
use slint::Window;
use slint::winit_030::WinitWindowAccessor;

/// Has Slint describe the whole window to screen readers again, instead of only what has changed.
///
/// Slint's interpreter makes a model's new rows when they are first looked at. If that happens while
/// Slint looks for the focused cell, AccessKit is given a cell that it has never heard of, and panics.
pub fn renew_accessibility_tree(window: &Window) {
    // The unseen windows of the checks have no screen reader, and refuse to be registered twice.
    if !window.has_winit_window() {
        return;
    }
    let window = WindowInner::from_pub(window);
    let (adapter, tree) = (window.window_adapter(), window.try_component());
    if let Some((adapter, tree)) = adapter.internal(InternalToken).zip(tree) {
        adapter.register_item_tree(ItemTreeRc::borrow_pin(&tree));
    }
}
