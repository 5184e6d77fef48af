//! `state.toml`, key by key. Reading a value also checks it, and every move goes through the rules.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::{FromStr, SplitAsciiWhitespace};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::coach::ExerciseGoal;
use crate::games::{Cell, Game, IllegalMove, Level, Mark, Round, read_cells};
use crate::records::{
    Correspondence, Day, Delivery, Effort, Face, Id, Lineup, MatchLength, MatchSetup, Miss, Mode,
    Name, PastRound, Role, Score, Seat, Series, SharedMatch, Tally, Terms, Unexamined, Who,
};

#[derive(Deserialize)]
pub struct State {
    #[serde(default)]
    pub explained: Vec<AsText<Game>>,
    pub setup: Setup,
    #[serde(rename = "match")]
    pub series: Match,
    #[serde(default)]
    pub unexamined: Vec<UnexaminedMove>,
    #[serde(default)]
    pub waiting: Waiting,
    /// Version 3 has `players`. Versions 1 and 2 have `records` and `learning` instead.
    pub players: Option<Vec<Player>>,
    pub records: Option<Vec<Tallies>>,
    #[serde(default)]
    pub learning: Vec<Learning>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Setup {
    pub board: AsText<Game>,
    /// Before version 3, two-player matches used this instead of the lineup's `first_mark`.
    #[serde(default)]
    pub two_player_mark: AsText<Mark>,
    pub lineup: LineupKeys,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct LineupKeys {
    mode: AsText<Mode>,
    level: AsText<Level>,
    first_mark: AsText<Mark>,
    takes_turns: Option<bool>,
    #[serde(default)]
    length: AsText<MatchLength>,
    first_name: Name,
    second_name: Name,
    computer_name: Name,
    #[serde(default)]
    friend_name: Name,
    #[serde(default)]
    link: u32,
    #[serde(default)]
    link_shared: bool,
}

impl LineupKeys {
    pub fn into_setup(self, game: Game) -> MatchSetup {
        let terms = Terms {
            first_mark: self.first_mark.0,
            takes_turns: self.takes_turns.unwrap_or_default(),
            length: self.length.0,
        };
        let Self { first_name, second_name, computer_name, .. } = self;
        let (mode, level) = (self.mode.0, self.level.0.into());
        MatchSetup { game, mode, terms, level, first_name, second_name, computer_name }
    }

    fn into_lineup(self) -> Lineup {
        let friend_name = self.friend_name.clone();
        let mut lineup = self.into_setup(Game::default()).lineup();
        if lineup.friend().is_some() {
            *lineup.name_mut(Seat::Second) = friend_name;
        }
        lineup
    }
}

#[derive(Default, Deserialize)]
pub struct Waiting {
    pub matches: Vec<Match>,
}

#[derive(Deserialize)]
#[serde(try_from = "MatchKeys")]
pub struct Match {
    pub series: Series,
    pub says_who_starts: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct MatchKeys {
    board: AsText<Game>,
    early_ties: bool,
    played: MoveList,
    undone: MoveList,
    assisted: bool,
    recorded: bool,
    banked: Score,
    #[serde(default)]
    ties_running: u32,
    lineup: LineupKeys,
}

impl TryFrom<MatchKeys> for Match {
    type Error = IllegalMove;

    fn try_from(keys: MatchKeys) -> Result<Self, IllegalMove> {
        let moves = [&keys.played.0[..], &keys.undone.0].concat();
        let mut round = Round::of(keys.board.0, keys.early_ties, &moves)?;
        let recorded = keys.recorded || round.position().ending().is_some();
        keys.undone.0.iter().for_each(|_| _ = round.undo());
        let says_who_starts = keys.lineup.takes_turns.is_some();
        let LineupKeys { link, link_shared, .. } = keys.lineup;
        let lineup = keys.lineup.into_lineup();
        let role = if lineup.terms.first_mark == Mark::X { Role::Host } else { Role::Guest };
        let has_moved_last = round.position().to_move() != lineup.terms.first_mark;
        let correspondence = lineup.friend().map(|_| Correspondence {
            role,
            delivery: if has_moved_last && !link_shared { Delivery::Owed } else { Delivery::Sent },
            shared: SharedMatch::of_ttt1(link, round.game(), round.played().into()),
            access: None,
        });
        let series = Series {
            lineup,
            correspondence: correspondence.map(Box::new),
            banked: keys.banked,
            banked_ties_running: keys.ties_running,
            round,
            assisted: keys.assisted,
            recorded,
            ..Series::default()
        };
        Ok(Self { series, says_who_starts })
    }
}

#[derive(Deserialize)]
#[serde(try_from = "MoveKeys")]
pub struct UnexaminedMove(pub Unexamined);

#[derive(Deserialize)]
struct MoveKeys {
    player: Person,
    board: AsText<Game>,
    played: MoveList,
    then: AsText<Cell>,
}

impl TryFrom<MoveKeys> for UnexaminedMove {
    type Error = IllegalMove;

    fn try_from(MoveKeys { player, board, played, then }: MoveKeys) -> Result<Self, IllegalMove> {
        Ok(Self(Unexamined {
            who: player.0,
            round: unfinished(board.0, &played.0)?,
            played: then.0,
        }))
    }
}

#[derive(Deserialize)]
pub struct Player {
    pub player: Person,
    /// The player's number, which survives a rename, and the numbers of any players joined to them.
    pub ids: Vec<u32>,
    pub face: AsText<Face>,
    pub lessons: BTreeSet<String>,
    pub puzzles: Puzzles,
    pub tallies: Lines<Count>,
    /// The latest 100, oldest first.
    pub rounds: Lines<ListedRound>,
    pub misses: Lines<Miss>,
}

#[derive(Deserialize)]
pub struct Tallies {
    pub player: Person,
    pub tallies: Vec<TallyKeys>,
}

#[derive(Deserialize)]
pub struct TallyKeys {
    against: Against,
    board: AsText<Game>,
    assisted: bool,
    wins: u32,
    ties: u32,
    losses: u32,
}

impl From<TallyKeys> for Count {
    fn from(TallyKeys { against, board, assisted, wins, ties, losses }: TallyKeys) -> Self {
        Self { game: board.0, against, tally: Tally { wins, ties, losses }, assisted }
    }
}

#[derive(Deserialize)]
pub struct Learning {
    pub player: Person,
    pub lessons: BTreeSet<String>,
    pub puzzles: Puzzles,
    pub misses: Vec<MissTable>,
}

#[derive(Deserialize)]
pub struct Puzzles {
    pub solved: u32,
    pub streak: u32,
    pub difficulty: u8,
    pub seen: Vec<u32>,
    pub waiting: Option<MissTable>,
}

#[derive(Deserialize)]
#[serde(try_from = "MissKeys")]
pub struct MissTable(pub Miss);

#[derive(Deserialize)]
struct MissKeys {
    board: AsText<Game>,
    played: MoveList,
    goal: AsText<ExerciseGoal>,
    solved: u8,
    #[serde(default)]
    effort: AsText<Effort>,
}

impl TryFrom<MissKeys> for MissTable {
    type Error = IllegalMove;

    fn try_from(keys: MissKeys) -> Result<Self, IllegalMove> {
        let (round, goal) = (unfinished(keys.board.0, &keys.played.0)?, keys.goal.0);
        Ok(Self(Miss {
            id: Id::default(),
            round,
            goal,
            solved: keys.solved,
            effort: keys.effort.0,
        }))
    }
}

/// The round of those moves, which must have a move left to play.
fn unfinished(game: Game, moves: &[Cell]) -> Result<Round, IllegalMove> {
    let round = Round::of(game, false, moves)?;
    if round.position().ending().is_none() { Ok(round) } else { Err(IllegalMove::RoundOver) }
}

/// A value that is saved as the text that it displays as, in any letter case.
#[derive(Default)]
pub struct AsText<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for AsText<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?.trim().to_ascii_lowercase();
        let value = text.parse().or_else(|_| text.replace([' ', '_'], "-").parse());
        value.map(Self).map_err(|_| Error::custom(format_args!("bad value {text:.24}")))
    }
}

/// Moves written as `"b2 a1 c3"`.
struct MoveList(Vec<Cell>);

impl<'de> Deserialize<'de> for MoveList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        read_cells(&text, None).collect::<Result<_, _>>().map(Self).map_err(Error::custom)
    }
}

