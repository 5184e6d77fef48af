//! Plays a match on up to three devices, with links that are lost, repeated, late or in conflict.

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::Action::{Accept, Share};
use super::*;
use crate::records::SharedMatch;

impl Session {
    fn shared(&self) -> Option<&SharedMatch> {
        let accepted =
            self.records().friend_matches().filter(|(_, end)| end.shared.guest.is_some());
        accepted.map(|(_, end)| &end.shared).next()
    }

    /// Opens a link, accepts any invitation, and closes any dialog.
    fn takes(&mut self, link: &str) -> &mut Self {
        _ = self.opens(link).tries(Accept);
        if self.dialog().is_some() { self.does(Back) } else { self }
    }

    /// The link for the match's current state. Unlike `Share`, this doesn't change the session.
    fn latest_link(&self) -> String {
        Link::Match(Box::new(self.message(self.series()).unwrap())).to_string()
    }

    fn acts(&mut self, dice: &mut Dice) -> Option<String> {
        let has_left = self.series().leaver().is_some();
        let some_move = self.series().position().legal_moves().choose(dice);
        let actions: Vec<Action> = match dice.random_range(0..200) {
            0 if !has_left => vec![Reset.into(), Confirm.into()],
            1..16 if !has_left => vec![Reset.into(), Resign.into()],
            16..30 => vec![Undo.into()],
            30..70 if !has_left => vec![PlayAgain.into()],
            70..130 => vec![Share],
            _ => some_move.map(Pick).into_iter().collect(),
        };
        actions.into_iter().for_each(|action| _ = self.tries(action));
        if self.dialog().is_some() {
            self.does(Back);
        }
        let link = matches!(self.screen(), Screen::Share(_)).then(|| self.link());
        link.filter(|link| matches!(link.parse(), Ok(Link::Match(_))))
    }
}

/// Makes every device open every device's latest link, twice over, so that all of them agree.
fn exchange(devices: &mut [Session]) {
    for _ in 0..2 {
        for from in 0..devices.len() {
            _ = devices[from].tries(Share).map(|_| devices[from].link());
            let link = devices[from].latest_link();
            devices.iter_mut().for_each(|device| _ = device.takes(&link));
        }
    }
}

#[test]
fn whenever_each_has_the_others_latest_link_both_show_the_same_match() {
    let (mut rounds, mut resignations, mut departures) = (0, 0, 0);
    for seed in 0..60 {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut devices = vec![Session::of("Ada", 1), Session::of("Ben", 2)];
        let length = Choice::Length(*MatchLength::ALL.choose(dice).unwrap());
        let invitation = devices[0].does(Choose(length)).invites("b2");
        let answer = devices[1].takes(&invitation).plays("a1").link();
        let reply = devices[0].takes(&answer).plays("c1").link();
        if seed % 2 == 0 {
            // Ben also plays in a second browser.
            devices.push(Session::of("", 3).takes(&reply).clone());
        }
        let mut post = vec![invitation, answer, reply];
        for step in 1..=240 {
            let at = dice.random_range(..devices.len());
            match dice.random_range(0..10) {
                0..3 => _ = devices[at].takes(post.last().unwrap()),
                3 => _ = devices[at].takes(post[1..].choose(dice).unwrap()),
                _ => post.extend(devices[at].acts(dice)),
            }
            if step % 60 > 0 {
                continue;
            }
            exchange(&mut devices);
            let [ada, ben, ..] = &devices[..] else { unreachable!() };
            assert!(
                devices.iter().all(|it| it.shared() == ada.shared()),
                "seed {seed}, step {step}"
            );
            let [wins, losses, ties] = ada.points();
            assert_eq!(ben.points(), [losses, wins, ties], "seed {seed}, step {step}");

            let mut both_browsers = ben.restarted();
            both_browsers.does(Action::Merge(devices.last().unwrap().all_records()));
            let finished = ada.shared().unwrap().number + u32::from(ada.series().is_over());
            let counted =
                [ada.tally("Ada"), both_browsers.tally("Ben")].map(|it| it.iter().sum::<u32>());
            assert_eq!(counted, [finished; 2], "seed {seed}, step {step}");
            assert_eq!(ada.restarted().shared(), ada.shared());
        }
        let ada = &devices[0];
        let past = (0..).map_while(|index| ada.records().past_round(&who("Ada"), index));
        resignations += past.filter(|past| past.resigned.is_some()).count();
        rounds += ada.shared().unwrap().number;
        departures += usize::from(ada.series().leaver().is_some());
        EFFECTS.take();
    }
    assert!(
        rounds > 100 && resignations > 30 && departures > 3,
        "{rounds} {resignations} {departures}"
    );
}
