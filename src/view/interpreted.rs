//! A screen reader workaround that only the designers' kit needs. Remove it once `.ci/try-the-kit`
//! passes without it.

use i_slint_core::InternalToken;
use i_slint_core::item_tree::ItemTreeRc;
use i_slint_core::window::WindowInner;
use slint::Window;
use slint::winit_030::WinitWindowAccessor;

/// Makes Slint rebuild the whole accessibility tree, instead of sending only the changes.
///
/// Slint's interpreter creates a model's new rows lazily. If it does so while Slint is looking for
/// the focused cell, AccessKit receives a node that is not in its tree, and panics.
pub fn renew_accessibility_tree(window: &Window) {
    // The design checks use off-screen windows, which have no screen reader and can't be registered
    // twice.
    if !window.has_winit_window() {
        return;
    }
    let window = WindowInner::from_pub(window);
    let (adapter, tree) = (window.window_adapter(), window.try_component());
    if let Some((adapter, tree)) = adapter.internal(InternalToken).zip(tree) {
        adapter.register_item_tree(ItemTreeRc::borrow_pin(&tree));
    }
}
