//! Links: their text, and rounds that are played by them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Action::{OpenLink, Share};
use super::*;
use crate::games::Round;

/// Ada beats Hard. `docs/links.md` shows it, and it must open in every release.
const RELEASED: &str = "ttt1-3x3x3-ma1a2b1b2c1-x416461-ohard-r-cb6f7d6c7";

impl Session {
    fn of(name: &str, seed: u64) -> Self {
        let mut session = Self::new(Records::default(), Settings::default(), seed);
        session.types(Seat::First, name);
        session
    }

    /// Shares the round, and goes back.
    fn link(&mut self) -> String {
        let Screen::Share(link) = self.does(Share).screen().clone() else { panic!() };
        self.does(Back);
        link.to_string()
    }

    fn opens(&mut self, text: &str) -> &mut Self {
        self.does(OpenLink(text.parse()))
    }

    fn answers(&mut self, text: &str, with: &str) -> String {
        self.opens(text).does(Pick(cell(with))).link()
    }

    fn tally(&self, name: &str) -> [u32; 3] {
        let Tally { wins, ties, losses } = self.records().profile(&who(name)).total();
        [wins, ties, losses]
    }
}

/// Ada, Ben, and every link between them. She wins with the last.
fn a_round_by_link() -> (Session, Session, Vec<String>) {
    let (mut ada, mut ben) = (Session::of("Ada", 1), Session::of("Ben", 2));
    ada.does(Choose(Choice::Mode(Mode::ByLink))).does(Start).does(Pick(cell("a1")));
    let mut links = vec![ada.link()];
    for (turn, cell) in ["a2", "b1", "b2", "c1"].into_iter().enumerate() {
        links.push(if turn % 2 == 0 { &mut ben } else { &mut ada }.answers(&links[turn], cell));
    }
    (ada, ben, links)
}

fn checked(body: &str) -> String {
    format!("{body}-c{:08x}", crate::records::fnv1a(body))
}

#[test]
fn a_released_link_opens_its_review_and_changes_nothing_else() {
    let mut session = Session::between_friends("5 1");
    let before = session.progress().clone();
    let review = session.opens(RELEASED).review().unwrap();
    assert_eq!(review.moves().len(), 5);
    assert_eq!(review.lineup().first_name, Name::new("Ada"));
    assert_eq!(review.lineup().player(Seat::Second).computer, Some(Level::Hard));
    assert_eq!(session.link(), RELEASED);
    assert_eq!(session.does(Back).screen(), &Screen::Dashboard);
    assert_eq!(session.progress(), &before);
    assert!(include_str!("../../../docs/links.md").contains(RELEASED));
}

#[test]
fn a_link_survives_a_chat_program() {
    let (head, tail) = RELEASED.split_at(21);
    for text in [
        format!("https://example.org/ttt1-games/#{RELEASED}."),
        format!("Look! <https://example.org/#{RELEASED}>, 2 - 0 for me"),
        format!("> https://example.org/#{head}\r\n> {tail}"),
        format!("{head}\u{200b}\u{ad}{tail}"),
        format!("https://out.example/?to=a%23{head}%250A{}", tail.replace('-', "%2D")),
        RELEASED.replace('-', "\\-"),
        format!("t{}", RELEASED.to_uppercase()),
    ] {
        assert_eq!(text.parse::<Link>().unwrap().to_string(), RELEASED, "{text}");
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (text, bad) in [
        ("https://example.org/ttt/".to_owned(), BadLink::NotALink),
        (RELEASED.replace("b2", "b3"), BadLink::Damaged),
        (RELEASED.replace("ttt1", "ttt2"), BadLink::Newer),
        (checked("ttt1-chess-me4-x-o-r1"), BadLink::Newer),
        (checked("ttt1-3x3x3-ma1a1-x-o-r1"), BadLink::Illegal),
        (checked("ttt1-3x3x3-ma1a2b1b2c1c2-x-o-r"), BadLink::Illegal),
        (checked("ttt1-3x3x3-ma1-x-o-r"), BadLink::Illegal),
        (checked("ttt1-3x3x3-m-x-o-r1"), BadLink::Illegal),
        (checked("ttt1-3x3x3-ma1-xff-o-r1"), BadLink::Illegal),
        (format!("{RELEASED}{}", " ".repeat(64 * 1024)), BadLink::TooLong),
    ] {
        assert_eq!(text.parse::<Link>(), Err(bad), "{text}");
    }
    for end in 4..RELEASED.len() {
        assert_eq!(RELEASED[..end].parse::<Link>(), Err(BadLink::Damaged));
    }
}

#[test]
fn any_round_reads_back_and_no_change_to_its_text_gives_another() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let names = ["", "Zoë", "<b>{0}\"#%", "👩🏽‍❤️‍💋‍👨🏿", "hard", "דנה"];
    for game in all_games().repeat(30) {
        let mut round = Round::new(game, true);
        let id = rng.random::<bool>().then(|| rng.random());
        for _ in 0..if id.is_some() { rng.random_range(1..30) } else { 225 } {
            round.position().legal_moves().choose(&mut rng).map(|cell| round.play(cell));
        }
        let sides = [(); 2].map(|()| Side::Person(Name::new(names[rng.random_range(..6_usize)])));
        let text = Link { round: round.clone(), sides: sides.clone(), id }.to_string();
        let read: Link = text.parse().unwrap();
        assert_eq!((read.round.played(), &read.sides, read.id), (round.played(), &sides, id));

        let mut spoilt = text.into_bytes();
        let at = rng.random_range(..spoilt.len());
        spoilt[at] = rng.random();
        let again = String::from_utf8_lossy(&spoilt).parse::<Link>();
        assert!(again.is_err() || again == Ok(read));
    }
}

