//! The ids by which records point to each other.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// Identifies a record on every device. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub(super) u64);

impl Id {
    /// An id derived from `content`, so that two devices which record the same thing give it the
    /// same id. The hash is 64-bit FNV-1a, and no later release may change it.
    pub fn of(content: impl AsRef<[u8]>) -> Self {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(content.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, step))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// 32-bit FNV-1a. Links and older saves depend on its values.
pub fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
