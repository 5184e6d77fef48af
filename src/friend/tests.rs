//! Tests the encoding and parsing of links.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::Mark;
use crate::games::notation::{all_games, game};
use crate::records::{Contact, Face, Id, MatchLength, Role, SharedMatch};

/// A round in which Ada beats the Hard level. `docs/links.md` shows this link and `MESSAGE`, and
/// both must open in every release.
pub const RELEASED: &str = "ttt1-3x3x3-ma1a2b1b2c1-x416461-ohard-r-cb6f7d6c7";
/// Ada has won the first round, and Ben has begun the second.
const MESSAGE: &str = "ttt2-3x3x3-i5f0c1e7a9b3d2c48-h0b94d6e2a1c75f305416461-g77c2e1d04a6b9f13342656e-fg-w3-n1-s0x0x0-p0001101120-m11-l-cffc9c3fd";

/// Adds the checksum.
pub fn checked(body: &str) -> String {
    format!("{body}-{}", checksum(body))
}

fn body_of(link: &str) -> &str {
    link.rsplit_once('-').unwrap().0
}

#[test]
fn the_manuals_links_read_as_it_says() {
    let Ok(Link::Match(message)) = MESSAGE.parse() else { panic!("{}", checked(body_of(MESSAGE))) };
    let cards = message.cards.clone().map(|card| (card.name.to_string(), card.face));
    assert_eq!(cards, [("Ada".into(), Face::Owl), ("Ben".into(), Face::Frog)]);
    let shared = &message.shared;
    assert_eq!(
        (message.sender, shared.length, shared.banked().first),
        (Role::Guest, MatchLength::Three, 1)
    );
    assert_eq!(shared.current.moves.to_string(), "b2");
    for link in [RELEASED, MESSAGE] {
        assert_eq!(link.parse::<Link>().unwrap().to_string(), link);
        assert!(include_str!("../../docs/links.md").contains(link));
    }
}

