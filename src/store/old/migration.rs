//! Converts an older save into records. Ids are derived from content, so two copies of one save
//! give the same ids to everything that they share. Records that can change get revision 0, so any
//! later change overrides them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::schema::{Against, Count, ListedRound, Match, Puzzles, State};
use crate::games::Mark;
use crate::records::{
    Balance, Body, Face, FinishedLesson, FinishedRound, FriendCard, Id, Join, Listing, Log, Miss,
    Mode, Name, Opponent, Outcome, Person, Problem, Progress, PuzzleBalance, Record,
    SavedDashboard, SavedFriendMatch, SavedMatch, Seat, Series, Side, Starter, Tally, Who, fnv1a,
};

/// Version 3 listed no more than this many of a player's rounds.
const ROUNDS_LISTED: usize = 100;

pub fn into_log(state: State, version: u32, default_starter: Starter) -> Log {
    let mut migration = Migration::default();
    let players = state.players.unwrap_or_default();
    for player in &players {
        migration.admit(&player.player.0, &player.ids, Some(player.face.0), true);
    }
    for player in players {
        let id = migration.player(&player.player.0, &player.ids);
        migration.add_rounds(id, player.tallies.0, player.rounds.0);
        migration.add_learning(id, player.lessons, player.puzzles, player.misses.0);
    }
    // Version 1 could hold one person under two spellings, whose tallies add up.
    let mut counts = BTreeMap::<Id, Vec<Count>>::new();
    for record in state.records.into_iter().flatten().filter(|it| !it.tallies.is_empty()) {
        let tallies = Vec::from_iter(record.tallies.into_iter().map(Count::from));
        let id = migration.player(&record.player.0, &[]);
        tallies.iter().for_each(|count| _ = migration.side(&count.against));
        counts.entry(id).or_default().extend(tallies);
    }
    counts.into_iter().for_each(|(id, counts)| migration.add_rounds(id, counts, Vec::new()));
    for learning in state.learning {
        let id = migration.player(&learning.player.0, &[]);
        let misses = learning.misses.into_iter().map(|miss| miss.0).collect();
        migration.add_learning(id, learning.lessons, learning.puzzles, misses);
    }
    for game in state.explained {
        migration.log.add(&Arc::new(Record::shown(game.0.to_string())));
    }

    let Match { mut series, says_who_starts } = state.series;
    series.lineup.terms.takes_turns |= default_starter == Starter::TakeTurns && !says_who_starts;
    state.waiting.matches.iter().for_each(|waiting| _ = migration.add_match(&waiting.series));
    series.id = migration.add_match(&series).unwrap_or_default();
    let mut setup = state.setup.lineup.into_setup(state.setup.board.0);
    if version < 3 && setup.mode == Mode::TwoPlayers {
        setup.terms.first_mark = state.setup.two_player_mark.0;
    }
    let unexamined = state.unexamined.into_iter().map(|it| it.0).collect();
    let id_of = |who: &Who| migration.people.get(who).map(|&(id, _)| id);
    let dashboard = SavedDashboard::of(&Progress { setup, series, unexamined }, id_of);
    migration.put(SavedDashboard::id(), 0, Body::Dashboard(Box::new(dashboard)));
    migration.log
}

#[derive(Default)]
struct Migration {
    log: Log,
    people: BTreeMap<Who, (Id, Face)>,
    /// Maps each player number in the old save to the first id of that player.
    numbers: BTreeMap<u32, Id>,
}

fn id_of_number(number: u32) -> Id {
    Id::of(format!("player {number}"))
}

impl Migration {
    fn put(&mut self, id: Id, at: usize, body: Body) {
        self.log.add(&Arc::new(Record { id, at: at as u64, era: 0, body }));
    }

    /// Adds a record whose id is the hash of its whole content.
    fn add(&mut self, body: Body) {
        self.put(Id::of(serde_json::to_vec(&body).unwrap_or_default()), 0, body);
    }

    fn player(&mut self, who: &Who, numbers: &[u32]) -> Id {
        let known = numbers.first().and_then(|number| self.numbers.get(number)).copied();
        known.unwrap_or_else(|| self.admit(who, &[], None, true))
    }

    /// Adds a player record for each of `numbers`, and returns the first id. A player with no
    /// number gets the number and the face that version 3 would have given them.
    fn admit(&mut self, who: &Who, numbers: &[u32], face: Option<Face>, listed: bool) -> Id {
        let mut numbers = Vec::from(numbers);
        numbers.retain(|number| !self.numbers.contains_key(number));
        if numbers.is_empty() {
            if let Some(&(id, _)) = self.people.get(who) {
                return id;
            }
            let mut number = who
                .seat()
                .map_or_else(|| fnv1a(&who.name().identity()), |it| (it as u32 + 1) << 16);
            while self.numbers.contains_key(&number) {
                number = number.wrapping_add(1);
            }
            numbers.push(number);
        }
        let face = face.unwrap_or_else(|| self.usual_face(who));
        let first = id_of_number(numbers[0]);
        for (number, id) in numbers.into_iter().map(|number| (number, id_of_number(number))) {
            self.numbers.insert(number, first);
            self.put(id, 0, Body::Player(Person::new(who, face, listed)));
            if id != first {
                self.add(Body::Join(Join { players: [first, id], migrated: true }));
            }
        }
        self.people.insert(who.clone(), (first, face));
        first
    }

