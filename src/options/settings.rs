//! Defines every setting: the field that holds its value, and how `settings.toml` spells it.

use std::str::FromStr;

use super::language::match_language;
use super::values::{BadValue, Idle, Pin, Rotation, Scale, Volume, one_of, same_words};
use super::{OpenHours, TimeZone};
use crate::friend::site;
use crate::games::{Game, Level};
use crate::records::{Challenge, MatchSetup, Mode, Starter};

/// The format version of `settings.toml`.
pub const VERSION: u64 = 1;
const SYSTEM: &str = "system";

#[rustfmt::skip]
pub const TABLE: &[Row] = &[
    row("version = 1", "The format of this file.",
        |_, typed| one_of([(VERSION, ())], typed.trim_end_matches(".0"))),
    row(r#"# theme = "system""#, r#""system", or a theme such as "dark", "light" or "high-contrast"."#,
        |to, typed| theme(typed, to.offered).map(|name| to.settings.theme = Some(name))),
    row(r#"language = "system""#, r#""system", or a code such as "en"."#,
        |to, typed| language(typed, to.offered).map(|code| to.settings.language = code)),
    row("reduced-motion = false", "Show changes at once, without animation.",
        |to, typed| switch(typed).map(|on| to.settings.reduced_motion = on)),
    row("early-ties = true", "End a round as soon as nobody can make a line.",
        |to, typed| switch(typed).map(|on| to.settings.early_ties = on)),
    row("# swap-marks = false", "Open the dashboard on Take turns.",
        |to, typed| switch(typed).map(|on| to.settings.default_starter = starter(on))),
    row("sound = true", "Play a short sound for each move and result.",
        |to, typed| switch(typed).map(|on| to.settings.sound = on)),
    row("# volume = 100", "How loud the sounds are, from 0 to 100.",
        |to, typed| typed.parse().map(|volume| to.settings.volume = volume)),
    row(r#"# web-address = """#, "Where the game is on the web, such as https://example.org/game/. Links begin with it.",
        |to, typed| web_address(typed).map(|address| to.settings.web_address = address)),
    row("# rotate = 0", "Turn a panel's picture and touch by 0, 90, 180 or 270 degrees.",
        |to, typed| typed.parse().map(|rotation| to.startup.rotate = rotation)),
    row("# scale = 1", "Draw everything larger or smaller, from 0.5 to 4.",
        |to, typed| typed.parse().map(|scale| to.startup.scale = Some(scale))),
    row("# idle-seconds = 120", "How long a kiosk waits to forget its visitor. 0 is for ever.",
        |to, typed| typed.parse().map(|idle| to.startup.idle.forget = idle)),

    venue("invite-seconds", |to, typed| typed.parse().map(|idle| to.startup.idle.invite = idle)),
    venue("dim-seconds", |to, typed| typed.parse().map(|idle| to.startup.idle.dim = idle)),
    venue("dark-seconds", |to, typed| typed.parse().map(|idle| to.startup.idle.dark = idle)),
    venue("start-game", |to, typed| game(typed).map(|game| to.settings.venue.game = game)),
    venue("start-level", |to, typed| level(typed).map(|level| to.settings.venue.level = level)),
    venue("start-mode", |to, typed| mode(typed).map(|mode| to.settings.venue.mode = mode)),
    venue("games", |to, typed| games(typed).map(|games| to.settings.venue.games = games)),
    venue("names", |to, typed| switch(typed).map(|on| to.settings.venue.takes_names = on)),
    venue("save-match", |to, typed| switch(typed).map(|on| to.startup.keeps_match_in_memory = !on)),
    venue("staff-pin", |to, typed| optional(typed).map(|pin| to.settings.venue.pin = pin)),
    venue("open-hours", |to, typed| optional(typed).map(|hours| to.settings.venue.hours = hours)),
    venue("keep-hours", |to, typed| switch(typed).map(|on| to.settings.venue.keeps_hours = on)),
    venue("time-zone", |to, typed| time_zone(typed).map(|zone| to.startup.time_zone = zone)),
    venue("count-use", |to, typed| switch(typed).map(|on| to.startup.counts_use = Some(on))),
];

