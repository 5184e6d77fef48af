//! Tests the sample save of each version, which every later release must open in full, and the
//! merging of older saves.

use std::fmt::Write;

use super::*;
use crate::options::{Rotation, Scale};
use crate::records::{Lineup, Miss, Moves, Rival, Series, Who};
use crate::session::DashboardAction::{Continue, Resume};
use crate::session::{ExerciseAction, LearnAction};

const SAMPLE_RECORDS: &str = include_str!("../../../tests/samples/v4/records.jsonl");

fn name(who: &Who) -> String {
    who.seat().map_or(who.name().to_string(), |seat| format!("({seat})"))
}

fn against(opponent: &Rival) -> String {
    match opponent {
        Rival::Computer(level) => level.to_string(),
        Rival::Person(who) => name(who),
        Rival::Friend(friend) => format!("friend {}", friend.name),
        Rival::Former => "former".into(),
    }
}

fn terms(lineup: &Lineup) -> String {
    let [first, second] = Seat::BOTH.map(|seat| lineup.player(seat));
    let level = second.computer.map(|level| format!(" {level}")).unwrap_or_default();
    let (mark, starter, length) = (first.mark, lineup.terms.starter(), lineup.terms.length);
    format!("{} as {mark} v {}{level}, starts {starter}, to {length}", first.name, second.name)
}

fn problem(Miss { round, goal, solved, effort, .. }: &Miss) -> String {
    format!("{} [{}] {goal} {solved} {effort}", round.game(), Moves::from(round.played()))
}

/// All that the records hold, a line to a fact.
fn story(records: &Records) -> String {
    let (mut story, progress) = (String::new(), records.progress());
    let mut say = |line: String| writeln!(story, "{line}").unwrap();
    say(format!("dashboard {} {}", progress.setup.game, terms(&progress.setup.lineup())));
    for series @ Series { lineup, round, banked, .. } in records.matches() {
        let state = if series.id == progress.series.id { "open" } else { "waiting" };
        let [played, undone] = [round.played(), round.undone()].map(Moves::from);
        say(format!("{state} {} {}", round.game(), terms(lineup)));
        let (ties, help, early) = (series.banked_ties_running, series.assisted, round.early_ties());
        let score = [banked.first, banked.second, banked.ties];
        say(format!("  [{played}] [{undone}] {score:?} running {ties} help {help} early {early}"));
    }
    for it in &progress.unexamined {
        say(format!(
            "unexamined {} [{}] {}",
            name(&it.who),
            Moves::from(it.round.played()),
            it.played
        ));
    }
    for who in records.everybody() {
        let profile = records.profile(who);
        say(format!("{} {}", name(who), records.face(who)));
        for (it, Tally { wins, ties, losses }) in &profile.tallies {
            let help = if it.assisted { " helped" } else { "" };
            say(format!("  {} {} {wins}/{ties}/{losses}{help}", it.game, against(&it.opponent)));
        }
        for past in (0..profile.past_rounds()).map(|at| records.past_round(who, at).unwrap()) {
            let moves = Moves::from(past.round.played());
            say(format!(
                "  day {} {} {} [{moves}]",
                past.day.0,
                past.mark,
                against(&past.opponent)
            ));
        }
        let (learner, puzzles) = (&profile.learner, &profile.learner.puzzles);
        learner.lessons.iter().for_each(|lesson| say(format!("  lesson {lesson}")));
        if !puzzles.seen.is_empty() {
            let (level, seen) = (puzzles.difficulty.steps(), puzzles.seen[0].0);
            say(format!(
                "  puzzles {} streak {} level {level} seen {seen}..",
                puzzles.solved, puzzles.streak
            ));
        }
        puzzles.waiting.iter().for_each(|it| say(format!("  puzzle {}", problem(it))));
        learner.misses.iter().for_each(|it| say(format!("  miss {}", problem(it))));
    }
    story
}

