//! The players in `state.toml`. A class has thousands of tallies, rounds and misses, so each is one
//! short line of words, and not a table.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::{FromStr, SplitWhitespace};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::schema::{SavedPuzzles, unfinished};
use super::values::{AsText, MoveList, Person};
use crate::games::{Cell, Game, Level, Mark, Round};
use crate::session::{
    Day, Face, Learner, Matchup, Miss, Opponent, PastRound, PlayerId, Profile, RecordBook, Tally,
    Who,
};

#[derive(Serialize, Deserialize)]
pub struct SavedPlayer {
    player: Person,
    ids: Vec<u32>,
    face: AsText<Face>,
    lessons: BTreeSet<String>,
    puzzles: SavedPuzzles,
    tallies: Vec<Line<SavedTally>>,
    rounds: Vec<Line<SavedRound>>,
    misses: Vec<Line<Miss>>,
}

pub fn of(records: &RecordBook) -> Vec<SavedPlayer> {
    let mut ids = BTreeMap::<_, Vec<_>>::new();
    records.ids().iter().for_each(|(id, who)| ids.entry(who).or_default().push(id.0));
    let ids_of = |who| ids.get(who).map_or(&[][..], Vec::as_slice);
    let against = |opponent| match opponent {
        &Opponent::Computer(level) => Against::Computer(level),
        Opponent::Person(who) => ids_of(who).first().map_or(Against::Former, |&id| Against::Id(id)),
        Opponent::Former => Against::Former,
    };
    let mut players = Vec::new();
    for (who, profile @ Profile { face, tallies, learner, .. }) in records.everybody() {
        let Learner { lessons, puzzles, misses } = learner.clone();
        let tallies = tallies.iter().map(|(&Matchup { ref opponent, game, assisted }, &tally)| {
            Line(SavedTally { game, against: against(opponent), tally, assisted })
        });
        let rounds = profile.past_rounds().rev().map(|past| {
            let (day, mark, round) = (past.day, past.mark, past.round.clone());
            Line(SavedRound { against: against(&past.opponent), day, mark, round })
        });
        players.push(SavedPlayer {
            player: Person(who.clone()),
            ids: ids_of(who).into(),
            face: AsText(*face),
            lessons,
            puzzles: puzzles.into(),
            tallies: tallies.collect(),
            rounds: rounds.collect(),
            misses: misses.into_iter().map(Line).collect(),
        });
    }
    players
}

pub fn into_records(players: Vec<SavedPlayer>) -> RecordBook {
    let mut records = RecordBook::default();
    for SavedPlayer { player: Person(who), ids, face, .. } in &players {
        records.admit(who, &Vec::from_iter(ids.iter().copied().map(PlayerId)), face.0);
    }
    let holders: BTreeMap<PlayerId, Who> = records.ids().clone();
    let opponent = |against| match against {
        Against::Computer(level) => Opponent::Computer(level),
        Against::Id(id) => {
            holders.get(&PlayerId(id)).cloned().map_or(Opponent::Former, Opponent::Person)
        }
        Against::Former => Opponent::Former,
    };
    for SavedPlayer { player, lessons, puzzles, tallies, rounds, misses, .. } in players {
        let profile = records.profile_mut(&player.0);
        for Line(SavedTally { game, against, tally, assisted }) in tallies {
            profile.count(Matchup { opponent: opponent(against), game, assisted }, tally);
        }
        for Line(SavedRound { against, day, mark, round }) in rounds {
            profile.remember(PastRound { opponent: opponent(against), day, mark, round });
        }
        let misses = misses.into_iter().map(|Line(miss)| miss).collect();
        let learner = Learner { lessons, puzzles: puzzles.into(), misses }.within_limits();
        profile.learner.catch_up(&Learner::default(), &learner);
    }
    records
}

/// A value that is saved as a line of words.
trait Words: Sized {
    fn write(&self) -> String;
    fn read(words: &mut SplitWhitespace) -> Option<Self>;
}

struct Line<T>(T);

impl<T: Words> Serialize for Line<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.write().trim_end())
    }
}

impl<'de, T: Words> Deserialize<'de> for Line<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let line = String::deserialize(deserializer)?;
        let mut words = line.split_whitespace();
        let value = T::read(&mut words).filter(|_| words.next().is_none());
        value.map(Self).ok_or_else(|| Error::custom(&line))
    }
}

