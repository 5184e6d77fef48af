//! The message that one friend sends the other: a full copy of their match, and both players' names
//! and faces.

use super::name_in_hex;
use super::round_link::{RoundLink, Side, read_fields, write_fields};
use crate::games::{Cell, Game};
use crate::records::{
    Contact, Face, Id, MatchLength, Moves, Name, Role, Score, SharedMatch, SharedRound,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub shared: SharedMatch,
    pub sender: Role,
    /// The host's card, and then the guest's card.
    pub cards: [Card; 2],
    /// The web address that stood before the link that held this message, if any did.
    pub site: Option<String>,
}

/// How a player appears to the friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub name: Name,
    pub face: Face,
}

impl Default for Card {
    fn default() -> Self {
        Self { name: Name::default(), face: Face::AWAY }
    }
}

impl Message {
    pub fn card(&self, role: Role) -> &Card {
        &self.cards[role as usize]
    }

    /// The id of the friend record that represents `role` on the other player's device. Returns
    /// `None` for a guest who has not accepted yet.
    pub fn friend_id(&self, role: Role) -> Option<Id> {
        let id = if role == Role::Host { self.shared.host } else { self.shared.guest? };
        let name = &self.card(role).name;
        // A `ttt1` link has no player ids, so there a name is all that tells two friends apart.
        let is_known_by_name = self.shared.ttt1_number().is_some() && *name != Name::default();
        Some(if is_known_by_name {
            name.friend_id()
        } else {
            Id::of(format!("friend with id {id}"))
        })
    }

    /// Whether this message asks somebody to play. A live match can be accepted before any move, so
    /// there the guest's contact shows that it has been.
    pub fn is_invitation(&self) -> bool {
        self.shared.is_invitation()
            && self.sender == Role::Host
            && self.shared.contact(Role::Guest).is_none()
    }

    /// Whether this message is a strictly later state of the same match as `earlier`.
    pub fn overtakes(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.shared, &earlier.shared);
        ours.is_same_match(theirs) && ours != theirs && ours.merged(theirs) == *ours
    }

    /// Converts a `ttt1` message whose round has ended into a link for review. In that format, a
    /// round's last link was also used to share the round with other people.
    pub fn as_finished_ttt1(&self) -> Option<RoundLink> {
        let round = self.shared.ttt1_number().and(self.shared.replay(&self.shared.current))?;
        let sides = self.cards.clone().map(|card| Side::Person(card.name));
        round.position().ending().map(|_| RoundLink { round, sides, resigned: None })
    }

    /// Parses a `ttt1` message from its fields `m`, `x` and `o`. The sender is the player who made
    /// the last move.
    pub(super) fn read_ttt1(game: Game, fields: [&str; 3], number: &str) -> Option<Self> {
        let (moves, [Side::Person(x), Side::Person(o)]) = read_fields(fields)? else { return None };
        let sender = if moves.len().is_multiple_of(2) { Role::Guest } else { Role::Host };
        let shared =
            SharedMatch::of_ttt1(u32::from_str_radix(number, 16).ok()?, game, Moves(moves));
        Self {
            shared,
            sender,
            cards: [x, o].map(|name| Card { name, ..Card::default() }),
            site: None,
        }
        .checked()
    }

    /// Returns the link's format version, and the fields that follow the game field. A round that
    /// began in a `ttt1` link stays in that format, since the friend's release may know no other.
    pub(super) fn write(&self) -> (u32, String) {
        let SharedMatch { invitation, number, earlier, .. } = self.shared;
        if let Some(round_number) = self.shared.ttt1_number() {
            let sides = self.cards.clone().map(|card| Side::Person(card.name));
            let fields = write_fields(&self.shared.current.moves.0, &sides);
            return (1, format!("{fields}-r{round_number:x}"));
        }
        let mut fields = vec![
            format!("i{invitation}"),
            format!("h{}", write_player(self.shared.host, self.card(Role::Host))),
            format!(
                "g{}",
                or_empty(self.shared.guest, |id| write_player(id, self.card(Role::Guest)))
            ),
            format!("f{}", write_role(self.sender)),
            format!("w{}", self.shared.length.wins().unwrap_or(0)),
            format!("n{number}"),
            format!("s{}x{}x{}", earlier.first, earlier.second, earlier.ties),
            format!("p{}", or_empty(self.shared.previous.as_ref(), write_round)),
            format!("m{}", write_round(&self.shared.current)),
            format!("l{}", or_empty(self.shared.left, write_role)),
        ];
        if let [Some(hosts), guests] = self.shared.contacts {
            fields.push(format!("k{hosts}{}", or_empty(guests, |it| it.to_string())));
        }
        (2, fields.join("-"))
    }

    /// The reverse of [`Self::write`], for version 2.
    pub(super) fn read(game: Game, fields: &[&str]) -> Option<Self> {
        let values = fields.iter().zip("ihgfwnspml".chars()).map(|(it, key)| it.strip_prefix(key));
        let [invitation, host, guest, sender, wins, number, score, previous, current, left] =
            values.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let ((host, hosts_card), guest) = (read_player(host)?, if_any(guest, read_player)?);
        let (guest, guests_card) = guest.unzip();
        let wins = Some(wins.parse().ok()?).filter(|&wins| wins > 0);
        let counts =
            score.split('x').map(|count| count.parse().ok()).collect::<Option<Vec<_>>>()?;
        let [first, second, ties] = counts.try_into().ok()?;
        let shared = SharedMatch {
            game,
            length: *MatchLength::ALL.iter().find(|length| length.wins() == wins)?,
            invitation: invitation.parse().ok()?,
            host,
            guest,
            number: number.parse().ok()?,
            earlier: Score { first, second, ties },
            previous: if_any(previous, read_round)?,
            current: read_round(current)?,
            left: if_any(left, read_role)?,
            contacts: fields.get(10).map_or(Some([None; 2]), |field| read_contacts(field))?,
        };
        let cards = [hosts_card, guests_card.unwrap_or_default()];
        Self { shared, sender: read_role(sender)?, cards, site: None }.checked()
    }

    fn checked(self) -> Option<Self> {
        // An invitation to play live can come before the first move.
        let has_begun = self.shared.contact(Role::Host).is_some()
            || self.shared.rounds().any(|(_, round)| !round.moves.0.is_empty());
        let has_sender = self.sender == Role::Host || self.shared.guest.is_some();
        (has_begun && has_sender && self.shared.follows_the_rules()).then_some(self)
    }
}