const STORIES: [&str; 3] = [
    "\
dashboard 5x5x4 Ada as X v Zoë 🦊, starts first, to endless
open 4x4x4 Ada as O v Hal hard, starts second, to endless
  [b2 a1 c3] [d4 b3] [3, 1, 2] running 0 help true early false
Ada fox
  3x5x3 random 9/0/0
  6x6x4 easy 1/0/4 helped
  4x4x4 medium 3/2/1
  3x3x3 (second) 5/7/6
(first) fox
  3x3x3 perfect 0/12/8
(second) bunny
  3x3x3 Ada 6/7/5
",
    "\
dashboard vanishing Ada as O v Zoë 🦊, starts second, to endless
open ultimate Ada as O v Hal hard, starts second, to endless
  [e5 d4 b2 f6] [h8] [3, 1, 2] running 0 help true early false
Ada fox
  3x5x3 random 9/0/0
  6x6x4 easy 1/0/4 helped
  4x4x4 medium 3/2/1
  vanishing hard 4/0/2
  3x3x3 (second) 5/7/6
  lesson block
  lesson make-a-line
  puzzles 14 streak 5 level 9 seen 7..
  miss 3x3x3 [a1 b2 c3 b1] block 1 unaided
  miss vanishing [a1 a2 b1 b2] win-in-1 0 unaided
(first) fox
  3x3x3 perfect 0/12/8
(second) bunny
  3x3x3 Ada 6/7/5
",
    "\
dashboard vanishing Ada as O v Zoë 🦊, starts second, to endless
open ultimate Ada as O v Hal hard, starts take-turns, to five
  [e5 d4 b2 f6] [h8] [3, 1, 2] running 2 help true early false
waiting 3x3x3 Ada as X v Zoë 🦊, starts first, to endless
  [b2 c1] [] [0, 0, 0] running 0 help false early false
unexamined Ada [b2 a1] c3
Ada owl
  3x5x3 random 9/0/0
  6x6x4 easy 1/0/4 helped
  4x4x4 medium 3/2/1
  vanishing hard 4/0/2
  3x3x3 (second) 5/7/6
  3x3x3 former 0/1/0
  day 20817 O former [a1 b1 c1 a3 b3 c3]
  day 20816 X (second) [a1 a2 b1 b2 c1]
  lesson block
  lesson make-a-line
  puzzles 14 streak 5 level 9 seen 7..
  puzzle 3x3x3 [b2 a1] save 0 aided
  miss 3x3x3 [a1 b2 c3 b1] block 1 defeated
  miss vanishing [a1 a2 b1 b2] win-in-1 0 unaided
(first) fox
  3x3x3 perfect 0/12/8
(second) bunny
  3x3x3 Ada 6/7/5
",
];

#[test]
fn each_sample_opens_whole_from_the_folder_or_by_import_any_number_of_times() {
    for ((sample, expected), version) in SAMPLE_STATES.into_iter().zip(STORIES).zip(1..) {
        let (folder, elsewhere) = (Folder::missing(), Folder::missing());
        for _ in 0..2 {
            folder.write(STATE, sample);
            elsewhere.window().imports(sample.as_bytes());
            for (mut records, notices) in [folder.load(), folder.load(), elsewhere.load()] {
                assert_eq!((story(&records), notices), (expected.into(), vec![]));
                assert_eq!(records.explains(game("ultimate")), version == 1);
            }
        }
        let copy = format!("state.version-{version}.toml");
        assert_eq!(folder.names(), [SAVE, "records.lock", &copy]);
        assert_eq!(folder.text(&copy), sample);
    }
}

#[test]
fn the_sample_of_version_4_opens_whole_and_is_written_back_as_it_is() {
    let (records, notices) = Folder::with(SAVE, SAMPLE_RECORDS).load();
    assert_eq!(notices, []);
    assert_eq!(
        story(&records),
        include_str!("../../../tests/samples/v4/story.txt").replace("\r\n", "\n")
    );
    assert_eq!(
        text::print(records.log(), &[], None),
        SAMPLE_RECORDS.replace("\r\n", "\n").as_bytes()
    );
}

/// A later release must give an older save the ids that this one does, or it would count twice.
#[test]
fn the_sample_of_version_4_already_has_all_of_the_sample_of_version_3() {
    let records = Folder::with(SAVE, SAMPLE_RECORDS).load().0;
    let old = read_import(SAMPLE_STATES[2].as_bytes()).unwrap().log;
    assert!(old.iter().all(|record| !records.log().lacks(record)));
}

