/// Returns the letter or digit that a key press stands for in a shortcut. `typed` is the text that
/// the key produced, and `position` is the character on the same key in a US layout.
///
/// An ASCII letter or digit is used as typed, so Ctrl+Z uses the key labelled Z in a German layout.
/// Non-ASCII characters, and symbols on the digit row, are replaced by `position`.
pub fn meant(typed: &str, position: Option<char>) -> String {
    let is_latin_or_digit = typed.chars().all(|c| c.is_ascii_alphanumeric());
    match position {
        Some(key) if !is_latin_or_digit && (key.is_ascii_digit() || !typed.is_ascii()) => {
            key.into()
        }
        _ => typed.to_lowercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_works_on_every_layout() {
        for (layout, typed, position, expected) in [
            ("US, with Shift", "Z", Some('z'), "z"),
            ("German", "z", Some('y'), "z"),
            ("Greek", "ζ", Some('z'), "z"),
            ("Russian", "Р", Some('h'), "h"),
            ("Arabic", "ا", Some('h'), "h"),
            ("AZERTY", "&", Some('1'), "1"),
            ("AZERTY", "é", Some('2'), "2"),
            ("AZERTY", "w", Some('z'), "w"),
            ("Dvorak", ";", Some('z'), ";"),
            ("Programmer Dvorak, with Shift", "7", Some('2'), "7"),
            ("a keypad", "5", None, "5"),
        ] {
            assert_eq!(meant(typed, position), expected, "{layout}");
        }
    }
}