pub struct Row {
    /// The line that a new settings file has for this key.
    pub line: &'static str,
    /// The comment written above `line`. The [`Venue`] settings have no comment, and are left out
    /// of a new file.
    pub comment: Option<&'static str>,
    pub read: ReadValue,
}

type ReadValue = fn(&mut Reading, &str) -> Result<(), BadValue>;

const fn row(line: &'static str, comment: &'static str, read: ReadValue) -> Row {
    Row { line, comment: Some(comment), read }
}

const fn venue(key: &'static str, read: ReadValue) -> Row {
    Row { line: key, comment: None, read }
}

impl Row {
    pub fn key(&self) -> &'static str {
        self.line.trim_start_matches("# ").split(' ').next().unwrap_or_default()
    }
}

/// The values that have been read from the settings file so far.
pub struct Reading<'a> {
    pub settings: Settings,
    pub startup: Startup,
    pub offered: &'a Offered,
}

/// The languages and the themes that `ui/` has, which are the valid values for those two keys. The
/// default, for use before there is a window, has none and accepts any.
#[derive(Clone, Debug, Default)]
pub struct Offered {
    pub languages: &'static [&'static str],
    pub themes: Vec<String>,
    /// Whether the message about an unknown key lists a venue's keys too. That list is too long
    /// for the screen, but a kiosk's messages go to its log.
    pub is_kiosk: bool,
    /// The brand's own settings file, whose values take the place of the defaults.
    pub presets: String,
}

/// The settings that the session reads. Those that the platform reads are in [`Startup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The name of one of the themes in `ui/`, or `system`; `None` is the brand's default.
    pub theme: Option<String>,
    /// A code such as `de`; `None` follows the system.
    pub language: Option<String>,
    pub reduced_motion: bool,
    /// Whether a round ends as soon as nobody can make a line. A change applies from the next
    /// round.
    pub early_ties: bool,
    /// Who starts when the dashboard opens, until somebody chooses another starter.
    pub default_starter: Starter,
    pub sound: bool,
    pub volume: Volume,
    /// The URL that links begin with. `None` uses the brand's URL.
    pub web_address: Option<String>,
    /// Ignored unless the game is a kiosk.
    pub venue: Venue,
}

/// A new value for one of the [`Settings`]. Each variant converts to its key in the [`TABLE`].
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Theme(String),
    Language(Option<String>),
    ReducedMotion(bool),
    EarlyTies(bool),
    #[strum(serialize = "swap-marks")]
    DefaultStarter(Starter),
    Sound(bool),
    Volume(Volume),
    Games(Vec<Game>),
    StartLevel(Challenge),
    OpenHours(Option<OpenHours>),
    KeepHours(bool),
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = Some(theme),
            Setting::Language(language) => self.language = language,
            Setting::ReducedMotion(on) => self.reduced_motion = on,
            Setting::EarlyTies(on) => self.early_ties = on,
            Setting::DefaultStarter(starter) => self.default_starter = starter,
            Setting::Sound(on) => self.sound = on,
            Setting::Volume(volume) => self.volume = volume,
            Setting::Games(games) => self.venue.games = games,
            Setting::StartLevel(level) => self.venue.level = level,
            Setting::OpenHours(hours) => self.venue.hours = hours,
            Setting::KeepHours(on) => self.venue.keeps_hours = on,
        }
    }

    /// The settings of `later` whose values differ from those in `self`.
    pub fn changes_to(&self, later: &Self) -> Vec<Setting> {
        let known = self.values();
        later.values().into_iter().filter(|value| !known.contains(value)).collect()
    }

    fn values(&self) -> Vec<Setting> {
        let mut values = vec![
            Setting::Language(self.language.clone()),
            Setting::ReducedMotion(self.reduced_motion),
            Setting::EarlyTies(self.early_ties),
            Setting::DefaultStarter(self.default_starter),
            Setting::Sound(self.sound),
            Setting::Volume(self.volume),
            Setting::Games(self.venue.games.clone()),
            Setting::StartLevel(self.venue.level),
            Setting::OpenHours(self.venue.hours.clone()),
            Setting::KeepHours(self.venue.keeps_hours),
        ];
        values.extend(self.theme.clone().map(Setting::Theme));
        values
    }

    /// The dashboard choices that each visitor to a kiosk starts with.
    pub fn visitors_setup(&self) -> MatchSetup {
        let Venue { game, level, mode, ref games, .. } = self.venue;
        let game = *games.first().filter(|_| !games.contains(&game)).unwrap_or(&game);
        let mut setup = MatchSetup { game, level, mode, ..MatchSetup::default() };
        setup.terms.set_starter(self.default_starter);
        setup
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            reduced_motion: false,
            early_ties: true,
            default_starter: Starter::default(),
            sound: true,
            volume: Volume::default(),
            web_address: None,
            venue: Venue::default(),
        }
    }
}

