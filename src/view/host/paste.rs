//! Clipboard access, and pasting into a name field without exceeding its length limit.

use slint::Window;
use slint::platform::Clipboard;
use slint::private_unstable_api::re_exports::WindowInner;

use crate::session::Name;
use crate::view::convert::int;
use crate::view::ui::Typing;

/// Reads the clipboard, or the primary selection if `selection` is true. This uses Slint's private
/// API, because there is no public one and a second clipboard would not work on Wayland.
pub fn clipboard(window: &Window, selection: bool) -> Option<String> {
    let which = if selection { Clipboard::SelectionClipboard } else { Clipboard::DefaultClipboard };
    WindowInner::from_pub(window).context().platform().clipboard_text(which)
}

pub fn copy(window: &Window, text: &str) {
    WindowInner::from_pub(window)
        .context()
        .platform()
        .set_clipboard_text(text, Clipboard::DefaultClipboard);
}

/// Clears both clipboards, so that a kiosk's next visitor can't paste the last one's text.
pub fn empty_clipboards(window: &Window) {
    for which in [Clipboard::DefaultClipboard, Clipboard::SelectionClipboard] {
        WindowInner::from_pub(window).context().platform().set_clipboard_text("", which);
    }
}

/// Returns `field` with its selection replaced by `pasted`, and the cursor after the pasted text.
/// If the name would be too long, the pasted text is truncated and the existing text is kept.
pub fn into_name(field: &Typing, pasted: &str) -> Option<Typing> {
    let [start, end] = [field.anchor.min(field.cursor), field.anchor.max(field.cursor)];
    let before = field.text.get(..start.try_into().ok()?)?;
    let after = field.text.get(end.try_into().ok()?..)?;
    let front = Name::fitting(before.chars().chain(pasted.chars()), after);
    let cursor = int(front.len());
    Some(Typing { text: (front + after).into(), anchor: cursor, cursor, ..Default::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paste(text: &str, anchor: i32, cursor: i32, pasted: &str) -> Option<(String, i32)> {
        let field = Typing { text: text.into(), anchor, cursor, ..Default::default() };
        into_name(&field, pasted).map(|after| (after.text.into(), after.cursor))
    }

    #[test]
    fn a_paste_replaces_the_selection() {
        assert_eq!(paste("Zoë Smith", 4, 0, "Ada\nB."), Some(("Ada B. Smith".into(), 6)));
    }

    #[test]
    fn a_paste_is_cut_to_the_room_that_is_left() {
        let expected = format!("A{}da", "x".repeat(17));
        assert_eq!(paste("Ada", 1, 1, &"x".repeat(10_000_000)), Some((expected, 18)));
    }

    #[test]
    fn a_cursor_that_is_not_in_the_text_pastes_nothing() {
        for cursor in [-1, 3, 9] {
            assert_eq!(paste("Zoë", cursor, cursor, "x"), None);
        }
    }
}