/// An opponent. Versions 1 and 2 write `{ name = "Ada" }`, `{ seat = "first" }` for a guest, or
/// `{ computer = "hard" }`. Version 3 writes a word: a level, a player's number, `former` for
/// somebody who was removed, or `link-` and a friend's name in hexadecimal.
#[derive(Deserialize)]
#[serde(try_from = "SideKeys")]
pub enum Against {
    Computer(Level),
    Person(Who),
    Number(u32),
    Friend(Name),
    Former,
}

#[derive(Deserialize)]
struct SideKeys {
    name: Option<Name>,
    seat: Option<AsText<Seat>>,
    computer: Option<AsText<Level>>,
}

impl TryFrom<SideKeys> for Against {
    type Error = &'static str;

    fn try_from(SideKeys { name, seat, computer }: SideKeys) -> Result<Self, Self::Error> {
        match (name, seat, computer) {
            (Some(name), None, None) => Ok(Self::Person(Who::new(name, Seat::First))),
            (None, Some(AsText(seat)), None) => Ok(Self::Person(Who::guest(seat))),
            (None, None, Some(AsText(level))) => Ok(Self::Computer(level)),
            _ => Err("expected a name or a seat or a computer"),
        }
    }
}

impl FromStr for Against {
    type Err = <Level as FromStr>::Err;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match (word.parse(), word.strip_prefix("link-").and_then(Name::from_hex)) {
            (Ok(number), _) => Ok(Self::Number(number)),
            (_, Some(name)) => Ok(Self::Friend(name)),
            _ if word == "former" => Ok(Self::Former),
            _ => word.parse().map(Self::Computer),
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Against")]
pub struct Person(pub Who);

impl TryFrom<Against> for Person {
    type Error = &'static str;

    fn try_from(side: Against) -> Result<Self, Self::Error> {
        if let Against::Person(who) = side { Ok(Self(who)) } else { Err("expected a person") }
    }
}

/// A value that version 3 saves as a line of words.
trait Words: Sized {
    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self>;
}

/// One string, with a line for each value.
pub struct Lines<T>(pub Vec<T>);

impl<'de, T: Words> Deserialize<'de> for Lines<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = |line: &str| {
            let mut words = line.split_ascii_whitespace();
            let value = T::read(&mut words).filter(|_| words.next().is_none());
            value.ok_or_else(|| Error::custom(format_args!("bad value {line:.24}")))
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

/// `"3x3x3 hard 5 2 1 assisted"`: the wins, the ties and the losses.
pub struct Count {
    pub game: Game,
    pub against: Against,
    pub tally: Tally,
    pub assisted: bool,
}

impl Words for Count {
    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        let (game, against) = (next(words)?, next(words)?);
        let tally = Tally { wins: next(words)?, ties: next(words)?, losses: next(words)? };
        let is_assisted = |word: &str| word.eq_ignore_ascii_case("assisted").then_some(true);
        let assisted = words.next().map_or(Some(false), is_assisted)?;
        Some(Self { game, against, tally, assisted })
    }
}

/// `"3x3x3 hard 20817 X (+),*"`: the day, the player's own mark, and the moves.
pub struct ListedRound {
    pub against: Against,
    pub day: Day,
    pub mark: Mark,
    pub round: Round,
}

impl Words for ListedRound {
    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        let (game, against, day, mark) = (next(words)?, next(words)?, next(words)?, next(words)?);
        let round = PastRound::replay(game, &unpacked(game, words.next()?)?)?;
        Some(Self { against, day: Day(day), mark, round })
    }
}

/// `"3x3x3 block 1 unaided (,0)"`: the goal, how often it was solved, the effort, and the moves.
impl Words for Miss {
    fn read(words: &mut SplitAsciiWhitespace) -> Option<Self> {
        let (game, goal, solved, effort) = (next(words)?, next(words)?, next(words)?, next(words)?);
        let round = unfinished(game, &unpacked(game, words.next().unwrap_or_default())?).ok()?;
        Some(Self { id: Id::default(), round, goal, solved, effort })
    }
}

/// Decodes moves that are packed as one character each. The cells in reading order use the ASCII
/// characters from `(` on, skipping the backslash, and after `~` the letters from U+0100 on.
fn unpacked(game: Game, moves: &str) -> Option<Vec<Cell>> {
    const DELETE: u32 = 0x7f;
    let columns = u32::from(game.columns());
    let cell = |code: u32| {
        let code = if code < DELETE { code } else { code.checked_sub(0x100)? + DELETE };
        let index = (code - u32::from(code > '\\'.into())).checked_sub('('.into())?;
        Some(Cell::new((index / columns).try_into().ok()?, (index % columns) as u8))
    };
    moves.chars().map(u32::from).map(cell).collect()
}