fn or_empty<T>(value: Option<T>, write: impl FnOnce(T) -> String) -> String {
    value.map(write).unwrap_or_default()
}

/// Reads a field that may be empty. The outer `None` means that the field is malformed.
fn if_any<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { read(text).map(Some) }
}

fn write_role(role: Role) -> String {
    if role == Role::Host { "h" } else { "g" }.into()
}

fn read_role(letter: &str) -> Option<Role> {
    Role::BOTH.into_iter().find(|&role| write_role(role) == letter)
}

fn write_player(id: Id, card: &Card) -> String {
    format!("{id}{:x}{}", card.face as u8, name_in_hex(&card.name))
}

fn read_player(text: &str) -> Option<(Id, Card)> {
    let (id, rest) = text.split_at_checked(16)?;
    let (face, name) = rest.split_at_checked(1)?;
    // A later release may have more faces.
    let face = Face::ALL.get(usize::from_str_radix(face, 16).ok()?).unwrap_or(&Face::AWAY);
    Some((id.parse().ok()?, Card { name: Name::from_hex(name)?, face: *face }))
}

fn read_contacts(field: &str) -> Option<[Option<Contact>; 2]> {
    let (hosts, guests) = field.strip_prefix('k')?.split_at_checked(96)?;
    Some([Some(hosts.parse().ok()?), if_any(guests, |text| text.parse().ok())?])
}

/// No board has more than 15 rows or columns, so a move is two hexadecimal digits.
fn write_round(round: &SharedRound) -> String {
    let bytes = round.moves.0.iter().map(|cell| (cell.column() << 4) + cell.row());
    hex::encode(Vec::from_iter(bytes)) + &or_empty(round.resigned, write_role)
}

fn read_round(text: &str) -> Option<SharedRound> {
    let (moves, resigned) = text.split_at_checked(text.len() - text.len() % 2)?;
    let cells = hex::decode(moves).ok()?.into_iter().map(|byte| Cell::new(byte & 0xf, byte >> 4));
    Some(SharedRound { moves: Moves(cells.collect()), resigned: if_any(resigned, read_role)? })
}
