//! What a class of players costs to load, to play on and to save: `cargo bench --bench store`.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use tic_tac_toe::coach::ExerciseGoal;
use tic_tac_toe::games::{Game, Level, Round};
use tic_tac_toe::records::{Day, Effort, Lineup, Mode, Name, Records, Seat, Series, Who};
use tic_tac_toe::session::{
    Action, Choice, DashboardAction, DialogAction, Effect, Opponent, Session,
};
use tic_tac_toe::store::{Files, Keeping, Offered, SAVE_NAME, Storage, Store};

const PLAYERS: [usize; 3] = [0, 30, 300];
const RUNS: usize = 21;
/// How many rounds, misses and puzzles each player has.
const ROUNDS: u16 = 100;
const MISSES: usize = 10;
const PUZZLES: usize = 10;
/// Peak memory covers a whole process, so the benchmark measures it in a child process. This
/// variable gives the child its data folder.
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
    println!("players     KiB    open    move  ending    save  peak");
    for players in PLAYERS {
        let folder = tempfile::tempdir()?;
        let (mut store, mut records) = open(folder.path());
        add_class(&mut records, players);
        store.save(records.take_unsaved());
        drop(store);
        assert!(open(folder.path()).1 == records, "the class was not saved");
        let kib = fs::metadata(folder.path().join(SAVE_NAME)).map_or(0, |it| it.len() / 1024);

        let runs = [(); RUNS].map(|()| play_a_round(folder.path()));
        let [load, step, ending, save] = [0, 1, 2, 3].map(|part| median(runs.map(|run| run[part])));
        let peak = Command::new(env::current_exe()?).env(PEAK_IN, folder.path()).output()?.stdout;
        let peak = String::from_utf8_lossy(&peak);
        print!("{players:7} {kib:7} {load:7.1} {step:7.3} {ending:7.3} {save:7.2}{peak}");
    }
    Ok(())
}

fn pupil(number: usize) -> Name {
    Name::new(&format!("Pupil {number}"))
}

/// The rounds are random ones of every game on offer, against every level and three classmates.
/// Each pupil also has misses, solved puzzles and two matches waiting.
fn add_class(records: &mut Records, players: usize) {
    let dice = &mut Dice::seed_from_u64(1);
    for number in 0..players {
        let mut series = |round: fn(&mut Dice) -> Round, records: &mut Records| {
            let opponent = match dice.random_ratio(3, 8) {
                true => Opponent::Here(pupil((number + dice.random_range(1..=3)) % players)),
                false => Opponent::Computer {
                    level: (*Level::ALL.choose(dice).expect("five")).into(),
                    name: Name::default(),
                },
            };
            let lineup = Lineup { first_name: pupil(number), opponent, ..Lineup::default() };
            let (id, round_id, assisted) =
                (records.new_id(), records.new_id(), dice.random_bool(0.2));
            Series { id, round_id, lineup, assisted, round: round(dice), ..Series::default() }
        };
        for day in 0..ROUNDS {
            let finished = series(finished, records);
            records.add_round(&finished, Day(20_000 + day));
        }
        for _ in 0..2 {
            let waiting = series(half_played, records);
            records.keep_match(&waiting);
        }
        let who = Who::new(pupil(number), Seat::First);
        (0..MISSES).for_each(|_| records.add_miss(&who, &half_played(dice), ExerciseGoal::Block));
        for _ in 0..PUZZLES {
            let puzzle = records.add_puzzle(&who, &half_played(dice), ExerciseGoal::Save);
            records.add_attempt(&who, puzzle, Effort::Unaided, true);
        }
    }
}

fn finished(dice: &mut Dice) -> Round {
    let mut round = Round::new(Game::offered().choose(dice).expect("a game"), false);
    while let Some(cell) = round.position().legal_moves().choose(dice) {
        round.play(cell).expect("a legal move");
    }
    round
}

fn half_played(dice: &mut Dice) -> Round {
    let whole = finished(dice);
    Round::of(whole.game(), false, &whole.played()[..whole.played().len() / 2])
        .expect("legal moves")
}

fn open(folder: &Path) -> (Store, Records) {
    let files = Files::find(Some(folder));
    let opened = Store::open(&files, Keeping::Everything, &Offered::default(), || {});
    opened.map(|(store, records, _)| (store, records)).expect("a thread")
}

/// How long it takes to open, to move, to end a round, and to save a move as far as the disk.
fn play_a_round(folder: &Path) -> [Duration; 4] {
    let start = Instant::now();
    let (mut store, records) = open(folder);
    let mut session = Session::new(records, Default::default(), 1);
    std::hint::black_box((session.stars(Level::Medium), session.waiting_matches()));
    let load = start.elapsed();

    let setup = [
        DashboardAction::Choose(Choice::Mode(Mode::TwoPlayers)).into(),
        Action::Rename(Seat::First, pupil(0)),
        Action::Rename(Seat::Second, pupil(2)),
        DashboardAction::Start.into(),
        DialogAction::Confirm.into(),
    ];
    setup.into_iter().for_each(|action| _ = session.apply(action));
    let mut play = |cell: &str| {
        let start = Instant::now();
        let effects = session.apply(Action::Pick(cell.parse().expect("a cell")));
        let to_save =
            |effect| if let Effect::Save(records) = effect { Some(records) } else { None };
        (
            effects.expect("a legal move").into_iter().find_map(to_save).expect("a record"),
            start.elapsed(),
        )
    };
    ["a1", "a2", "b1"].into_iter().for_each(|cell| store.save(play(cell).0));
    // Let the earlier writes finish, so that what follows times one move alone.
    std::thread::sleep(Duration::from_millis(50));
    let ((records, step), (_, ending)) = (play("b2"), play("c1"));
    let start = Instant::now();
    store.save(records);
    store.finish();
    [load, step, ending, start.elapsed()]
}

fn median(mut times: [Duration; RUNS]) -> f64 {
    times.sort();
    times[RUNS / 2].as_secs_f64() * 1e3
}
