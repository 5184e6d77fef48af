//! Three devices play, learn, rename, join, remove, restore and import at random. A simple model
//! lists the events that each device knows of, and predicts what that device should show.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::coach::ExerciseGoal;
use crate::games::{Level, Round};

/// Each default `Records` generates different ids, which are the same in every run of a test.
impl Default for Records {
    fn default() -> Self {
        thread_local!(static MADE: Cell<u64> = const { Cell::new(0) });
        Self::new(Log::default(), MADE.replace(MADE.get() + 1))
    }
}

const NAMES: [&str; 5] = ["Ada", "Ben", "Cy", "Dee", "Eve"];

fn who(name: &str) -> Who {
    Who::new(Name::new(name), Seat::First)
}

/// An event in the model. Each person is a number, assigned when a device first creates them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Named { person: usize, name: &'static str, lives: u32, time: u64 },
    Removed { person: usize, lives: u32 },
    Joined(usize, usize),
    Won { number: usize, winner: usize, loser: Option<usize> },
    Solved { number: usize, person: usize },
    Learnt { person: usize, lesson: u8 },
}

/// The events that one device knows of. Two models are merged by taking their union.
#[derive(Clone, Default)]
struct Model(BTreeSet<Event>);

/// Maps each name to its numbers of wins, losses, solved puzzles and lessons.
type Summary = BTreeMap<String, (u32, u32, u32, usize)>;

impl Model {
    fn removal_of(&self, wanted: usize) -> Option<u32> {
        let removals = self.0.iter().filter_map(|event| match *event {
            Event::Removed { person, lives } if person == wanted => Some(lives),
            _ => None,
        });
        removals.max()
    }

    /// Maps each person who is not removed to the number of times that they have been restored, and
    /// to the time and text of their latest name.
    fn living(&self) -> BTreeMap<usize, (u32, u64, &'static str)> {
        let mut latest = BTreeMap::new();
        for event in &self.0 {
            if let &Event::Named { person, name, lives, time } = event {
                let best = latest.entry(person).or_insert((lives, time, name));
                *best = (lives, time, name).max(*best);
            }
        }
        latest.retain(|&person, &mut (lives, ..)| self.removal_of(person) < Some(lives));
        latest
    }

    /// Each person's name. People who are joined all take the name that was set most recently.
    fn names(&self) -> BTreeMap<usize, &'static str> {
        let mut names = BTreeMap::from_iter(
            self.living().into_iter().map(|(it, (_, time, name))| (it, (time, name))),
        );
        for _ in 0..names.len() {
            for event in &self.0 {
                if let Event::Joined(one, other) = event
                    && let (Some(&ones), Some(&others)) = (names.get(one), names.get(other))
                {
                    names.extend([(*one, ones.max(others)), (*other, ones.max(others))]);
                }
            }
        }
        names.into_iter().map(|(person, (_, name))| (person, name)).collect()
    }

    fn called(&self, wanted: &str) -> Vec<usize> {
        self.names().into_iter().filter(|&(_, name)| name == wanted).map(|(it, _)| it).collect()
    }

    fn summary(&self) -> Summary {
        let names = self.names();
        let mut summary =
            Summary::from_iter(names.values().map(|&name| (name.into(), (0, 0, 0, 0))));
        let mut lessons = BTreeSet::new();
        for (&name, (wins, losses, solved, learnt)) in
            names.values().collect::<BTreeSet<_>>().into_iter().zip(summary.values_mut())
        {
            let is_them = |person| names.get(&person) == Some(&name);
            for event in &self.0 {
                match *event {
                    Event::Won { winner, loser, .. }
                        if is_them(winner) != loser.is_some_and(is_them) =>
                    {
                        *(if is_them(winner) { &mut *wins } else { &mut *losses }) += 1
                    }
                    Event::Solved { person, .. } if is_them(person) => *solved += 1,
                    Event::Learnt { person, lesson } if is_them(person) => {
                        *learnt += usize::from(lessons.insert((name, lesson)))
                    }
                    _ => {}
                }
            }
        }
        summary
    }
}

fn summary(records: &Records) -> Summary {
    let line = |who: &Who| {
        let profile = records.profile(who);
        let (Tally { wins, losses, .. }, learner) = (profile.total(), &profile.learner);
        assert_eq!(profile.past_rounds() as u32, wins + losses);
        (who.name().to_string(), (wins, losses, learner.puzzles.solved, learner.lessons.len()))
    };
    records.players().map(line).collect()
}