#[test]
fn a_link_survives_a_chat_program() {
    for link in [RELEASED, MESSAGE] {
        let (head, tail) = link.split_at(21);
        for text in [
            format!("https://example.org/ttt1-games/#{link}."),
            format!("Look! <https://example.org/#{link}>, 2 - 0 for me"),
            format!("> https://example.org/#{head}\r\n> {tail}"),
            format!("{head}\u{200b}\u{ad}{tail}"),
            format!("https://out.example/?to=a%23{head}%250A{}", tail.replace('-', "%2D")),
            link.replace('-', "\\-"),
            format!("t{}", link.to_uppercase()),
        ] {
            assert_eq!(text.parse::<Link>().unwrap().to_string(), link, "{text}");
        }
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let changed = |from, to| checked(&body_of(MESSAGE).replace(from, to));
    for (text, bad) in [
        ("https://example.org/ttt/".to_owned(), BadLink::NotALink),
        (RELEASED.replace("b2", "b3"), BadLink::Damaged),
        (RELEASED.replace("ttt1", "ttt3"), BadLink::Newer),
        (checked("ttt1-chess-me4-x-o-r1"), BadLink::Newer),
        (checked("ttt1-3x3x3-ma1a1-x-o-r1"), BadLink::Illegal),
        (checked("ttt1-3x3x3-ma1a2b1b2c1c2-x-o-r"), BadLink::Illegal),
        (checked("ttt1-3x3x3-ma1-x-o-r"), BadLink::Illegal),
        (checked("ttt1-3x3x3-m-x-o-r1"), BadLink::Illegal),
        (checked("ttt1-3x3x3-ma1-xff-o-r1"), BadLink::Illegal),
        (checked("ttt2-3x3x3-m-x-o-rx"), BadLink::Illegal),
        (changed("-m11", "-m1111"), BadLink::Illegal),
        (changed("-m11", "-mff"), BadLink::Illegal),
        // In order: the previous round is unfinished, Ben resigns before Ada has moved, the score
        // is too high, and the round number is too high.
        (changed("1120-", "11-"), BadLink::Illegal),
        (changed("-m11", "-m11g"), BadLink::Illegal),
        (changed("s0x0x0", "s9x0x0"), BadLink::Illegal),
        (changed("-n1", "-n4294967295"), BadLink::Illegal),
        (format!("{RELEASED}{}", " ".repeat(64 * 1024)), BadLink::TooLong),
    ] {
        assert_eq!(text.parse::<Link>(), Err(bad), "{text}");
    }
    for link in [RELEASED, MESSAGE] {
        for end in 4..link.len() {
            assert_eq!(link[..end].parse::<Link>(), Err(BadLink::Damaged));
        }
    }
}

/// Plays up to `moves` more random moves in the current round.
fn play_on(shared: &mut SharedMatch, moves: usize, rng: &mut Xoshiro256PlusPlus) -> Round {
    let mut round = shared.replay(&shared.current).unwrap();
    for _ in 0..moves {
        round.position().legal_moves().choose(rng).map(|cell| round.play(cell));
    }
    shared.current.moves = round.played().into();
    round
}

#[test]
fn any_link_reads_back_and_no_change_to_its_text_gives_another() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let names = ["", "Zoë", "<b>{0}\"#%", "👩🏽‍❤️‍💋‍👨🏿", "hard", "דנה"].map(Name::new);
    for (case, game) in all_games().repeat(12).into_iter().enumerate() {
        let length = *MatchLength::ALL.choose(rng).unwrap();
        let mut shared = SharedMatch::new(game, length, Id::of([case as u8]), Id::of("host"));
        shared.guest = Some(Id::of("guest"));
        let mut round = play_on(&mut shared, 225, rng);
        for _ in 0..rng.random_range(0..3) {
            shared.start_next_round();
            round = play_on(&mut shared, 225, rng);
        }
        let cards = [(); 2].map(|()| Card {
            name: names.choose(rng).unwrap().clone(),
            face: *Face::ALL.choose(rng).unwrap(),
        });
        let sides = cards.clone().map(|card| Side::Person(card.name));
        let resigned = rng.random::<bool>().then_some(Mark::O);
        if resigned.is_some() {
            round.undo();
            shared.start_next_round();
            play_on(&mut shared, 2, rng);
            (shared.current.resigned, shared.left) = (Some(Role::Guest), Some(Role::Host));
        }
        let message = Message { shared, sender: Role::Guest, cards, site: None };
        for link in
            [Link::Match(Box::new(message)), Link::Round(RoundLink { round, sides, resigned })]
        {
            let text = link.to_string();
            let read: Link = text.parse().unwrap();
            assert_eq!(
                (read.to_string(), read.round().played()),
                (text.clone(), link.round().played())
            );
            assert!(matches!(link, Link::Round(_)) || read == link);

            let mut spoilt = text.into_bytes();
            let at = rng.random_range(..spoilt.len());
            spoilt[at] = rng.random();
            let again = String::from_utf8_lossy(&spoilt).parse::<Link>();
            assert!(again.is_err() || again == Ok(read));
        }
    }
}

pub fn longest_message() -> Message {
    let mut shared = SharedMatch::new(game("five"), MatchLength::Endless, Id::of("1"), Id::of("2"));
    shared.current.moves.0 = game("five").cells().collect();
    (shared.guest, shared.previous, shared.number) =
        (Some(Id::of("3")), Some(shared.current.clone()), 999_999);
    let card = Card { name: Name::new(&"👩🏽".repeat(20)), face: Face::Owl };
    shared.contacts = [Some(Contact { seat: [1; 16], key: [2; 32] }); 2];
    Message { shared, sender: Role::Host, cards: [card.clone(), card], site: None }
}

#[test]
fn the_longest_link_fits_a_code_that_a_phone_can_show() {
    assert!(Link::Match(longest_message().into()).to_string().len() <= 1_600);
}
