//! The frames that a game and a relay exchange over a WebSocket. `relay/` compiles this file too, so
//! it uses nothing else from the game.
//!
//! A room belongs to one invitation. It has a seat for the host, and a seat for each guest. A seat's
//! address is the hash of a token that only its holder knows, and the room's address is that of the
//! host's seat. So the relay can tell who may write where without storing anything.
//!
//! ```text
//! game                           relay
//!   GET SITE/relay/ROOM     ->
//!   Hello                   ->
//!                           <-   Letter...     the latest to and from this seat
//!                           <-   Presence...   the other ends that are connected
//!                           <-   Ready
//!   Post                    ->                 passed on as a Letter
//!                           <-   Kept          once it is on disk
//! ```

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use sha2::{Digest, Sha256};

/// The size limit of a sealed message, in bytes.
pub const LONGEST_SEALED: usize = 2048;
/// The size limit of any frame, in bytes.
pub const LONGEST_FRAME: usize = LONGEST_SEALED + 64;
/// The relay sends a heartbeat about this often on a quiet connection, and the game answers it. The
/// relay keeps the time, because a browser slows down the timers of a background tab.
pub const HEARTBEAT: Duration = Duration::from_secs(5);
/// Either end gives up a connection on which it has heard nothing for this long.
pub const SILENCE: Duration = Duration::from_secs(15);
/// How long the relay keeps a message.
pub const KEPT_DAYS: u16 = 30;

/// The secret that proves who holds a seat.
pub type Token = [u8; 32];

/// The address of a seat or a room. It is written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub [u8; 16]);

impl Address {
    pub fn of(token: &Token) -> Self {
        let hash = Sha256::digest(token);
        Self(std::array::from_fn(|at| hash[at]))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Address {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

/// One binary WebSocket message: a byte for the kind, and then the fields in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame<'a> {
    Heartbeat,
    /// The game's first frame, which takes the seat of this token.
    Hello(Token),
    /// Replaces this seat's message for `to`. A guest can post only to the host, and the host to any
    /// guest. The game numbers its posts, to match them with [`Frame::Kept`].
    Post {
        to: Address,
        number: u32,
        sealed: &'a [u8],
    },
    /// A message that was posted. It goes to every connection of both seats, except the one that
    /// posted it.
    Letter {
        from: Address,
        to: Address,
        sealed: &'a [u8],
    },
    /// Whether `seat` has a connection. A guest is told of the host, and the host of every guest.
    Presence {
        seat: Address,
        is_here: bool,
    },
    /// The relay has sent all that it held when the game connected.
    Ready,
    /// This post, or a later message between the same seats, is on disk. A post that is replaced
    /// before it is written gets no answer of its own.
    Kept {
        to: Address,
        number: u32,
    },
    /// The relay's last frame on a connection that it refuses.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The frame was malformed, too long, out of turn, or for a seat that the sender can't write to.
    BadFrame,
    /// The connection has sent too many frames.
    TooFast,
    /// The game's network address has reached one of its limits.
    TooMany,
    /// The room, the relay or its disk is full.
    Full,
}

impl Refusal {
    pub const ALL: [Self; 4] = [Self::BadFrame, Self::TooFast, Self::TooMany, Self::Full];
}

impl<'a> Frame<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (&kind, mut rest) = bytes.split_first()?;
        let rest = &mut rest;
        let frame = match kind {
            0 => Self::Heartbeat,
            1 => Self::Hello(take(rest)?),
            2 => Self::Post {
                to: Address(take(rest)?),
                number: u32::from_be_bytes(take(rest)?),
                sealed: rest.split_off(..rest.len().min(LONGEST_SEALED))?,
            },
            3 => Self::Letter {
                from: Address(take(rest)?),
                to: Address(take(rest)?),
                sealed: rest.split_off(..rest.len().min(LONGEST_SEALED))?,
            },
            4 => Self::Presence { seat: Address(take(rest)?), is_here: take(rest)? != [0] },
            5 => Self::Ready,
            6 => Self::Kept { to: Address(take(rest)?), number: u32::from_be_bytes(take(rest)?) },
            7 => Self::Refused(*Refusal::ALL.get(usize::from(u8::from_be_bytes(take(rest)?)))?),
            _ => return None,
        };
        rest.is_empty().then_some(frame)
    }

    pub fn write(&self) -> Vec<u8> {
        match *self {
            Self::Heartbeat => vec![0],
            Self::Hello(token) => [&[1], &token[..]].concat(),
            Self::Post { to, number, sealed } => {
                [&[2], &to.0[..], &number.to_be_bytes(), sealed].concat()
            }
            Self::Letter { from, to, sealed } => [&[3], &from.0[..], &to.0, sealed].concat(),
            Self::Presence { seat, is_here } => [&[4], &seat.0[..], &[is_here.into()]].concat(),
            Self::Ready => vec![5],
            Self::Kept { to, number } => [&[6], &to.0[..], &number.to_be_bytes()].concat(),
            Self::Refused(why) => vec![7, why as u8],
        }
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
