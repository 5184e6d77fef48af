//! The patterns of play, and their measurement. All the players share one thread.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, interval_at, sleep};

use crate::Result;
use crate::player::{Player, seat};
use crate::server::Server;

const MESSAGE_BYTES: usize = 400;
const TURN: Duration = Duration::from_secs(5);
const CONNECTING_AT_ONCE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Rally,
    Crowd,
}

impl Pattern {
    pub fn description(self) -> &'static str {
        match self {
            Self::Rally => "1,000 players answer each move at once:",
            Self::Crowd => {
                "10,000 players each move every five seconds, and acknowledge each move:"
            }
        }
    }

    fn players(self) -> u32 {
        match self {
            Self::Rally => 1_000,
            Self::Crowd => 10_000,
        }
    }

    /// How long to warm up, and then how long to measure.
    fn durations(self) -> (Duration, Duration) {
        match self {
            Self::Rally => (Duration::from_secs(2), Duration::from_secs(8)),
            Self::Crowd => (TURN + TURN / 2, 4 * TURN),
        }
    }
}

pub struct Figures {
    pub moves_per_second: f64,
    pub moves_per_cpu_second: f64,
    pub kernel_share: f64,
    pub median: Duration,
    pub p99: Duration,
    pub peak_kib: f64,
    pub kib_per_connection: f64,
}

/// Times the moves. A move's text is the time at which it was sent.
struct Stopwatch {
    start: Instant,
    sent: Cell<usize>,
    delays: RefCell<Vec<Duration>>,
}

impl Stopwatch {
    fn new_move(&self) -> String {
        self.sent.set(self.sent.get() + 1);
        format!("{:x<MESSAGE_BYTES$}", self.start.elapsed().as_micros())
    }

    /// Returns false for an acknowledgement, which has no time in it.
    fn note_arrival(&self, text: &str) -> bool {
        let Ok(sent) = text.trim_end_matches('x').parse().map(Duration::from_micros) else {
            return false;
        };
        self.delays.borrow_mut().push(self.start.elapsed() - sent);
        true
    }
}

pub fn measure(server: &Server, pattern: Pattern) -> Result<Figures> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, async {
        let idle_kib = server.peak_kib()?;
        let watch = Rc::new(Stopwatch { start: Instant::now(), sent: Cell::new(0), delays: RefCell::default() });
        let connect = |player| Player::connect(server.kind, server.address, player);
        let mut pairs = stream::iter((0..pattern.players()).step_by(2))
            .map(async |host| Result::Ok((host, connect(host).await?, connect(host + 1).await?)))
            .buffer_unordered(CONNECTING_AT_ONCE);
        let mut games = JoinSet::new();
        while let Some((number, host, guest)) = pairs.try_next().await? {
            if pattern == Pattern::Rally {
                games.spawn_local(rally(host, true, watch.clone()));
                games.spawn_local(rally(guest, false, watch.clone()));
            } else {
                // A seat's address is a hash, so it spreads the matches at random over a turn.
                let fraction = u128::from_be_bytes(seat(number).0) as f64 / u128::MAX as f64;
                let first = Instant::now() + TURN.mul_f64(fraction);
                games.spawn_local(take_turns(host, first, watch.clone()));
                games.spawn_local(take_turns(guest, first + TURN / 2, watch.clone()));
            }
        }
        tokio::select! {
            figures = sample(server, pattern, &watch, idle_kib) => figures,
            Some(ended) = games.join_next() => Err(ended?.err().unwrap_or("a player stopped".into())),
        }
    })
}

async fn sample(
    server: &Server,
    pattern: Pattern,
    watch: &Stopwatch,
    idle_kib: f64,
) -> Result<Figures> {
    let (warm_up, length) = pattern.durations();
    sleep(warm_up).await;
    let (before, early) = (server.cpu_time()?, watch.delays.take().len());
    sleep(length).await;
    let (after, mut delays) = (server.cpu_time()?, watch.delays.take());

    // One move in each match may be on its way. Any more have been lost, or are seconds late.
    let missing = watch.sent.get() - early - delays.len();
    if delays.is_empty() || missing > pattern.players() as usize / 2 {
        return Err(format!("{:?} failed to deliver {missing} moves", server.kind).into());
    }
    delays.sort_unstable();
    let (user, kernel) = (after.user - before.user, after.kernel - before.kernel);
    let peak_kib = server.peak_kib()?;
    Ok(Figures {
        moves_per_second: delays.len() as f64 / length.as_secs_f64(),
        moves_per_cpu_second: delays.len() as f64 / (user + kernel),
        kernel_share: kernel / (user + kernel),
        median: delays[delays.len() / 2],
        p99: delays[delays.len() * 99 / 100],
        peak_kib,
        kib_per_connection: (peak_kib - idle_kib) / f64::from(pattern.players()),
    })
}

async fn rally(mut player: Player, starts: bool, watch: Rc<Stopwatch>) -> Result<()> {
    if starts {
        player.post(&watch.new_move()).await?;
    }
    loop {
        watch.note_arrival(&player.next_letter().await?);
        player.post(&watch.new_move()).await?;
    }
}

/// Plays as the game does, which answers each move with a message of the same size.
async fn take_turns(mut player: Player, first: Instant, watch: Rc<Stopwatch>) -> Result<()> {
    let acknowledgement = "x".repeat(MESSAGE_BYTES);
    let mut turns = interval_at(first, TURN);
    loop {
        tokio::select! {
            _ = turns.tick() => player.post(&watch.new_move()).await?,
            letter = player.next_letter() => if watch.note_arrival(&letter?) {
                player.post(&acknowledgement).await?;
            },
        }
    }
}