#[test]
fn a_round_by_link_counts_once_on_each_side_however_often_its_links_are_opened() {
    let (mut ada, mut ben, links) = a_round_by_link();
    assert_eq!(ben.tries(OpenLink(links[4].parse())), Ok(Cue::Lost));
    for session in [&mut ada, &mut ben] {
        session.does(PlayAgain).does(Menu);
        links.iter().fold(session, |session, link| session.opens(link));
    }
    assert_eq!((ada.tally("Ada"), ben.tally("Ben")), ([1, 0, 0], [0, 0, 1]));
    let past = ben.records().past_round(&who("Ben"), 0).unwrap();
    assert_eq!(past.opponent, Rival::Friend(Name::new("Ada")));
    assert!(!ben.records().has(&who("Ada")));

    let mut onlooker = Session::of("Cy", 3);
    assert!(onlooker.opens(&links[4]).review().is_some());
    assert!(onlooker.records().is_fresh());
}

#[test]
fn an_old_link_ones_own_and_a_changed_one_are_told_apart_and_change_nothing() {
    let (_, mut ben, links) = a_round_by_link();
    let (body, before) = (links[4].rsplit_once('-').unwrap().0, ben.progress().clone());
    for (text, news) in [
        (links[0].clone(), LinkNews::Old),
        (links[3].clone(), LinkNews::Own),
        (checked(&body.replace("a1a2", "a1c3")), LinkNews::Changed),
        (checked(&body.replace("b2c1", "b2c3c2")), LinkNews::Changed),
        (checked(&body.replace("3x3x3", "4x4x4")), LinkNews::Changed),
    ] {
        assert_eq!(ben.opens(&text).dialog(), Some(Dialog::Link(news)), "{text}");
        assert_eq!(ben.progress(), &before);
    }
}

#[test]
fn a_round_by_link_has_no_help_and_waits_beside_a_match() {
    let (_, _, links) = a_round_by_link();
    let mut cy = Session::of("Cy", 3);
    cy.does(Start).plays("5 1").opens(&links[0]);
    assert_eq!(cy.series().lineup.player(Seat::Second).name.as_str(), "Ada");
    cy.refuses(Hint);
    cy.does(Pick(cell("b2"))).refuses(Undo);
    cy.refuses(Pick(cell("c3")));
    assert!(cy.series().owes_a_link());

    assert_eq!(cy.does(Menu).does(Continue).screen(), &Screen::Waiting);
    assert_eq!(cy.does(Resume(0)).series().lineup.mode(), Mode::AgainstComputer);
    assert_eq!(cy.move_count(), 2);
    cy.does(Menu).does(Continue).does(Resume(1)).does(Reset).does(Confirm);
    assert_eq!(cy.waiting_matches().len(), 1);
}

#[test]
fn a_finished_round_waits_until_its_last_link_has_been_shared() {
    let (mut ada, mut ben) = (Session::of("Ada", 1), Session::of("Ben", 2));
    let mut link = ada.does(Choose(Choice::Mode(Mode::ByLink))).does(Start).plays("a1").link();
    link = ada.answers(&ben.answers(&link, "a2"), "b1");
    ada.opens(&ben.answers(&link, "b2")).plays("c1").does(Menu).resumes().link();
    assert!(ada.does(Menu).waiting_matches().is_empty());
}