#[test]
fn the_sample_settings_open_whole() {
    let (settings, startup, notices) = Folder::with(SETTINGS, SAMPLE_SETTINGS).settings();
    let expected = Settings {
        theme: Some("high-contrast".into()),
        language: Some("de".into()),
        reduced_motion: true,
        early_ties: false,
        default_starter: crate::records::Starter::TakeTurns,
        ..Settings::default()
    };
    assert_eq!((settings, notices), (expected, vec![]));
    assert_eq!(startup.rotate, Rotation::ThreeQuarters);
    assert_eq!(startup.scale.map(Scale::get), Some(1.5));
    assert_eq!(startup.idle.forget.get(), Some(Duration::from_secs(45)));
}

#[test]
fn an_earlier_releases_match_takes_turns_if_its_settings_said_so() {
    let folder = Folder::with(STATE, SAMPLE_STATES[1]);
    folder.write(SETTINGS, "swap-marks = true");
    assert!(folder.load().0.progress().series.lineup.terms.takes_turns);
    // An import doesn't see the settings, but must still give the match the same id.
    assert_eq!(folder.window().imports(SAMPLE_STATES[1].as_bytes()).matches, 0);
}

#[test]
fn quotes_brackets_and_accents_in_a_name_are_only_text() {
    let load = |name| Folder::with(STATE, case(name)).load().0;
    let quoted = load("quoted-name");
    assert_eq!(quoted.progress().series.lineup.first_name.as_str(), "Bob \"Lil' B\"");
    let with_tallies = quoted.everybody().filter(|who| !quoted.profile(who).tallies.is_empty());
    assert_eq!((quoted.progress().series.banked.first, with_tallies.count()), (16, 17));
    let brackets = load("brackets-in-name").progress().setup.first_name;
    assert_eq!(brackets.as_str(), "'\"[[[[[[[[[[[[[[[[[");
    let joses = load("two-joses");
    let totals = Vec::from_iter(joses.everybody().map(|who| joses.profile(who).total()));
    assert_eq!(totals, [wins(2), Tally { losses: 2, ..Tally::default() }]);
}

#[test]
fn every_encoding_and_line_end_and_harmless_edit_opens() {
    let text = SAMPLE_STATES[2];
    let forms: [Vec<u8>; 5] = [
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace("two-players", "Two players").replace("# end", "# End of it").into(),
        text.replace("[setup]", "note = 1\n[setup]").trim_end().into(),
    ];
    let edits = [
        ("# end\n", "# end\n# Backed up on Monday"),
        ("# end\n", "# end\nnote = 'mine'\n[more]\n"),
        ("{ name = \"Ada\" }", "{ name = \"Ada\", age = 7 }"),
        ("\"hard\"", "\"Hard\""),
        ("\"O\"", "\"o\""),
        ("\"second\"", "\" SECOND\""),
        ("e5 d4 b2", "E5, D4, B2"),
    ];
    for form in forms.into_iter().chain(edits.map(|(from, to)| text.replace(from, to).into())) {
        assert_eq!(story(&Folder::with(STATE, form).load().0), STORIES[2]);
    }
}

#[test]
fn a_damaged_older_save_is_kept_and_its_last_good_copy_stands_in() {
    let damaged = SAMPLE_STATES[2].replace("e5 d4 b2 f6", "e5 e5");
    let folder = Folder::with(STATE, &damaged);
    folder.write("state.last-good.toml", SAMPLE_STATES[1]);
    folder.write("state.displaced-7.toml", case("other-computer"));
    let (records, notices) = folder.load();
    assert!(
        matches!(&notices[..], [Notice::OldSaveDamaged { kept_as, .. }] if folder.text(kept_as) == damaged)
    );
    assert_eq!(Vec::from_iter(records.players().map(name)), ["Ada", "Cy", "Dee"]);
    assert_eq!(folder.load(), (records, vec![]));

    folder.window().removes("Cy");
    assert_eq!(folder.names(), [SAVE, "records.lock"]);
}

