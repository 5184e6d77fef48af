//! Slint's own item tree, for what its testing API doesn't tell: the focus, colours, and how much
//! room a text needs.

use i_slint_core::item_tree::{ItemVisitorResult, TraversalOrder, visit_items};
use slint::Window;
use slint::private_unstable_api::re_exports::{
    AccessibleRole, AccessibleStringProperty, ItemRc, WindowInner,
};

/// Creates the elements that the next frame would. Only Slint's testing backend does so unasked.
pub fn catch_up(window: &Window) {
    WindowInner::from_pub(window).ensure_tree_instantiated();
}

pub fn root(window: &Window) -> ItemRc {
    catch_up(window);
    ItemRc::new_root(WindowInner::from_pub(window).component())
}

/// Visits the items from back to front. `visit` gets what it returned for the item's parent, and
/// returns `None` to skip the item's children.
pub fn walk<State>(
    window: &Window,
    first: State,
    mut visit: impl FnMut(ItemRc, &State) -> Option<State>,
) {
    visit_items(
        root(window).item_tree(),
        TraversalOrder::BackToFront,
        |tree, _, index, state| {
            let next = visit(ItemRc::new(tree.clone(), index), state);
            next.map_or(ItemVisitorResult::SkipChildren, ItemVisitorResult::Continue)
        },
        first,
    );
}

pub fn children(item: &ItemRc) -> impl Iterator<Item = ItemRc> + use<> {
    std::iter::successors(item.first_child(), ItemRc::next_sibling)
}

pub fn role(item: &ItemRc) -> AccessibleRole {
    if item.is_accessible() { item.accessible_role() } else { AccessibleRole::None }
}

/// One of its `accessible-…` properties, or an empty string.
pub fn property(item: &ItemRc, which: AccessibleStringProperty) -> String {
    let value = item.is_accessible().then(|| item.accessible_string_property(which));
    value.flatten().unwrap_or_default().into()
}

pub fn id(item: &ItemRc) -> String {
    property(item, AccessibleStringProperty::Id)
}

/// The frontmost visible item with that id. Slint's own query is many times slower, because it
/// works out whether every item is visible.
pub fn find(window: &Window, wanted: &str) -> Option<ItemRc> {
    let mut found = None;
    walk(window, (), |item, ()| {
        if id(&item) == wanted && item.is_visible() {
            found = Some(item);
        }
        Some(())
    });
    found
}

pub fn is_checked(item: &ItemRc) -> bool {
    property(item, AccessibleStringProperty::Checked) == "true"
}

/// The id of the control that has the keyboard focus.
pub fn focused_id(window: &Window) -> Option<String> {
    fn search(item: &ItemRc, focused: &ItemRc, outer_id: &str) -> Option<String> {
        let own_id = id(item);
        let id = if own_id.is_empty() { outer_id } else { &own_id };
        if item == focused {
            return Some(id.to_owned());
        }
        children(item).find_map(|child| search(&child, focused, id))
    }
    let focused = WindowInner::from_pub(window).focus_item.borrow().upgrade()?;
    search(&root(window), &focused, "")
}
