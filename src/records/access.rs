//! What a match with a friend needs in order to be played live, through a relay.

use std::fmt;
use std::str::FromStr;

use hex::{FromHex, FromHexError};
use serde::{Deserialize, Serialize};

use super::Day;

/// How to reach one player of one match: the address of their seat at the relay, and their public
/// key. Links carry it, and the relay never sees the host's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contact {
    pub seat: [u8; 16],
    pub key: [u8; 32],
}

/// The random bytes that a [`Contact`] is derived from. No link carries them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub [u8; 32]);

/// One player's own side of the connection to a relay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct RelayAccess {
    /// The web address whose relay the match uses.
    pub site: String,
    pub secret: Secret,
    /// The day of the match's last change, or `None` while nobody has seen its invitation.
    pub last_active: Option<Day>,
    /// Whether a relay has ever answered. Until one does, the match is shown as one by link.
    pub has_connected: bool,
    /// Whether the friend's last news came by link, and they have not been seen at the relay since.
    /// They may have moved to a browser that lacks their secret.
    pub friend_uses_links: bool,
}

impl fmt::Display for Contact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", hex::encode(self.seat), hex::encode(self.key))
    }
}

impl FromStr for Contact {
    type Err = FromHexError;

    fn from_str(text: &str) -> Result<Self, FromHexError> {
        let (seat, key) = text.split_at_checked(32).ok_or(FromHexError::InvalidStringLength)?;
        Ok(Self { seat: FromHex::from_hex(seat)?, key: FromHex::from_hex(key)? })
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl FromStr for Secret {
    type Err = FromHexError;

    fn from_str(text: &str) -> Result<Self, FromHexError> {
        FromHex::from_hex(text).map(Self)
    }
}
