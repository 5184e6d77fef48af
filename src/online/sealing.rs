//! Seals a match's messages, so that only its two players can read or write them.
//!
//! The key of a match comes from an X25519 exchange between the host's key and the guest's. The
//! host's public key travels only in a link's fragment, and so is the secret that the relay lacks.
//! Another guest has that link too, but has neither player's private key.
//!
//! A sealed message is the guest's public key, a random nonce, and the text of the message's link
//! under XChaCha20-Poly1305.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hkdf::Hkdf;
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::Sha256;
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use crate::friend::protocol::{Address, Token};
use crate::friend::{Link, Message};
use crate::records::{Contact, Role, Secret};
use crate::session::Room;

/// A text is padded to a multiple of this, so that its length says little about the names.
const PADDING: usize = 128;

pub fn contact(secret: &Secret) -> Contact {
    let key = x25519(private_key(secret), X25519_BASEPOINT_BYTES);
    Contact { seat: Address::of(&token(secret)).0, key }
}

pub fn token(secret: &Secret) -> Token {
    derive(&secret.0, &[], b"tic-tac-toe seat")
}

fn private_key(secret: &Secret) -> [u8; 32] {
    derive(&secret.0, &[], b"tic-tac-toe key")
}

pub fn seal(room: &Room, message: Message) -> Option<Vec<u8>> {
    let guests_key = message.shared.contact(Role::Guest)?.key;
    let text = Link::Match(Box::new(message)).to_string();
    seal_text(room, &guests_key, &text)
}

pub(super) fn seal_text(room: &Room, guests_key: &[u8; 32], text: &str) -> Option<Vec<u8>> {
    let (nonce, length): ([u8; 24], _) = (random()?, text.len().next_multiple_of(PADDING));
    let padded = format!("{text:length$}");
    let payload = Payload { msg: padded.as_bytes(), aad: &room.own.seat };
    let encrypted = cipher(room, guests_key).encrypt(&nonce.into(), payload).ok()?;
    Some([guests_key, &nonce[..], &encrypted].concat())
}

/// Opens a letter from the seat `from`. Returns `None` unless it holds a legal message of the match
/// whose key sealed it, from the player who holds that seat.
pub fn open(room: &Room, from: Address, sealed: &[u8]) -> Option<Message> {
    let (guests_key, rest) = sealed.split_first_chunk::<32>()?;
    let (&nonce, encrypted) = rest.split_first_chunk::<24>()?;
    let payload = Payload { msg: encrypted, aad: &from.0 };
    let text = cipher(room, guests_key).decrypt(&nonce.into(), payload).ok()?;
    let Link::Match(message) = str::from_utf8(&text).ok()?.parse().ok()? else { return None };
    let [Some(host), Some(guest)] = message.shared.contacts else { return None };
    let is_genuine = (host, &guest.key) == (room.host, guests_key)
        && [host, guest].contains(&room.own)
        && host.seat != guest.seat
        && message.shared.contact(message.sender)?.seat == from.0;
    is_genuine.then_some(Message { site: None, ..*message })
}

fn cipher(room: &Room, guests_key: &[u8; 32]) -> XChaCha20Poly1305 {
    let others_key = if room.own == room.host { *guests_key } else { room.host.key };
    let shared = x25519(private_key(&room.secret), others_key);
    let purpose = [b"tic-tac-toe match".as_slice(), guests_key].concat();
    XChaCha20Poly1305::new(&derive(&shared, &room.host.key, &purpose).into())
}

fn derive(secret: &[u8], salt: &[u8], purpose: &[u8]) -> [u8; 32] {
    let mut key = [0; 32];
    // This fails only for a key of more than 8,160 bytes.
    _ = Hkdf::<Sha256>::new(Some(salt), secret).expand(purpose, &mut key);
    key
}

pub fn random<const N: usize>() -> Option<[u8; N]> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).ok().map(|()| bytes)
}