#[test]
fn an_older_save_that_is_put_back_does_not_bring_back_a_removed_name() {
    let folder = Folder::with(STATE, case("this-computer"));
    folder.window().removes("Ben");
    folder.write(STATE, case("this-computer"));
    assert!(matches!(folder.load().1[..], [Notice::RemovedLeftOut(_)]));
    assert_eq!((folder.holders_of("Ben"), folder.window().total("Ada")), (vec![], wins(1)));

    // A window asks first, since that file may have been the only copy.
    folder.write(STATE, case("this-computer"));
    let mut window = folder.window();
    window.does(|it| it.does(crate::session::DialogAction::Confirm));
    window.until(|it| it.session().records().has(&who("Ben")));
}

/// A save of version 3 in which one player has these `ids`, `tallies` and `rounds`.
fn old_save(name: &str, ids: &str, tallies: &str, rounds: &str) -> Vec<u8> {
    let start = String::from_utf8(case("this-computer")).unwrap();
    let start = start[..start.find("[[players]]").unwrap()].replace("a1 a2 b1 b2 c1", "");
    let player = format!(
        "[[players]]\nplayer = {{ name = {name:?} }}\nids = [{ids}]\nface = 'fox'\nlessons = []\n\
         puzzles = {{ solved = 0, streak = 0, difficulty = 0, seen = [] }}\n\
         tallies = {tallies:?}\nrounds = {rounds:?}\nmisses = ''\n"
    );
    format!("{start}{player}# end\n").into()
}

/// The save after Mia's win number `last`, if she wins `a_day` rounds each day.
fn after_wins(last: u32, a_day: u32) -> Vec<u8> {
    let listed = last.saturating_sub(100)..last;
    let rounds: String =
        listed.map(|it| format!("3x3x3 medium {} X (+),*\n", 100 + it / a_day)).collect();
    old_save("Mia", "1", &format!("3x3x3 medium {last} 0 0"), &rounds)
}

/// Mia's total and her listed rounds, which must be the same in whichever order the saves come.
fn merged(saves: &[Vec<u8>]) -> (u32, usize) {
    let [forwards, backwards] =
        [saves.to_vec(), saves.iter().rev().cloned().collect()].map(|saves| {
            let mut records = Records::default();
            saves
                .iter()
                .for_each(|save| _ = records.merge(read_import(save).unwrap().log.iter().cloned()));
            records
        });
    assert_eq!(forwards, backwards);
    let mia = forwards.profile(&who("Mia"));
    (mia.total().wins, mia.past_rounds())
}

#[test]
fn a_round_that_one_copy_lists_and_a_later_copy_has_in_its_balance_counts_once() {
    for a_day in [1, 7, 1000] {
        for copies in [&[120][..], &[100, 120], &[30, 120], &[5, 110, 120], &[10, 250], &[120, 250]]
        {
            let saves = Vec::from_iter(copies.iter().map(|&last| after_wins(last, a_day)));
            assert_eq!(merged(&saves).0, *copies.last().unwrap(), "{copies:?}, {a_day} a day");
        }
    }
    assert_eq!(merged(&[after_wins(30, 1), after_wins(120, 1)]), (120, 120));
}

#[test]
fn older_wins_are_added_to_todays_whichever_release_saved_those() {
    let today = old_save("Mia", "1", "3x3x3 medium 2 0 0", &"3x3x3 medium 900 X (+),*\n".repeat(2));
    assert_eq!(merged(&[today, after_wins(120, 3)]), (122, 102));

    let folder = Folder::missing();
    let mut window = folder.window();
    window.does(|it| it.round_of(&["Mia"], X_WINS).round_of(&["Mia"], X_WINS));
    assert_eq!(window.imports(&after_wins(120, 3)).rounds, 120);
    assert_eq!((window.names(), window.total("Mia")), (vec!["Mia"], wins(122)));
}

#[test]
fn two_older_saves_that_have_parted_keep_their_unaided_wins_apart_from_the_rest() {
    let shared = "3x3x3 medium 7 X (+),*\n".repeat(3);
    let both = "3x3x3 medium 4 0 0\n3x3x3 medium 1 0 0 assisted";
    let one = old_save(
        "Mia",
        "1",
        both,
        &format!("{shared}3x3x3 medium 8 X (+),*\n3x3x3 medium 8 X +(,)-"),
    );
    let other =
        old_save("Mia", "1", "3x3x3 medium 4 0 0", &format!("{shared}3x3x3 medium 9 X (+),*"));
    let folder = Folder::with(STATE, one);
    let mut window = folder.window();
    assert_eq!((window.imports(&other).rounds, window.total("Mia")), (1, wins(6)));
    assert_eq!(window.session().records().total_stars(&who("Mia")), 3);
}