fn next<T: FromStr>(words: &mut SplitWhitespace) -> Option<T> {
    words.next()?.to_ascii_lowercase().parse().ok()
}

/// `hard`, a player's id, or `former`.
enum Against {
    Computer(Level),
    Id(u32),
    Former,
}

impl fmt::Display for Against {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => level.fmt(f),
            Self::Id(id) => id.fmt(f),
            Self::Former => f.write_str("former"),
        }
    }
}

impl FromStr for Against {
    type Err = <Level as FromStr>::Err;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word.parse() {
            Ok(id) => Ok(Self::Id(id)),
            Err(_) if word == "former" => Ok(Self::Former),
            Err(_) => word.parse().map(Self::Computer),
        }
    }
}

/// `"3x3x3 hard 5 2 1 assisted"`: the wins, the ties and the losses.
struct SavedTally {
    game: Game,
    against: Against,
    tally: Tally,
    assisted: bool,
}

impl Words for SavedTally {
    fn write(&self) -> String {
        let Self { game, against, tally: Tally { wins, ties, losses }, assisted } = self;
        let help = if *assisted { "assisted" } else { "" };
        format!("{game} {against} {wins} {ties} {losses} {help}")
    }

    fn read(words: &mut SplitWhitespace) -> Option<Self> {
        let (game, against) = (next(words)?, next(words)?);
        let tally = Tally { wins: next(words)?, ties: next(words)?, losses: next(words)? };
        let help = next::<String>(words);
        let assisted = help.map_or(Some(false), |word| (word == "assisted").then_some(true))?;
        Some(Self { game, against, tally, assisted })
    }
}

/// `"3x3x3 hard 20817 X (+),*"`: the day, the player's own mark, and the moves.
struct SavedRound {
    against: Against,
    day: Day,
    mark: Mark,
    round: Round,
}

impl Words for SavedRound {
    fn write(&self) -> String {
        let Self { against, day: Day(day), mark, round } = self;
        format!("{} {against} {day} {mark} {}", round.game(), packed(round))
    }

    fn read(words: &mut SplitWhitespace) -> Option<Self> {
        let (game, against, day, mark) = (next(words)?, next(words)?, next(words)?, next(words)?);
        let round = PastRound::replay(game, &unpacked(game, words.next()?)?)?;
        Some(Self { against, day: Day(day), mark, round })
    }
}

/// `"3x3x3 block 1 unaided (,0)"`: the goal, how often it was solved, its cost, and the moves.
impl Words for Miss {
    fn write(&self) -> String {
        let Self { round, goal, solved, effort } = self;
        format!("{} {goal} {solved} {effort} {}", round.game(), packed(round))
    }

    fn read(words: &mut SplitWhitespace) -> Option<Self> {
        let (game, goal, solved, effort) = (next(words)?, next(words)?, next(words)?, next(words)?);
        let moves = unpacked(game, words.next().unwrap_or_default())?;
        Some(Self { round: unfinished(game, MoveList(moves)).ok()?, goal, solved, effort })
    }
}

/// A character for each cell in reading order. None needs an escape, and the first 86 are ASCII.
const ALPHABET: [(char, char); 3] = [('(', '['), (']', '~'), ('À', 'ʯ')];

fn packed(round: &Round) -> String {
    let columns = usize::from(round.game().columns());
    let letter = |cell: &Cell| {
        let index = usize::from(cell.row()) * columns + usize::from(cell.column());
        ALPHABET.into_iter().flat_map(|(first, last)| first..=last).nth(index)
    };
    round.played().iter().filter_map(letter).collect()
}

fn unpacked(game: Game, moves: &str) -> Option<Vec<Cell>> {
    let cell = |letter: char| {
        let earlier = ALPHABET.map(|(first, last)| (first..=last.min(letter)).count());
        ALPHABET.iter().find(|&&(first, last)| (first..=last).contains(&letter))?;
        let (index, columns) = (earlier.iter().sum::<usize>() - 1, usize::from(game.columns()));
        Some(Cell::new((index / columns).try_into().ok()?, (index % columns) as u8))
    };
    moves.chars().map(cell).collect()
}
