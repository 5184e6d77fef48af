//! Dead keys and physical key positions, to add to what xkb reports.

use icu_normalizer::ComposingNormalizerBorrowed;

/// X11's dead keys count up from this keysym.
const DEAD_GRAVE: u32 = 0xfe50;
/// The accents in keysym order: grave, acute, circumflex, tilde, macron, breve, dot, diaeresis,
/// ring, double acute, caron, cedilla and ogonek. `JOINING` has the combining characters, and
/// `ALONE` the standalone ones.
const JOINING: &str =
    "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}";
const ALONE: &str = "`'^~¯˘˙\"°˝ˇ¸˛";

/// A dead key's accent, to apply to the next letter. This avoids needing a compose file, which a
/// panel lacks.
#[derive(Clone, Copy, Debug)]
pub struct Accent {
    joining: char,
    alone: char,
}

impl Accent {
    pub fn of(keysym: u32) -> Option<Self> {
        let place = keysym.checked_sub(DEAD_GRAVE)? as usize;
        Some(Self { joining: JOINING.chars().nth(place)?, alone: ALONE.chars().nth(place)? })
    }

    /// Applies the accent to `key`. A space gives the accent alone, and a key that can't take the
    /// accent is unchanged.
    pub fn on(self, key: char) -> char {
        let both = String::from_iter([key, self.joining]);
        let composed = ComposingNormalizerBorrowed::new_nfc().normalize(&both).parse();
        if key == ' ' { self.alone } else { composed.unwrap_or(key) }
    }
}

/// The digit or letter that a US keyboard has on the key with that code.
pub fn position(code: u32) -> Option<char> {
    // The first code of each row, from the kernel's input-event-codes.h.
    const ROWS: [(u32, &str); 4] =
        [(2, "1234567890"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
    ROWS.into_iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(first)? as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_digits_and_letters_have_a_position() {
        let found = [1, 2, 21, 28, 35, 44, 103].map(position);
        assert_eq!(found, [None, Some('1'), Some('y'), None, Some('h'), Some('z'), None]);
    }

    #[test]
    fn a_dead_key_accents_the_next_letter() {
        let typed = |keysym, key| Accent::of(keysym).unwrap().on(key);
        let (acute, diaeresis, ogonek) = (0xfe51, 0xfe57, 0xfe5c);
        assert_eq!([typed(acute, 'e'), typed(diaeresis, 'U'), typed(ogonek, 'a')], ['é', 'Ü', 'ą']);
        assert_eq!([typed(acute, ' '), typed(acute, 'q'), typed(acute, '\n')], ['\'', 'q', '\n']);
        assert!([u32::from('a'), 0xff0d].into_iter().all(|keysym| Accent::of(keysym).is_none()));
    }
}