#[derive(Clone, Default)]
struct Device {
    records: Records,
    model: Model,
}

struct World {
    dice: Xoshiro256PlusPlus,
    /// The record id of each person in the model, indexed by the person's number.
    people: Vec<Id>,
    events: usize,
}

impl World {
    fn name(&mut self) -> &'static str {
        NAMES.choose(&mut self.dice).unwrap()
    }

    /// Tells the model that `people` were given `name`, using the revisions of the real records.
    /// The revisions decide which name is later, and the id breaks a tie, as in the records.
    fn note_names(
        &mut self,
        device: &mut Device,
        people: Vec<usize>,
        name: &'static str,
        is_return: bool,
    ) {
        for person in people {
            let record = device.records.log.get(self.people[person]).unwrap();
            let known = device.model.living().get(&person).map_or(0, |&(lives, ..)| lives);
            let lives =
                if is_return { device.model.removal_of(person).unwrap() + 1 } else { known };
            device.model.0.insert(Event::Named { person, name, lives, time: record.at });
        }
    }

    fn meet(&mut self, device: &mut Device, name: &'static str) -> usize {
        if !device.records.has(&who(name)) {
            device.records.admit(&who(name), Face::Fox);
            self.people.push(device.records.people.named(&who(name)).unwrap().ids[0]);
            self.note_names(device, vec![self.people.len() - 1], name, false);
        }
        let id = device.records.people.named(&who(name)).unwrap().ids[0];
        self.people.iter().position(|&known| known == id).unwrap()
    }

    fn act(&mut self, device: &mut Device) {
        let (name, other) = (self.name(), self.name());
        let (person, number) = (self.meet(device, name), self.events);
        self.events += 1;
        let event = match self.dice.random_range(0..10) {
            0..5 => {
                let loser = (other != name).then(|| self.meet(device, other));
                let opponent = match loser {
                    Some(_) => Opponent::Here(Name::new(other)),
                    None => Opponent::Computer { level: Level::Easy.into(), name: Name::default() },
                };
                let lineup = Lineup { first_name: Name::new(name), opponent, ..Lineup::default() };
                let round = Round::read(Game::default(), "1 4 2 5 3").unwrap();
                let series = Series {
                    lineup,
                    round,
                    round_id: device.records.new_id(),
                    ..Series::default()
                };
                device.records.add_round(&series, Day(self.dice.random_range(0..3)));
                Event::Won { number, winner: person, loser }
            }
            5 => {
                let puzzle =
                    device.records.add_puzzle(&who(name), &Round::default(), ExerciseGoal::Save);
                device.records.add_attempt(&who(name), puzzle, Effort::Unaided, true);
                Event::Solved { number, person }
            }
            6 => {
                let lesson = self.dice.random_range(0..3);
                if device.records.profile(&who(name)).learner.lessons.contains(&lesson.to_string())
                {
                    return;
                }
                device.records.finish_lesson(&who(name), &lesson.to_string());
                Event::Learnt { person, lesson }
            }
            7 | 8 if other != name => {
                let joined = device.records.has(&who(other)).then(|| self.meet(device, other));
                let renamed = [device.model.called(name), device.model.called(other)].concat();
                device.records.rename(&who(name), &who(other), None);
                self.note_names(device, renamed, other, false);
                let Some(joined) = joined else { return };
                Event::Joined(person, joined)
            }
            _ => {
                let living = device.model.living();
                let removed = |person| Event::Removed { person, lives: living[&person].0 };
                let removals = Vec::from_iter(device.model.called(name).into_iter().map(removed));
                device.records.remove(&who(name));
                return device.model.0.extend(removals);
            }
        };
        device.model.0.insert(event);
    }

    fn import(&mut self, device: &mut Device, from: &Device, removed: Removed) {
        let before = device.model.clone();
        let import = device.records.plan_import(from.records.log(), removed);
        device.records.merge(import.records);
        device.model.0.extend(from.model.0.iter().cloned());
        let (theirs, living) = (from.model.living(), device.model.living());
        let theirs = match removed {
            Removed::BringBack => before.living().into_iter().chain(theirs).collect(),
            Removed::LeaveOut => theirs,
        };
        let gone = Vec::from_iter(theirs.keys().copied().filter(|it| !living.contains_key(it)));
        for person in gone {
            if removed == Removed::BringBack {
                self.note_names(device, vec![person], theirs[&person].2, true);
                continue;
            }
            let is_unknown =
                |it: &usize| !before.living().contains_key(it) && before.removal_of(*it).is_none();
            for alias in
                from.model.called(from.model.names()[&person]).into_iter().filter(is_unknown)
            {
                device.model.0.insert(Event::Removed { person: alias, lives: theirs[&alias].0 });
            }
        }
    }
}

