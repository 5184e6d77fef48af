//! Spots Ctrl+Alt+Backspace and Ctrl+Alt+Delete, on which Slint leaves its event loop.

use std::collections::BTreeSet;

// Key codes, from the kernel's input-event-codes.h.
const CTRL: [u32; 2] = [29, 97];
const ALT: [u32; 2] = [56, 100];
const BACKSPACE: u32 = 14;
const DELETE: u32 = 111;

#[derive(Debug, Default)]
pub struct QuitKeys {
    held: BTreeSet<u32>,
}

impl QuitKeys {
    /// Notes whether `key` is now held on any keyboard, and says if that would quit.
    pub fn would_quit(&mut self, key: u32, is_held: bool) -> bool {
        if !is_held {
            self.held.remove(&key);
            return false;
        }
        self.held.insert(key);
        let holds = |pair: [u32; 2]| pair.iter().any(|key| self.held.contains(key));
        matches!(key, BACKSPACE | DELETE) && holds(CTRL) && holds(ALT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(keys: &[u32]) -> QuitKeys {
        let mut state = QuitKeys::default();
        keys.iter().for_each(|&key| assert!(!state.would_quit(key, true)));
        state
    }

    #[test]
    fn either_ctrl_with_either_alt_makes_both_keys_quit() {
        for (ctrl, alt) in CTRL.into_iter().flat_map(|ctrl| ALT.map(|alt| (ctrl, alt))) {
            assert!(holding(&[ctrl, alt]).would_quit(BACKSPACE, true));
            assert!(holding(&[alt, ctrl]).would_quit(DELETE, true));
        }
    }

    #[test]
    fn backspace_still_deletes() {
        for held in [&[][..], &CTRL, &ALT] {
            assert!(!holding(held).would_quit(BACKSPACE, true));
        }
    }

    #[test]
    fn only_the_keys_still_held_count() {
        let mut keys = holding(&[CTRL[0], CTRL[1], ALT[0]]);
        keys.would_quit(CTRL[0], false);
        assert!(keys.would_quit(DELETE, true));
        assert!(!keys.would_quit(DELETE, false));
        keys.would_quit(CTRL[1], false);
        assert!(!keys.would_quit(DELETE, true));
    }
}