#[test]
fn a_copy_from_before_an_older_releases_join_adds_nothing() {
    let round = "3x3x3 medium 7 X (+),*\n";
    let mai = old_save("Mai", "2", "3x3x3 medium 4 0 0", round);
    let joined = old_save("Mia", "1, 2", "3x3x3 medium 9 0 0", round);
    assert_eq!(merged(&[mai, joined]), (9, 1));
}

#[test]
fn solved_puzzles_add_up_and_a_retired_miss_stays_retired() {
    let folder = Folder::with(STATE, SAMPLE_STATES[1]);
    let mut window = folder.window();
    window.does(|it| it.does(OpenLearn));
    for _ in 0..2 {
        window.does(|it| it.does(LearnAction::RetryMisses).solves().does(Action::Back));
        window.does(|it| {
            it.does(LearnAction::OpenPuzzles).solves().does(ExerciseAction::Next).does(Action::Back)
        });
    }
    let learner = window.session().learner().clone();
    assert_eq!((learner.puzzles.solved, learner.puzzles.streak, learner.misses.len()), (16, 7, 1));
    window.imports(SAMPLE_STATES[1].as_bytes());
    assert_eq!(*window.session().learner(), learner);

    let elsewhere = SAMPLE_STATES[1].replace("solved = 14", "solved = 3").replace("[7, ", "[8, ");
    assert_eq!(window.imports(elsewhere.as_bytes()).exercises, 3);
}

#[test]
fn a_played_save_of_version_2_becomes_players_and_its_match_goes_on() {
    use crate::session::Face;
    let folder = Folder::with(STATE, case("played-v2"));
    let window = folder.window();
    let (session, records) = (window.session(), window.session().records());
    let summary = records.players().map(|who| {
        let Tally { wins, ties, losses } = records.profile(who).total();
        (who.name().as_str(), records.face(who), records.total_stars(who), [wins, ties, losses])
    });
    assert!(summary.eq([("Ada", Face::Fox, 3, [7, 1, 2]), ("Ben", Face::Bear, 0, [1, 1, 2])]));
    let learner = session.learner();
    assert_eq!((learner.lessons.len(), learner.puzzles.solved, learner.misses.len()), (1, 1, 1));
    assert_eq!(session.waiting_match().unwrap().round.played().len(), 10);
}

#[test]
fn a_round_by_link_in_a_version_3_save_can_be_answered_and_finished_at_both_ends() {
    let waiting = |played: &str, mark: &str, [own, friend]: [&str; 2]| {
        let sample = include_str!("../../../tests/samples/v3/state.toml");
        let (before, rest) = sample.split_once("played = \"b2 c1\"").unwrap();
        let (middle, rest) = rest.split_once("lineup = {").unwrap();
        let lineup = format!(
            "mode = 'by-link', level = 'easy', first-mark = '{mark}', first-name = '{own}', second-name = '', \
             computer-name = '', friend-name = '{friend}', link = 2748, link-shared = false"
        );
        let text = format!(
            "{before}played = '{played}'{middle}lineup = {{ {lineup} }}{}",
            rest.split_once('}').unwrap().1
        );
        let mut session = Session::new(Folder::with(STATE, text).load().0, Default::default(), 1);
        let index = session.waiting_matches().iter().position(|it| it.lineup.friend().is_some());
        session.does(Continue).does(Resume(index.unwrap()));
        session
    };
    let mut cy = waiting("a1 a2 b1", "X", ["Cy", "Dee"]);
    let mut dee = waiting("a1 a2", "O", ["Dee", "Cy"]);
    assert!(cy.series().owes_a_link());
    let link = cy.link();
    assert!(link.starts_with("ttt1-3x3x3-ma1a2b1-x4379-o446565-rabc-"));
    cy.opens(&dee.opens(&link).plays("b2").link());
    dee.opens(&cy.plays("c1").link());
    assert_eq!((cy.tally("Cy"), dee.tally("Dee")), ([1, 0, 0], [0, 0, 1]));
}
