//! A save that an editor or another copy of the game changes while this one runs.

use std::collections::BTreeMap;

use super::outages::{blocked, unblock};
use super::samples::sample_progress;
use super::*;

const KEPT: &str = "state.changed-1.toml";

fn merged() -> Notice {
    Notice::Merged { kept_as: KEPT.into() }
}

/// `progress` after one more move and one more win for `name`.
fn after_a_win(progress: &Progress, name: &str) -> Progress {
    let mut progress = progress.clone();
    progress.series.banked.first += 1;
    let matchup = Matchup {
        opponent: Opponent::Computer(Level::Easy),
        game: all_games()[0],
        assisted: false,
    };
    progress.records.add(
        Who::new(Name::new(name), Seat::First),
        matchup,
        Tally { wins: 1, ..Tally::default() },
    );
    progress
}

/// Copies that begin apart may give one player different faces, but never different counts.
fn tallies(records: &RecordBook) -> Vec<(Who, BTreeMap<Matchup, Tally>)> {
    records.everybody().map(|(who, it)| (who.clone(), it.tallies.clone())).collect()
}

#[test]
fn an_edit_and_the_rounds_played_meanwhile_both_survive() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let mut run = folder.start();
    let edited = SAMPLE_STATE.replace("wins = 9", "wins = 2").replace("5x5x4", "6x6x4");
    folder.write(STATE, &edited);
    let ours = after_a_win(&run.progress, "Eve");
    run.store.save(&ours);

    let both = after_a_win(&Folder::with(STATE, &edited).load().0, "Eve");
    let News { records, notices, outage, .. } = run.news();
    assert_eq!((records.as_ref(), notices, outage), (Some(&both.records), vec![merged()], None));
    run.store.save(&after_a_win(&Progress { records: both.records.clone(), ..ours }, "Eve"));
    assert_eq!(run.quit(), []);
    assert_eq!((folder.load().0, folder.text(KEPT)), (after_a_win(&both, "Eve"), edited));
}

#[test]
fn records_that_are_cleared_do_not_come_back_with_news_of_an_earlier_edit() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let mut run = folder.start();
    folder.write(STATE, SAMPLE_STATE.replace("wins = 9", "wins = 90"));
    run.store.save(&after_a_win(&run.progress, "Eve"));
    run.woken.recv().unwrap();
    run.store.save(&without_records(run.progress.clone()));
    assert_eq!(run.store.take_news().records, None);
    run.quit();
    assert_eq!(folder.load().0.records, RecordBook::default());
}

#[test]
fn a_saved_game_that_appears_later_is_added_to_and_kept() {
    for name in [STATE, LAST_GOOD] {
        let folder = blocked();
        let mut run = folder.start();
        unblock(&folder);
        folder.write(name, SAMPLE_STATE);
        run.store.save(&after_a_win(&Progress::default(), "Eve"));
        assert_eq!(run.quit(), [merged()]);
        assert_eq!(folder.text(KEPT), SAMPLE_STATE);
        let records = folder.load().0.records;
        assert_eq!(tallies(&records), tallies(&after_a_win(&sample_progress(), "Eve").records));
        assert!(records.matches().eq([&sample_progress().series]));
    }
}

#[test]
fn a_second_copy_saves_nothing_while_the_first_runs() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let (_first, mut second) = (folder.start(), folder.start());
    assert_eq!(second.progress, sample_progress());
    second.store.save(&progress(3));
    second.store.set(theme("dark"));
    assert_eq!(second.quit(), [not_saving(STATE, Fault::Locked)]);
    assert_eq!((folder.text(STATE), folder.names().len()), (SAMPLE_STATE.into(), 2));
}