#[test]
fn a_kiosk_shares_no_name_and_opens_no_link() {
    let mut kiosk = Session::fresh().into_kiosk();
    kiosk.refuses(OpenLink(RELEASED.parse()));
    kiosk.refuses(Choose(Choice::Mode(Mode::ByLink)));
    kiosk.does(Choose(Choice::Mode(Mode::TwoPlayers))).types(Seat::First, "Ada").does(Start);
    assert_eq!(kiosk.plays("1 4 2 5 3").link(), checked("ttt1-3x3x3-ma1a2b1b2c1-x-o-r"));
}

#[test]
fn the_last_link_is_the_same_from_the_review_and_an_import_brings_the_round_up_to_date() {
    let (mut ada, ben, links) = a_round_by_link();
    assert_eq!(ada.does(OpenReview).link(), links[4]);

    let mut elsewhere = Session::of("Ben", 3);
    elsewhere.opens(&links[0]).does(Action::Merge(ben.records().log().iter().cloned().collect()));
    assert_eq!(elsewhere.opens(&links[4]).tally("Ben"), [0, 0, 1]);
}

/// A mail with the first of `links` on top, and the others quoted below.
fn mail(links: &[&str]) -> String {
    let addresses = links.iter().map(|link| format!("https://example.org/ttt1-games/#{link}"));
    Vec::from_iter(addresses).join("\n\nOn Monday at 9, you wrote:\n> ")
}

#[test]
fn of_several_links_the_one_with_the_friends_move_is_taken_wherever_it_stands() {
    let (_, ben, links) = a_round_by_link();
    let [invitation, old, _, own, new] = [0, 1, 2, 3, 4].map(|at| links[at].as_str());
    let other_round = checked("ttt1-3x3x3-mb2-x-o-r1");
    for text in [
        mail(&[new, own]),
        mail(&[own, new]),
        mail(&[RELEASED, &other_round, invitation, &own[..30], new, old]),
        mail(&[vec![new], vec![own; 200]].concat()),
    ] {
        assert_eq!(ben.clone().tries(OpenLink(text.parse())), Ok(Cue::Lost), "{text}");
    }
    let mut ben = ben;
    assert_eq!(ben.opens(&mail(&[own, &other_round])).move_count(), 1);
}

#[test]
fn several_links_with_no_news_are_judged_by_the_latest() {
    let (_, mut ben, links) = a_round_by_link();
    let [old, own, new] = [2, 3, 4].map(|at| links[at].as_str());
    for (text, news) in [
        (mail(&[own, old]), LinkNews::Own),
        (mail(&[old, own]), LinkNews::Own),
        (mail(&[&new[..30], own]), LinkNews::Bad(BadLink::Damaged)),
    ] {
        assert_eq!(ben.opens(&text).dialog(), Some(Dialog::Link(news)), "{text}");
    }
    assert_eq!(ben.opens(new).opens(&mail(&[new, own])).dialog(), None);
}

#[test]
fn a_stranger_to_a_round_gets_its_latest_link() {
    let (_, _, links) = a_round_by_link();
    for text in [mail(&[&links[2], &links[0]]), mail(&[&links[0], &links[2], &links[1]])] {
        assert_eq!(Session::of("Cy", 3).opens(&text).move_count(), 3);
        assert_eq!(text.parse::<Link>().unwrap().to_string(), links[2]);
    }
    assert!(Session::of("Cy", 3).opens(&mail(&[&links[3], &links[4]])).review().is_some());
}

#[test]
fn the_result_of_a_round_by_link_outlasts_a_restart_until_it_is_left() {
    let (_, mut ben, links) = a_round_by_link();
    let mut ben = ben.opens(&links[4]).restarted();
    assert!(ben.resumes().shows_result());
    assert_eq!(ben.does(Menu).restarted().waiting_match(), None);
    assert_eq!(ben.opens(&links[4]).tally("Ben"), [0, 0, 1]);
}

#[test]
fn somebody_else_does_not_take_over_a_round_by_link() {
    let (mut ada, _, _) = a_round_by_link();
    ada.does(PlayAgain).plays("b2").does(rename(Seat::First, "Zoe")).does(SomebodyElse);
    assert_eq!((ada.screen(), ada.first_on_dashboard()), (&Screen::Dashboard, who("Zoe")));
    assert_eq!(ada.waiting_match(), None);
    assert_eq!(ada.types(Seat::First, "Ada").resumes().move_count(), 1);
}
