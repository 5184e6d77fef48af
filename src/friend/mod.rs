//! Encodes and parses links, as text that fits in a URL. A link holds a finished round for anybody
//! to review, a round to go on with, a position to study, or a message to a friend.
//! `docs/links.md` has the formats, and every released format must stay valid.

mod message;
#[cfg(feature = "online")]
pub mod protocol;
mod round_link;
pub mod site;

#[cfg(test)]
pub(crate) mod tests;

pub use message::{Card, Message};
pub use round_link::{RoundLink, Side};

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use crate::games::{Game, Round};
use crate::records::{Name, Role, SharedMatch, fnv1a};

const MARKER: &str = "ttt";
/// The size limit, in bytes, of a text to search for links. An email may quote every link of a long
/// round.
const LONGEST: usize = 64 * 1024;
/// The size limit of one link, in bytes. Two full boards of Five in a row with the longest names
/// take 1,600 bytes.
const LONGEST_LINK: usize = 4096;
/// The most bytes of a name that a link carries. This keeps its QR code small enough to scan.
const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Round(RoundLink),
    /// A round that a kiosk's visitor goes on with elsewhere.
    Unfinished(RoundLink),
    /// The moves that lead to a position, which opens on the study board.
    Position(Round),
    Match(Box<Message>),
}

/// Every link found in one text, in order. At least one of the links is valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links(Vec<Result<Link, BadLink>>);

/// Why no valid link could be read from a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error("that is not a link to a round")]
    NotALink,
    #[error("the text is over the limit of 64 KB")]
    TooLong,
    #[error("the link was cut short or changed on its way")]
    Damaged,
    #[error("the link is from a newer version of the game")]
    Newer,
    #[error("the link's moves are against the rules")]
    Illegal,
}

impl Link {
    /// The link's round, or the current round of its match.
    pub fn round(&self) -> Round {
        match self {
            Self::Round(link) | Self::Unfinished(link) => link.round.clone(),
            Self::Position(round) => round.clone(),
            Self::Match(message) => {
                message.shared.replay(&message.shared.current).unwrap_or_default()
            }
        }
    }

    /// Whether `text` holds something that is meant as a link, even a damaged one.
    pub fn is_in(text: &str) -> bool {
        let start = &text[..text.floor_char_boundary(LONGEST)];
        start.parse::<Self>() != Err(BadLink::NotALink)
    }

    /// Parses one link. `text` is what follows [`MARKER`]. Any text after the checksum is ignored.
    fn from_fields(text: &str) -> Result<Self, BadLink> {
        let fields: Vec<_> = text.splitn(15, '-').collect();
        let version = fields[0].parse::<u32>();
        let has_field = |at: usize, key| fields.get(at).is_some_and(|it| it.starts_with(key));
        let count = match version {
            Ok(2) if has_field(2, 'i') => 12 + usize::from(has_field(12, 'k')),
            Ok(2) if has_field(2, 'p') => 3,
            Ok(1 | 2) => 6,
            Ok(3..) if fields.len() > 1 => return Err(BadLink::Newer),
            _ => return Err(BadLink::NotALink),
        };
        let (body, rest) = fields.split_at_checked(count).ok_or(BadLink::Damaged)?;
        let sum = checksum(&format!("{MARKER}{}", body.join("-")));
        if !rest.first().is_some_and(|field| field.starts_with(&sum)) {
            return Err(BadLink::Damaged);
        }
        let game = body[1].parse().map_err(|_| BadLink::Newer)?;
        Self::replay(version == Ok(1), game, &body[2..]).ok_or(BadLink::Illegal)
    }

