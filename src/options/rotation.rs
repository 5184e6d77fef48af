use std::str::FromStr;

use super::NotAChoice;

/// How far the picture is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotation {
    #[default]
    None,
    Quarter,
    Half,
    ThreeQuarters,
}

impl Rotation {
    const ALL: [Self; 4] = [Self::None, Self::Quarter, Self::Half, Self::ThreeQuarters];

    pub fn degrees(self) -> u16 {
        match self {
            Self::None => 0,
            Self::Quarter => 90,
            Self::Half => 180,
            Self::ThreeQuarters => 270,
        }
    }
}

impl FromStr for Rotation {
    type Err = NotAChoice;

    fn from_str(text: &str) -> Result<Self, NotAChoice> {
        let degrees = text.trim().parse();
        let found = Self::ALL.into_iter().find(|rotation| degrees == Ok(rotation.degrees()));
        found.ok_or_else(|| NotAChoice::among("0, 90, 180, 270"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rotation_is_a_number_of_quarter_turns() {
        for rotation in Rotation::ALL {
            assert_eq!(rotation.degrees().to_string().parse(), Ok(rotation));
        }
        for text in ["45", "360", "-90", "left", ""] {
            assert_eq!(
                text.parse::<Rotation>().unwrap_err().to_string(),
                "the choices are 0, 90, 180, 270"
            );
        }
    }
}