    fn usual_face(&self, who: &Who) -> Face {
        let named = self.people.iter().filter(|(who, _)| who.seat().is_none());
        match who.seat() {
            Some(seat) => Face::in_turn(seat)[0],
            None => Face::for_newcomer(Seat::First, &Vec::from_iter(named.map(|(_, it)| it.1))),
        }
    }

    fn side(&mut self, against: &Against) -> Side {
        match against {
            &Against::Computer(level) => Side::Computer(level.into()),
            Against::Person(who) => Side::Player(self.player(who, &[])),
            Against::Number(it) => self.numbers.get(it).copied().map_or(Side::Former, Side::Player),
            Against::Friend(name) if *name == Name::default() => Side::Friend(None),
            Against::Friend(name) => {
                let id = name.friend_id();
                let card = FriendCard { name: name.clone(), face: Face::AWAY, label: None };
                self.put(id, 0, Body::Friend(card));
                Side::Friend(Some(id))
            }
            Against::Former => Side::Former,
        }
    }

    /// The listed rounds become records, and what the tallies hold beyond them becomes balances.
    fn add_rounds(&mut self, player: Id, counts: Vec<Count>, listed: Vec<ListedRound>) {
        let until = listed.iter().map(|it| it.day).min().filter(|_| listed.len() >= ROUNDS_LISTED);
        let mut balances = BTreeMap::new();
        for Count { game, against, tally, assisted } in counts {
            let (against, nil) = (self.side(&against), Tally::default());
            let opening = Balance { player, against, game, rounds: nil, until, assisted: nil };
            let balance = balances.entry((against, game)).or_insert(opening);
            balance.rounds.add(tally);
            balance.assisted.add(if assisted { tally } else { nil });
        }
        let mut repeats = BTreeMap::<String, u32>::new();
        for (place, ListedRound { against, day, mark, round }) in listed.into_iter().enumerate() {
            let (against, game, outcome) = (self.side(&against), round.game(), Outcome::of(&round));
            if let Some(balance) = balances.get_mut(&(against, game)).filter(|_| Some(day) > until)
            {
                balance.rounds = balance.rounds.less(outcome.tally_of(mark));
            }
            let sides = (Side::Player(player), against);
            let (x, o) = if mark == Mark::X { sides } else { (sides.1, sides.0) };
            let moves = round.played().into();
            let mut round = FinishedRound {
                game,
                x,
                o,
                outcome,
                day,
                step: None,
                assisted: false,
                resigned: false,
                taken_back: false,
                moves,
                migrated: None,
            };
            let key = round.listing_key(player, mark);
            let repeat = *repeats.entry(key.clone()).and_modify(|count| *count += 1).or_default();
            round.migrated = Some(Listing { side: mark, repeat });
            self.put(Id::of(format!("{key} {repeat}")), place, Body::Round(round));
        }
        let has_news = |it: &Balance| [it.rounds, it.assisted] != [Tally::default(); 2];
        balances.into_values().filter(has_news).for_each(|it| self.add(Body::Balance(it)));
    }

    fn add_learning(
        &mut self,
        player: Id,
        lessons: BTreeSet<String>,
        puzzles: Puzzles,
        misses: Vec<Miss>,
    ) {
        lessons
            .into_iter()
            .for_each(|lesson| self.add(Body::Lesson(FinishedLesson { player, lesson })));
        let Puzzles { solved, streak, difficulty, seen, waiting } = puzzles;
        if solved > 0 || difficulty > 0 || !seen.is_empty() {
            self.add(Body::PuzzleBalance(PuzzleBalance {
                player,
                solved,
                streak,
                difficulty,
                seen,
            }));
        }
        let mut add = |kind, place, Miss { round, goal, solved, effort, .. }, body: fn(_) -> _| {
            let problem = Problem { solved, effort, ..Problem::new(player, &round, goal) };
            let id = Id::of(format!("{kind} {player} {} {goal} {}", problem.game, problem.moves));
            self.put(id, place, body(problem));
        };
        waiting.into_iter().for_each(|puzzle| add("puzzle", 0, puzzle.0, Body::Puzzle));
        misses
            .into_iter()
            .enumerate()
            .for_each(|(place, miss)| add("miss", place, miss, Body::Miss));
    }

    /// Adds a match's record and returns its id, or returns `None` if the match has not begun.
    fn add_match(&mut self, series: &Series) -> Option<Id> {
        if !series.has_begun() {
            return None;
        }
        let lineup = &series.lineup;
        let mut seated = |seat| self.admit(&lineup.player(seat).into(), &[], None, false);
        let first = seated(Seat::First);
        let second = match &lineup.opponent {
            &Opponent::Computer { level, .. } => Side::Computer(level),
            Opponent::Here(_) => Side::Player(seated(Seat::Second)),
            Opponent::Away(friend) => self.side(&Against::Friend(friend.name.clone())),
        };
        if let (Some(end), Side::Friend(friend)) = (series.correspondence.clone(), second) {
            let (id, era) = (end.shared.record_id(end.role), end.progress());
            let body =
                Body::FriendMatch(Box::new(SavedFriendMatch { player: first, friend, end: *end }));
            self.log.add(&Arc::new(Record { id, at: 0, era, body }));
            return Some(id);
        }
        let mut saved = SavedMatch::of(series, first, second);
        // Leave `takes_turns` out of the id. It may come from the settings, which an import doesn't
        // have.
        let content = SavedMatch { takes_turns: false, ..saved.clone() };
        let content = Id::of(serde_json::to_vec(&content).unwrap_or_default());
        saved.round_id = Id::of(format!("round of {content}"));
        self.put(content, 0, Body::Match(Box::new(saved)));
        Some(content)
    }
}