#[test]
fn three_devices_agree_with_the_model_and_any_order_of_merging_gives_the_same_records() {
    for seed in 0..60 {
        let dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut world = World { dice, people: Vec::new(), events: 0 };
        let mut devices: [Device; 3] = Default::default();
        let mut backups = vec![Device::default()];
        for step in 0..80 {
            let at = world.dice.random_range(0..devices.len());
            let (device, backup) = (&mut devices[at], backups.choose(&mut world.dice).unwrap());
            // Give each device its own range of counter values, so that the model need not break
            // ties.
            device.records.counter = (device.records.counter / 300 + 1) * 300 + 100 * at as u64;
            match world.dice.random_range(0..12) {
                0 => world.import(device, backup, Removed::LeaveOut),
                1 => world.import(device, backup, Removed::BringBack),
                2 => {
                    device.records.merge(backup.records.log().iter().cloned());
                    device.model.0.extend(backup.model.0.iter().cloned());
                }
                _ => world.act(device),
            }
            let afresh = Records::new(device.records.log().clone(), 0);
            assert_eq!(
                summary(&device.records),
                device.model.summary(),
                "seed {seed}, step {step}"
            );
            assert_eq!(summary(&afresh), summary(&device.records), "seed {seed}, step {step}");
            backups.push(device.clone());
        }

        let everything = Model(backups.iter().flat_map(|it| it.model.0.clone()).collect());
        let [one, other] = [(); 2].map(|()| {
            let mut saves = Vec::from_iter(backups.iter().chain(backups.iter().step_by(3)));
            saves.shuffle(&mut world.dice);
            let mut merged = Records::default();
            saves.iter().for_each(|save| _ = merged.merge(save.records.log().iter().cloned()));
            merged
        });
        assert_eq!((&one, summary(&one)), (&other, everything.summary()), "seed {seed}");
    }
}

#[test]
fn a_tie_between_two_revisions_is_broken_the_same_way_in_either_order() {
    let mut one = Records::default();
    one.admit(&who("Mia"), Face::Fox);
    let mut other = one.clone();
    one.rename(&who("Mia"), &who("Mya"), None);
    other.rename(&who("Mia"), &who("Mira"), None);
    let (ones, others) = (one.take_unsaved(), other.take_unsaved());
    one.merge(others);
    other.merge(ones);
    assert_eq!((&one, one.players().count()), (&other, 1));
}

#[test]
fn a_miss_replaces_only_one_with_its_goal_that_is_the_same_when_turned() {
    let mut records = Records::default();
    let misses = [
        ("1", ExerciseGoal::Save),
        ("2", ExerciseGoal::Save),
        ("1", ExerciseGoal::Block),
        ("9", ExerciseGoal::Save),
    ];
    let misses = misses.map(|(moves, goal)| (Round::read(Game::default(), moves).unwrap(), goal));
    misses.iter().for_each(|(round, goal)| records.add_miss(&who("Ada"), round, *goal));
    let kept = &records.profile(&who("Ada")).learner.misses;
    assert!(
        kept.iter().map(|miss| (miss.round.clone(), miss.goal)).eq(misses[1..].iter().cloned())
    );
}

#[test]
fn joining_somebody_who_only_opened_a_puzzle_keeps_the_streak() {
    let mut records = Records::default();
    for name in ["Leo", "Leo", "Loe"] {
        let puzzle = records.add_puzzle(&who(name), &Round::default(), ExerciseGoal::Save);
        if name == "Leo" {
            // Two windows both solve it.
            (0..2).for_each(|_| records.add_attempt(&who(name), puzzle, Effort::Unaided, true));
        }
    }
    records.rename(&who("Loe"), &who("Leo"), None);
    let puzzles = &records.profile(&who("Leo")).learner.puzzles;
    assert_eq!((puzzles.solved, puzzles.streak), (2, 2));
}