impl Setting {
    /// The key and the value to write in `settings.toml`.
    pub fn spelling(&self) -> (&'static str, toml::Value) {
        let value = match *self {
            Self::Theme(ref name) => name.as_str().into(),
            Self::Language(ref code) => code.as_deref().unwrap_or(SYSTEM).into(),
            Self::DefaultStarter(starter) => (starter == Starter::TakeTurns).into(),
            Self::ReducedMotion(on)
            | Self::EarlyTies(on)
            | Self::Sound(on)
            | Self::KeepHours(on) => on.into(),
            Self::Volume(volume) => volume.percent().into(),
            Self::Games(ref games) => {
                Vec::from_iter(games.iter().map(|game| game.short_name())).into()
            }
            Self::StartLevel(level) => level.to_string().into(),
            Self::OpenHours(ref hours) => {
                hours.as_ref().map(OpenHours::to_string).unwrap_or_default().into()
            }
        };
        (self.into(), value)
    }
}

/// What the owner of a kiosk offers its visitors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Venue {
    /// The game that each visitor starts with. If it is not in `games`, `games[0]` is used instead.
    pub game: Game,
    pub level: Challenge,
    pub mode: Mode,
    pub games: Vec<Game>,
    pub takes_names: bool,
    /// Without a PIN there is no staff page.
    pub pin: Option<Pin>,
    pub hours: Option<OpenHours>,
    /// The staff can turn the hours off for an evening, without losing them.
    pub keeps_hours: bool,
}

impl Venue {
    pub fn hours_in_force(&self) -> Option<&OpenHours> {
        self.hours.as_ref().filter(|_| self.keeps_hours)
    }
}

impl Default for Venue {
    fn default() -> Self {
        let MatchSetup { game, level, mode, .. } = MatchSetup::default();
        let games = Game::offered().collect();
        Self {
            game,
            level,
            mode,
            games,
            takes_names: true,
            pin: None,
            hours: None,
            keeps_hours: true,
        }
    }
}

/// The settings that are needed before there is a window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Startup {
    pub rotate: Rotation,
    /// `None` lets the platform choose the scale.
    pub scale: Option<Scale>,
    pub idle: IdleTimes,
    /// `None` uses the system's.
    pub time_zone: Option<TimeZone>,
    /// If set, a kiosk saves nothing, and so starts afresh after a power cut.
    pub keeps_match_in_memory: bool,
    counts_use: Option<bool>,
}

impl Startup {
    /// Whether a kiosk writes `usage.csv`. One that saves no match writes nothing unless it is told to.
    pub fn counts_use(&self) -> bool {
        self.counts_use.unwrap_or(!self.keeps_match_in_memory)
    }
}

