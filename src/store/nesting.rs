//! Refuses absurd nesting before the parser spends time and stack on it.

use super::fault::Fault;

pub const DEEPEST: u32 = 32;

/// Brackets nest, and so do the parts of a dotted key.
pub fn check(toml: &str) -> Result<(), Fault> {
    let mut brackets: u32 = 0;
    for line in toml.lines() {
        let mut dots = 0;
        for byte in outside_strings(line).take_while(|&byte| byte != b'#') {
            match byte {
                b'[' | b'{' => brackets += 1,
                b']' | b'}' => brackets = brackets.saturating_sub(1),
                b'.' => dots += 1,
                b',' => dots = 0,
                _ => {}
            }
            if brackets + dots > DEEPEST {
                return Err(Fault::TooDeep);
            }
        }
    }
    Ok(())
}

fn outside_strings(line: &str) -> impl Iterator<Item = u8> {
    let mut bytes = line.bytes();
    std::iter::from_fn(move || {
        let byte = bytes.next()?;
        if let quote @ (b'"' | b'\'') = byte {
            while let Some(inside) = bytes.next().filter(|&inside| inside != quote) {
                if (quote, inside) == (b'"', b'\\') {
                    bytes.next();
                }
            }
        }
        Some(byte)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_and_dotted_keys_may_reach_the_limit_but_not_pass_it() {
        for level in ["[", "[\n", "{ a = ", "a.", "\"a\" . "] {
            assert_eq!(check(&level.repeat(32)), Ok(()), "{level}");
            assert_eq!(check(&level.repeat(33)), Err(Fault::TooDeep), "{level}");
        }
    }

    #[test]
    fn strings_comments_and_long_lists_are_not_nesting() {
        let (brackets, list) = ("[{.".repeat(50), "[1.5], ".repeat(50));
        let toml = format!("a = \"\\\"{brackets}\"\nb = '{brackets}' # {brackets}\nc = [{list}]");
        assert_eq!(check(&toml), Ok(()));
    }
}