#[test]
fn a_second_copy_takes_over_by_itself_and_adds_its_rounds_to_those_of_the_first() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let (mut first, mut second) = (folder.start(), folder.start());
    let [firsts, seconds] = ["Ada", "Eve"].map(|name| after_a_win(&sample_progress(), name));
    first.store.save(&firsts);
    second.store.save(&seconds);
    second.store.set(theme("dark"));
    assert_eq!(first.quit(), []);

    let both = after_a_win(&firsts, "Eve").records;
    let News { records, notices, outage, .. } = second.news();
    assert_eq!((records.as_ref(), notices, outage), (Some(&both), vec![merged()], None));
    second.quit();
    let run = folder.start();
    assert_eq!(
        (run.progress, run.settings.theme),
        (Progress { records: both, ..seconds }, Some("dark".into()))
    );
}

#[test]
fn a_second_copy_with_nothing_to_save_takes_over_without_a_word() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let (first, mut second) = (folder.start(), folder.start());
    first.quit();
    assert_eq!(second.next_fault(), None);
    assert_eq!((second.quit(), folder.names().len()), (vec![], 2));
}

#[test]
fn a_second_copy_does_not_even_move_a_damaged_file() {
    let folder = Folder::missing();
    let _first = folder.start();
    folder.write(STATE, "damaged");
    assert_eq!(folder.load().1, [not_saving(STATE, Fault::Locked)]);
    assert_eq!(folder.text(STATE), "damaged");
}

#[test]
fn a_copy_that_could_not_lock_at_first_yields_to_one_that_did() {
    let folder = blocked();
    let mut early = folder.start();
    unblock(&folder);
    let _late = folder.start();
    early.store.save(&progress(1));
    assert_eq!(early.quit(), [not_saving(STATE, Fault::Locked)]);
    assert_eq!(folder.names(), ["state.lock"]);
}

/// The first copy, and a second that has begun afresh and won a round since the folder was removed.
#[cfg(unix)]
fn displace(folder: &Folder) -> (Run, Run) {
    let first = folder.start();
    fs::remove_dir_all(&folder.path).unwrap();
    let mut second = folder.start();
    second.store.save(&after_a_win(&Progress::default(), "Eve"));
    while !folder.path.join(STATE).exists() {
        std::thread::yield_now();
    }
    (first, second)
}

#[cfg(unix)]
#[test]
fn after_the_folder_is_removed_only_one_copy_saves_and_nothing_is_lost() {
    for first_quits_first in [false, true] {
        let folder = Folder::with(STATE, SAMPLE_STATE);
        let (mut first, second) = displace(&folder);
        first.store.save(&after_a_win(&sample_progress(), "Eve"));
        assert_eq!(first.next_fault(), Some(Fault::Locked));
        assert_eq!(folder.holders_of("Ada"), ["state.displaced-0.toml"]);

        let all = tallies(&after_a_win(&after_a_win(&sample_progress(), "Eve"), "Eve").records);
        if first_quits_first {
            _ = (first.quit(), second.quit());
        } else {
            second.quit();
            assert_eq!(tallies(&first.news().records.unwrap()), all);
            first.quit();
        }
        assert_eq!([(); 2].map(|()| tallies(&folder.load().0.records)), [all.clone(), all]);
    }
}

#[cfg(unix)]
#[test]
fn a_displaced_copy_that_only_quits_loses_nothing_either() {
    let folder = Folder::with(STATE, SAMPLE_STATE);
    let (first, second) = displace(&folder);
    _ = (first.quit(), second.quit());
    let all = after_a_win(&sample_progress(), "Eve").records;
    assert_eq!(tallies(&folder.load().0.records), tallies(&all));
}

#[cfg(unix)]
#[test]
fn removing_only_the_lock_counts_no_round_twice() {
    let folder = Folder::missing();
    folder.save(&sample_progress());
    let mut first = folder.start();
    fs::remove_file(folder.path.join("state.lock")).unwrap();
    let mut second = folder.start();
    let won = after_a_win(&sample_progress(), "Eve");
    first.store.save(&won);
    assert_eq!(first.next_fault(), Some(Fault::Locked));
    second.store.save(&won);
    _ = (second.quit(), first.quit());
    assert_eq!(folder.load().0.records, after_a_win(&won, "Eve").records);
}
