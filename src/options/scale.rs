use std::str::FromStr;

use super::NotAChoice;

/// Physical pixels to a logical one, from 0.5 to 4.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(f32);

impl Scale {
    pub fn get(self) -> f32 {
        self.0
    }
}

impl FromStr for Scale {
    type Err = NotAChoice;

    /// Takes a decimal comma too: in this range it can't be a thousands separator.
    fn from_str(text: &str) -> Result<Self, NotAChoice> {
        match text.trim().replace(',', ".").parse() {
            Ok(factor @ 0.5..=4.0) => Ok(Self(factor)),
            _ => Err(NotAChoice::among("0.5–4")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_is_from_a_half_to_four() {
        for (text, factor) in [("0.5", 0.5), ("1,5", 1.5), (" 4 ", 4.0)] {
            assert_eq!(text.parse().map(Scale::get), Ok(factor));
        }
        for text in ["0.49", "4.01", "nan", "inf", "-1", ""] {
            assert_eq!(text.parse::<Scale>().unwrap_err().to_string(), "the choices are 0.5–4");
        }
    }
}