    fn replay(is_ttt1: bool, game: Game, fields: &[&str]) -> Option<Self> {
        if let [position] = fields {
            let moves = round_link::read_moves(position.strip_prefix('p')?)?;
            return Round::of(game, false, &moves).ok().map(Self::Position);
        }
        let of_match = |message| Self::Match(Box::new(message));
        let &[moves, x, o, last] = fields else { return Message::read(game, fields).map(of_match) };
        if let (false, Some(ties)) = (is_ttt1, last.strip_prefix('u')) {
            return RoundLink::read_unfinished(game, [moves, x, o], ties).map(Self::Unfinished);
        }
        match (is_ttt1, last.strip_prefix('r')?) {
            (_, "") => RoundLink::read(game, [moves, x, o], None).map(Self::Round),
            (true, number) => Message::read_ttt1(game, [moves, x, o], number).map(of_match),
            (false, loser) => {
                RoundLink::read(game, [moves, x, o], Some(loser.parse().ok()?)).map(Self::Round)
            }
        }
    }
}

fn checksum(body: &str) -> String {
    format!("c{:08x}", fnv1a(body))
}

fn name_in_hex(name: &Name) -> String {
    let name = name.as_str();
    hex::encode(&name[..name.floor_char_boundary(LONGEST_NAME)])
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, (version, fields)) = match self {
            Self::Round(link) => (link.round.game(), link.write()),
            Self::Unfinished(link) => (link.round.game(), (2, link.write_unfinished())),
            Self::Position(round) => {
                (round.game(), (2, format!("p{}", round_link::write_moves(round.played()))))
            }
            Self::Match(message) => (message.shared.game, message.write()),
        };
        let body = format!("{MARKER}{version}-{game}-{fields}");
        write!(f, "{body}-{}", checksum(&body))
    }
}

impl FromStr for Link {
    type Err = BadLink;

    /// Returns the first valid link in the text, unless another link in the text has a later state
    /// of the same match.
    fn from_str(text: &str) -> Result<Self, BadLink> {
        let valid = text.parse::<Links>()?.0.into_iter().flatten();
        let latest = valid.reduce(|first, next| match (&first, &next) {
            (Self::Match(earlier), Self::Match(later)) if later.overtakes(earlier) => next,
            _ => first,
        });
        latest.ok_or(BadLink::NotALink)
    }
}

impl Links {
    pub fn all(&self) -> &[Result<Link, BadLink>] {
        &self.0
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.0
            .iter()
            .filter_map(|link| if let Ok(Link::Match(it)) = link { Some(&**it) } else { None })
    }
}

impl FromStr for Links {
    type Err = BadLink;

    /// Finds the links in a URL or a message. A chat program may have wrapped a link, escaped it or
    /// changed its case, so everything but letters, digits and hyphens is ignored.
    fn from_str(text: &str) -> Result<Self, BadLink> {
        if text.len() > LONGEST {
            return Err(BadLink::TooLong);
        }
        let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // Decode twice, because a redirect URL contains the game's URL escaped a second time.
        let unescaped = unescaped(&unescaped(text));
        let mut text = unescaped.to_ascii_lowercase();
        text.retain(|it| it.is_ascii_alphanumeric() || it == '-');
        let starts = (0..text.len()).filter_map(|at| text[at..].strip_prefix(MARKER));
        let (mut links, mut fault) = (Vec::new(), BadLink::NotALink);
        for fields in starts.filter(|it| it.starts_with(|c: char| c.is_ascii_digit())) {
            let mut link = Link::from_fields(&fields[..fields.len().min(LONGEST_LINK)]);
            if let Ok(Link::Match(message)) = &mut link
                && message.shared.contact(Role::Host).is_some()
            {
                let SharedMatch { game, invitation, .. } = message.shared;
                message.site = site::before(&format!("{MARKER}2-{game}-i{invitation}"), &unescaped);
            }
            // Part of a URL can look like the start of a link, as in `example.org/ttt1-games/`, so
            // an invalid link is listed only if it names a game.
            let names_a_game =
                fields.split('-').nth(1).is_some_and(|it| it.parse::<Game>().is_ok());
            match link {
                Err(BadLink::NotALink) => continue,
                Err(bad) => fault = bad,
                Ok(_) => {}
            }
            if link.is_ok() || names_a_game {
                links.push(link);
            }
        }
        if links.iter().any(Result::is_ok) { Ok(Self(links)) } else { Err(fault) }
    }
}
