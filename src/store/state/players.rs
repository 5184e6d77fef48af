//! The players in `state.toml`. A class has thousands of tallies, rounds and misses, so each is one
//! short line of words. A table for each would take far longer to parse, and far more memory.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::{FromStr, SplitAsciiWhitespace};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::schema::{SavedPuzzles, unfinished};
use super::values::{AsText, MoveList, Person};
use crate::games::{Cell, Game, Level, Mark, Round};
use crate::session::{
    Day, Face, Learner, Matchup, Miss, Name, Opponent, PastRound, PlayerId, Profile, RecordBook,
    Tally, Who,
};

#[derive(Serialize, Deserialize)]
pub struct SavedPlayer {
    player: Person,
    ids: Vec<u32>,
    face: AsText<Face>,
    lessons: BTreeSet<String>,
    puzzles: SavedPuzzles,
    tallies: Lines<SavedTally>,
    rounds: Lines<SavedRound>,
    misses: Lines<Miss>,
}

pub fn of(records: &RecordBook) -> Vec<SavedPlayer> {
    let mut ids = BTreeMap::<_, Vec<_>>::new();
    records.ids().iter().for_each(|(id, who)| ids.entry(who).or_default().push(id.0));
    let ids_of = |who| ids.get(who).map_or(&[][..], Vec::as_slice);
    let against = |opponent| match opponent {
        &Opponent::Computer(level) => Against::Computer(level),
        Opponent::Person(who) => ids_of(who).first().map_or(Against::Former, |&id| Against::Id(id)),
        Opponent::Friend(name) => Against::Friend(name.clone()),
        Opponent::Former => Against::Former,
    };
    let mut players = Vec::new();
    for (who, profile @ Profile { face, tallies, learner, .. }) in records.everybody() {
        let Learner { lessons, puzzles, misses } = learner.clone();
        let tallies = tallies.iter().map(|(&Matchup { ref opponent, game, assisted }, &tally)| {
            SavedTally { game, against: against(opponent), tally, assisted }
        });
        let rounds = profile.past_rounds().rev().map(|past| {
            let (day, mark, round) = (past.day, past.mark, past.round.clone());
            SavedRound { against: against(&past.opponent), day, mark, round }
        });
        players.push(SavedPlayer {
            player: Person(who.clone()),
            ids: ids_of(who).into(),
            face: AsText(*face),
            lessons,
            puzzles: puzzles.into(),
            tallies: Lines(tallies.collect()),
            rounds: Lines(rounds.collect()),
            misses: Lines(misses),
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
        Against::Friend(name) => Opponent::Friend(name),
        Against::Former => Opponent::Former,
    };
    for SavedPlayer { player, lessons, puzzles, tallies, rounds, misses, .. } in players {
        let profile = records.profile_mut(&player.0);
        for SavedTally { game, against, tally, assisted } in tallies.0 {
            profile.count(Matchup { opponent: opponent(against), game, assisted }, tally);
        }
        for SavedRound { against, day, mark, round } in rounds.0 {
            profile.remember(PastRound { opponent: opponent(against), day, mark, round });
        }
        let learner = Learner { lessons, puzzles: puzzles.into(), misses: misses.0 };
        profile.learner.absorb(learner.within_limits());
    }
    records
}

/// A value that is saved as a line of words.
trait Words: Sized {
    fn write(&self) -> String;
    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self>;
}

/// One string, with a line for each value.
struct Lines<T>(Vec<T>);

impl<T: Words> Serialize for Lines<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lines = self.0.iter().map(|value| format!("{}\n", value.write().trim_ascii_end()));
        serializer.serialize_str(&lines.collect::<String>())
    }
}

impl<'de, T: Words> Deserialize<'de> for Lines<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = |line: &str| {
            let mut words = line.split_ascii_whitespace();
            T::read(&mut words)
                .filter(|_| words.next().is_none())
                .ok_or_else(|| Error::custom(line))
        };
        let text = String::deserialize(deserializer)?;
        let values = text.lines().filter(|line| !line.trim().is_empty()).map(read);
        values.collect::<Result<_, _>>().map(Self)
    }
}

fn next<T: FromStr>(words: &mut SplitAsciiWhitespace) -> Option<T> {
    let word = words.next()?;
    word.parse().or_else(|_| word.to_ascii_lowercase().parse()).ok()
}

/// `hard`, a player's id, `former`, or for a friend by link `link-` and their name in hexadecimal.
enum Against {
    Computer(Level),
    Id(u32),
    Friend(Name),
    Former,
}

impl fmt::Display for Against {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => level.fmt(f),
            Self::Id(id) => id.fmt(f),
            Self::Friend(name) => write!(f, "link-{}", hex::encode(name.as_str())),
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
            Err(_) => match word.strip_prefix("link-").and_then(Name::from_hex) {
                Some(name) => Ok(Self::Friend(name)),
                None => word.parse().map(Self::Computer),
            },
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

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        let (game, against) = (next(words)?, next(words)?);
        let tally = Tally { wins: next(words)?, ties: next(words)?, losses: next(words)? };
        let is_assisted = |word: &str| word.eq_ignore_ascii_case("assisted").then_some(true);
        let assisted = words.next().map_or(Some(false), is_assisted)?;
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

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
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

    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        let (game, goal, solved, effort) = (next(words)?, next(words)?, next(words)?, next(words)?);
        let moves = unpacked(game, words.next().unwrap_or_default())?;
        Some(Self { round: unfinished(game, MoveList(moves)).ok()?, goal, solved, effort })
    }
}

/// A move is one character. The cells in reading order count up from this one, which spares them
/// the quotes, and pass over the backslash and what can't be seen.
const FIRST_CELL: u32 = '(' as u32;
const BACKSLASH: u32 = '\\' as u32;
const DELETE: u32 = 0x7f;
/// Where letters begin again, with nothing between them.
const LATIN_EXTENDED: u32 = 0x100;

fn packed(round: &Round) -> String {
    let columns = u32::from(round.game().columns());
    let letter = |cell: &Cell| {
        let code = FIRST_CELL + u32::from(cell.row()) * columns + u32::from(cell.column());
        let code = code + u32::from(code >= BACKSLASH);
        char::from_u32(if code < DELETE { code } else { code - DELETE + LATIN_EXTENDED })
    };
    round.played().iter().filter_map(letter).collect()
}

fn unpacked(game: Game, moves: &str) -> Option<Vec<Cell>> {
    let (columns, mut cells) = (u32::from(game.columns()), Vec::with_capacity(moves.len()));
    for code in moves.chars().map(u32::from) {
        let code = if code < DELETE { code } else { code.checked_sub(LATIN_EXTENDED)? + DELETE };
        let index = (code - u32::from(code > BACKSLASH)).checked_sub(FIRST_CELL)?;
        cells.push(Cell::new((index / columns).try_into().ok()?, (index % columns) as u8));
    }
    Some(cells)
}
