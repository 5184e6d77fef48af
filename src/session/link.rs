//! A round as text that fits in an address. `docs/links.md` has the format, which must stay valid.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{Lineup, Name, Opponent, PastRound, Terms};
use crate::games::{Cell, Game, Level, Mark, Round, read_cells};
use crate::records::fnv1a;

const MARKER: &str = "ttt";
const VERSION: u32 = 1;
/// Of a text with links in it, in bytes. A mail may quote every link of a long round.
const LONGEST: usize = 64 * 1024;
/// Of one link, in bytes. The longest round with the longest names takes about a thousand.
const LONGEST_LINK: usize = 4096;
/// Of a name, in bytes. It keeps a link short enough for a QR code that a phone can read.
const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub round: Round,
    /// X, and then O.
    pub sides: [Side; 2],
    /// Which round it is, if two friends are playing it by link.
    pub id: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    Person(Name),
    Computer(Level),
}

/// Every link in one text, from the top. At least one of them is whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links(Vec<Result<Link, BadLink>>);

/// Why a text gives no round.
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
    pub(super) fn of(lineup: &Lineup, round: &Round, id: Option<u32>) -> Self {
        let sides = [Mark::X, Mark::O].map(|mark| lineup.player_of(mark)).map(|player| {
            player.computer.map_or_else(|| Side::Person(player.name.clone()), Side::Computer)
        });
        Self { round: round.clone(), sides, id }
    }

    pub(super) fn without_names(self) -> Self {
        let sides = self.sides.map(|side| match side {
            Side::Person(_) => Side::Person(Name::default()),
            computer => computer,
        });
        Self { sides, ..self }
    }

    pub(super) fn name_of(&self, mark: Mark) -> Name {
        match &self.sides[mark as usize] {
            Side::Person(name) => name.clone(),
            Side::Computer(_) => Name::default(),
        }
    }

    /// Both sides, for a review.
    pub(super) fn lineup(&self) -> Lineup {
        let computer = |level| Opponent::Computer { level, name: Name::default() };
        let (first_mark, opponent) = match &self.sides {
            &[Side::Computer(level), _] => (Mark::O, computer(level)),
            &[_, Side::Computer(level)] => (Mark::X, computer(level)),
            [_, Side::Person(name)] => (Mark::X, Opponent::Here(name.clone())),
        };
        let terms = Terms { first_mark, ..Terms::default() };
        Lineup { first_name: self.name_of(first_mark), opponent, terms }
    }

    /// Whether this is the round of `earlier`, with more moves.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        self.id.is_some()
            && self.id == earlier.id
            && self.round.played().len() > earlier.round.played().len()
    }

    /// Whether `text` is meant as one, though it may not be whole.
    pub fn is_in(text: &str) -> bool {
        let start = &text[..text.floor_char_boundary(LONGEST)];
        start.parse::<Self>() != Err(BadLink::NotALink)
    }

    /// `fields` are what follows the marker. Anything may come after the check.
    fn from_fields(fields: &str) -> Result<Self, BadLink> {
        let fields: Vec<_> = fields.splitn(7, '-').collect();
        match fields[0].parse::<u32>() {
            Ok(VERSION) => {}
            Ok(2..) if fields.len() > 1 => return Err(BadLink::Newer),
            _ => return Err(BadLink::NotALink),
        }
        let [_, game, moves, x, o, id, rest] = fields[..] else { return Err(BadLink::Damaged) };
        if !rest.starts_with(&check(&format!("{MARKER}{}", fields[..6].join("-")))) {
            return Err(BadLink::Damaged);
        }
        let game = game.parse().map_err(|_| BadLink::Newer)?;
        Self::replay(game, [moves, x, o, id]).ok_or(BadLink::Illegal)
    }

    fn replay(game: Game, [moves, x, o, id]: [&str; 4]) -> Option<Self> {
        let spaced = |it: char| if it.is_ascii_digit() { it.into() } else { format!(" {it}") };
        let moves: String = moves.strip_prefix('m')?.chars().map(spaced).collect();
        let moves: Vec<Cell> = read_cells(&moves, None).collect::<Result<_, _>>().ok()?;
        let sides = [x.strip_prefix('x')?.parse().ok()?, o.strip_prefix('o')?.parse().ok()?];
        let people = sides.iter().filter(|side| matches!(side, Side::Person(_))).count();
        let (round, id) = match id.strip_prefix('r')? {
            "" if people > 0 => (PastRound::replay(game, &moves)?, None),
            id if people == 2 && !moves.is_empty() => {
                (Round::of(game, true, &moves).ok()?, Some(u32::from_str_radix(id, 16).ok()?))
            }
            _ => return None,
        };
        Some(Self { round, sides, id })
    }
}

fn check(body: &str) -> String {
    format!("c{:08x}", fnv1a(body))
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, [x, o]) = (self.round.game(), &self.sides);
        let moves: String = self.round.played().iter().map(Cell::to_string).collect();
        let id = self.id.map(|id| format!("{id:x}")).unwrap_or_default();
        let body = format!("{MARKER}{VERSION}-{game}-m{moves}-x{x}-o{o}-r{id}");
        write!(f, "{body}-{}", check(&body))
    }
}

impl FromStr for Link {
    type Err = BadLink;

    /// The first whole link in the text, or a later link that has more of the same round.
    fn from_str(text: &str) -> Result<Self, BadLink> {
        let whole = text.parse::<Links>()?.0.into_iter().flatten();
        let latest = whole.reduce(|first, next| if next.follows(&first) { next } else { first });
        latest.ok_or(BadLink::NotALink)
    }
}

impl Links {
    pub(super) fn all(&self) -> &[Result<Link, BadLink>] {
        &self.0
    }
}

impl FromStr for Links {
    type Err = BadLink;

    /// Finds the links in an address or a message. A chat program may have wrapped one, escaped it or
    /// changed its case, but it won't have added a letter or a digit, so all else is left out.
    fn from_str(text: &str) -> Result<Self, BadLink> {
        if text.len() > LONGEST {
            return Err(BadLink::TooLong);
        }
        let unescaped = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // Twice, for an address inside another.
        let mut text = unescaped(&unescaped(text)).to_ascii_lowercase();
        text.retain(|it| it.is_ascii_alphanumeric() || it == '-');
        let starts = (0..text.len()).filter_map(|at| text[at..].strip_prefix(MARKER));
        let (mut links, mut fault) = (Vec::new(), BadLink::NotALink);
        for fields in starts.filter(|it| it.starts_with(|c: char| c.is_ascii_digit())) {
            let link = Link::from_fields(&fields[..fields.len().min(LONGEST_LINK)]);
            // An address can begin as a link does, as in `example.org/ttt1-games/`.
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

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => level.fmt(f),
            Self::Person(name) => {
                let name = name.as_str();
                f.write_str(&hex::encode(&name[..name.floor_char_boundary(LONGEST_NAME)]))
            }
        }
    }
}

impl FromStr for Side {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        let person = Name::from_hex(text).map(Self::Person);
        person.or_else(|| text.parse().ok().map(Self::Computer)).ok_or(BadLink::Illegal)
    }
}
