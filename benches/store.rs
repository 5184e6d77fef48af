//! What a class of players costs to load, to play on and to save: `cargo bench --bench store`.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tic_tac_toe::app::Storage;
use tic_tac_toe::coach::{ExerciseGoal, Fingerprint};
use tic_tac_toe::games::{Game, Level, Mark, Round};
use tic_tac_toe::session::{
    Action, Choice, DashboardAction, Day, DialogAction, GameAction, Lineup, Matchup, Miss, Mode,
    Name, Opponent, PastRound, Progress, ROUNDS_KEPT, Seat, Series, Session, Tally, Who,
};
use tic_tac_toe::store::{Files, Keeping, Offered, Store};

const PLAYERS: [usize; 3] = [0, 30, 300];
const RUNS: usize = 21;
/// As many as are remembered.
const MISSES: usize = 50;
/// Set for the process whose memory is measured, since a peak is that of a whole process.
const PEAK_IN: &str = "TIC_TAC_TOE_BENCH_PEAK_IN";

fn main() -> io::Result<()> {
    if let Some(folder) = env::var_os(PEAK_IN) {
        play_a_round(Path::new(&folder));
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        println!("  {}", peak.unwrap_or("unknown").trim());
        return Ok(());
    }
    println!("Medians of {RUNS} runs, in ms. A move and a round's end are the UI thread's part.");
    println!("players     KiB    load    move  ending    save  peak");
    for players in PLAYERS {
        let folder = tempfile::tempdir()?;
        let mut progress = class_of(players);
        progress.setup.lineup.first_name = pupil(0).name().clone();
        progress.setup.lineup.second_name = pupil(2).name().clone();
        open(folder.path()).0.save(&progress);
        let kib = fs::metadata(folder.path().join("state.toml"))?.len() / 1024;
        assert!(*open(folder.path()).1.progress() == progress, "the class was not saved");

        let runs = [(); RUNS].map(|()| play_a_round(folder.path()));
        let [load, step, ending, save] = [0, 1, 2, 3].map(|part| median(runs.map(|run| run[part])));
        let peak = Command::new(env::current_exe()?).env(PEAK_IN, folder.path()).output()?.stdout;
        let peak = String::from_utf8_lossy(&peak);
        print!("{players:7} {kib:7} {load:7.1} {step:7.3} {ending:7.3} {save:7.1}{peak}");
    }
    Ok(())
}

fn pupil(number: usize) -> Who {
    Who::new(Name::new(&format!("Pupil {number}")), Seat::First)
}

/// Each has all the rounds, misses and puzzles that are kept, and two matches waiting. The rounds
/// are random ones of every game on offer, against every level and three classmates.
fn class_of(players: usize) -> Progress {
    let (mut progress, dice) = (Progress::default(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let records = &mut progress.records;
    for number in 0..players {
        let (who, next) = (pupil(number), |step| pupil((number + step) % players));
        let friends = [1, 2, 3].map(|step| Opponent::Person(next(step)));
        let opponents = [&Level::ALL.map(Opponent::Computer)[..], &friends].concat();
        for day in (20_000..).take(ROUNDS_KEPT).map(Day) {
            let (opponent, round) =
                (opponents.choose(dice).expect("eight").clone(), finished(dice));
            let assisted = dice.random_bool(0.2);
            let matchup = Matchup { opponent: opponent.clone(), game: round.game(), assisted };
            records.add(who.clone(), matchup, Tally { wins: 3, ties: 2, losses: 1 });
            records.profile_mut(&who).remember(PastRound { opponent, mark: Mark::X, day, round });
        }
        let learner = &mut records.profile_mut(&who).learner;
        for _ in 0..MISSES {
            learner.misses.push(Miss::new(half_played(dice), ExerciseGoal::Block));
            learner.puzzles.seen.push(Fingerprint(dice.random()));
        }
        for mode in [Mode::AgainstComputer, Mode::TwoPlayers] {
            let [first_name, second_name] = [&who, &next(1)].map(|who| who.name().clone());
            let lineup = Lineup { mode, first_name, second_name, ..Lineup::default() };
            records.shelve(Series { lineup, round: half_played(dice), ..Series::default() });
        }
    }
    progress
}

fn finished(dice: &mut Xoshiro256PlusPlus) -> Round {
    let mut round = Round::new(Game::offered().choose(dice).expect("a game"), false);
    while let Some(cell) = round.position().legal_moves().choose(dice) {
        round.play(cell).expect("a legal move");
    }
    round
}

fn half_played(dice: &mut Xoshiro256PlusPlus) -> Round {
    let whole = finished(dice);
    let mut round = Round::new(whole.game(), false);
    let half = &whole.played()[..whole.played().len() / 2];
    half.iter().try_for_each(|&cell| round.play(cell)).expect("legal moves");
    round
}

/// All that the save adds to the time before the first frame.
fn open(folder: &Path) -> (Store, Session) {
    let files = Files::find(Some(folder));
    let (mut store, progress, settings) =
        Store::open(&files, Keeping::Everything, &Offered::default(), || {}).expect("a thread");
    let session = Session::new(progress, settings, 1);
    store.save(&session.saved());
    (store, session)
}

/// How long it takes to load, to move, to end a round, and to save that as far as the disk.
fn play_a_round(folder: &Path) -> [Duration; 4] {
    let start = Instant::now();
    let (mut store, mut session) = open(folder);
    let load = start.elapsed();

    let friends = DashboardAction::Choose(Choice::Mode(Mode::TwoPlayers));
    for action in [friends.into(), DashboardAction::Start.into(), DialogAction::Confirm.into()] {
        _ = session.apply(action);
    }
    let pick = |cell: &str| Action::Pick(cell.parse().expect("a cell"));
    let [.., step, ending] = ["a1", "a2", "b1", "b2", "c1"].map(pick).map(|action| {
        let start = Instant::now();
        session.apply(action).expect("a legal move");
        store.save(&session.saved());
        start.elapsed()
    });
    drop(store);

    let (mut store, mut session) = open(folder);
    session.apply(DashboardAction::Continue.into()).expect("the match was saved");
    session.apply(GameAction::PlayAgain.into()).expect("its round had ended");
    let start = Instant::now();
    store.save(&session.saved());
    drop(store);
    [load, step, ending, start.elapsed()]
}

fn median(mut times: [Duration; RUNS]) -> f64 {
    times.sort();
    times[RUNS / 2].as_secs_f64() * 1e3
}