/// How long a kiosk must be idle before it forgets its visitor, plays demo rounds, dims its screen
/// and goes dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdleTimes {
    pub forget: Idle,
    pub invite: Idle,
    pub dim: Idle,
    pub dark: Idle,
}

impl Default for IdleTimes {
    fn default() -> Self {
        let [forget, invite, dim, dark] = [2, 3, 10, 30].map(Idle::minutes);
        Self { forget, invite, dim, dark }
    }
}

fn switch(typed: &str) -> Result<bool, BadValue> {
    match typed.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(BadValue::NotAmong("true, false".into())),
    }
}

/// A value that an empty string turns off.
fn optional<T: FromStr<Err = BadValue>>(typed: &str) -> Result<Option<T>, BadValue> {
    (!typed.is_empty()).then(|| typed.parse()).transpose()
}

fn time_zone(typed: &str) -> Result<Option<TimeZone>, BadValue> {
    if same_words(SYSTEM, typed) { Ok(None) } else { optional(typed) }
}

fn starter(swaps_marks: bool) -> Starter {
    if swaps_marks { Starter::TakeTurns } else { Starter::First }
}

fn theme(typed: &str, offered: &Offered) -> Result<String, BadValue> {
    if offered.themes.is_empty() {
        return Ok(typed.into());
    }
    let names = [SYSTEM].into_iter().chain(offered.themes.iter().map(String::as_str));
    one_of(names.map(|name| (name, name.to_owned())), typed)
}

fn language(typed: &str, offered: &Offered) -> Result<Option<String>, BadValue> {
    match match_language(typed, offered.languages) {
        Some(code) => Ok(Some(code.to_owned())),
        None if same_words(SYSTEM, typed) || offered.languages.is_empty() => Ok(None),
        None => Err(BadValue::NotAmong([&[SYSTEM], offered.languages].concat().join(", "))),
    }
}

fn web_address(typed: &str) -> Result<Option<String>, BadValue> {
    match typed {
        "" => Ok(None),
        _ if site::is_valid(typed) => Ok(Some(typed.into())),
        _ => Err(BadValue::NotAmong("https://…, http://… (≤ 200 B)".into())),
    }
}

fn level(typed: &str) -> Result<Challenge, BadValue> {
    let levels = Level::ALL.iter().map(|&level| level.into()).chain([Challenge::JustRight]);
    let levels = levels.map(|level: Challenge| (level.to_string(), level));
    one_of(levels.chain([("master".into(), Level::Perfect.into())]), typed)
}

fn mode(typed: &str) -> Result<Mode, BadValue> {
    one_of([Mode::AgainstComputer, Mode::TwoPlayers].map(|mode| (mode, mode)), typed)
}

fn game(typed: &str) -> Result<Game, BadValue> {
    let found = typed.parse().ok().filter(|game: &Game| game.board().is_some());
    let names = || Game::offered().map(|game| game.to_string()).collect::<Vec<_>>();
    found.ok_or_else(|| BadValue::NotAmong(names().join(", ")))
}

/// Parses a list of games. Brackets, quotes and commas are optional. An empty list is refused.
fn games(typed: &str) -> Result<Vec<Game>, BadValue> {
    let ends_item = |c: char| !c.is_alphanumeric() && !matches!(c, '×' | '*' | ' ');
    let lines = typed.lines().flat_map(|line| line.split('#').next());
    let mut named = Vec::new();
    for item in lines.flat_map(|line| line.split(ends_item)) {
        match game(item.trim()) {
            Ok(game) => named.push(game),
            Err(_) => {
                named.extend(item.split_whitespace().map(game).collect::<Result<Vec<_>, _>>()?)
            }
        }
    }
    if named.is_empty() {
        game("")?;
    }
    Ok(Game::offered().filter(|game| named.contains(game)).collect())
}
