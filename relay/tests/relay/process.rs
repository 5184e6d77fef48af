//! The relay as a program: its messages, its signals, and what the system can do to it.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;
use tic_tac_toe_relay::protocol::{LONGEST_SEALED, Refusal};

use crate::client::{Client, letter, play, seat, token};
use crate::harness::{dial, get, wait_until};

pub struct Process {
    pub address: SocketAddr,
    child: Child,
}

/// The relay, in the place of a shell that has run `setup`.
fn command(setup: &str, data: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        &format!("{setup}\nexec \"$0\" \"$@\""),
        env!("CARGO_BIN_EXE_tic-tac-toe-relay"),
    ]);
    command.args(["--listen=0", "--data-dir"]).arg(data).args(arguments);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

impl Process {
    pub fn start(setup: &str, data: &Path, arguments: &[&str]) -> Self {
        let child = command(setup, data, arguments).spawn().unwrap();
        let mut process = Self { address: ([127, 0, 0, 1], 0).into(), child };
        let line =
            BufReader::new(process.child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        process.address = line.split('/').nth(2).unwrap().parse().unwrap();
        process
    }

    /// Returns whether the relay ended well, and its log.
    pub fn stop(mut self, signal: &str) -> (bool, String) {
        let kill = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let mut log = String::new();
        self.child.stdout.take().unwrap().read_to_string(&mut log).unwrap();
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        (self.child.wait().unwrap().success(), log)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
fn expect_failure(data: &Path, arguments: &[&str], message: &str) {
    let output = command("", data, arguments).output().unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && log.contains(message), "{log}");
}

#[test]
fn a_signal_saves_what_was_delivered_and_nothing_is_logged() {
    let data = TempDir::new().unwrap();
    for signal in ["TERM", "INT"] {
        let relay = Process::start("", data.path(), &[]);
        let mut pair = Client::pair(relay.address, 1);
        play(&mut pair, 1, signal.as_bytes());
        Client::open(relay.address, 1, None).hello(2).hello(2).expect_refusal(Refusal::BadFrame);
        let metrics = get(relay.address, "/metrics", &[]).body;
        for secret in [seat(1).to_string(), hex::encode(token(1)), "127.0.0.1".into()] {
            assert!(!metrics.contains(&secret));
        }
        assert_eq!(relay.stop(signal), (true, String::new()));
        let relay = Process::start("", data.path(), &[]);
        Client::knock(relay.address, 1, 1).expect(&[letter(2, 1, signal.as_bytes())]);
    }
}

#[test]
fn what_was_kept_survives_a_kill() {
    let data = TempDir::new().unwrap();
    let relay = Process::start("", data.path(), &[]);
    Client::join(relay.address, 1, 2).post_and_wait(1, b"b2");
    relay.stop("KILL");
    let relay = Process::start("", data.path(), &[]);
    Client::knock(relay.address, 1, 1).expect(&[letter(2, 1, b"b2")]);
}

#[test]
fn a_start_that_cannot_work_says_why() {
    let folder = TempDir::new().unwrap();
    let data = folder.path();
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    expect_failure(data, &["--listen", &busy.local_addr().unwrap().to_string()], "is in use");
    expect_failure(data, &["--site", data.to_str().unwrap()], "no index.html");
    fs::write(data.join("file"), "").unwrap();
    expect_failure(&data.join("file"), &[], "can't write to the data folder");
    // Permissions would not stop root, so a folder takes the database's place.
    fs::create_dir_all(data.join("blocked/relay.sqlite")).unwrap();
    expect_failure(&data.join("blocked"), &[], "it can't be written");

    let first = Process::start("", data, &[]);
    Client::join(first.address, 1, 2).post_and_wait(1, b"b2");
    expect_failure(data, &[], "another relay is using it");
    first.stop("TERM");

    let file = data.join("relay.sqlite");
    let good = fs::read(&file).unwrap();
    for damage in [0..100, 4096..4200] {
        let mut bytes = good.clone();
        bytes[damage].fill(0xAA);
        fs::write(&file, bytes).unwrap();
        expect_failure(data, &[], "it is damaged");
    }
    fs::write(&file, good).unwrap();
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 99).unwrap();
    expect_failure(data, &[], "a newer version");
}

#[test]
fn running_out_of_file_descriptors_passes() {
    let data = TempDir::new().unwrap();
    let mut relay = Process::start("ulimit -n 32", data.path(), &[]);
    let mut pair = Client::pair(relay.address, 1);
    let crowd = Vec::from_iter((0..40).map(|_| dial(relay.address)));
    let complaint = BufReader::new(relay.child.stderr.as_mut().unwrap()).lines().next().unwrap();
    assert!(complaint.unwrap().contains("can't accept connections"));
    play(&mut pair, 1, b"b2");
    pair.0.post_and_wait(2, b"a1");
    drop(crowd);
    play(&mut Client::pair(relay.address, 3), 3, b"b2");
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_matches_play_on_and_are_kept_once_there_is_space() {
    let data = TempDir::new().unwrap();
    // A limit on the size of files stands in for the disk.
    let relay = Process::start("trap '' XFSZ", data.path(), &[]);
    let limit_files = |bytes| {
        let pid = relay.child.id().try_into().unwrap();
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap();
    };
    let mut pair = Client::pair(relay.address, 1);
    pair.0.post_and_wait(2, b"b2");

    limit_files(0);
    play(&mut pair, 1, &[7; LONGEST_SEALED]);
    wait_until("the relay is unhealthy", || get(relay.address, "/health", &[]).status == 503);
    play(&mut pair, 1, b"a1");
    let mut newcomer = Client::join(relay.address, 3, 3);
    newcomer.post(4, b"b2");
    newcomer.expect_refusal(Refusal::Full);

    let receipt = pair.1.post(1, b"c3");
    limit_files(rlimit::INFINITY);
    pair.1.skip_to(receipt);
    wait_until("the relay is healthy", || get(relay.address, "/health", &[]).status == 200);
    let (_, log) = relay.stop("KILL");
    assert!(log.contains("can't save") && !log.contains(&seat(1).to_string()), "{log}");
    let relay = Process::start("", data.path(), &[]);
    Client::knock(relay.address, 1, 1).expect(&[letter(2, 1, b"c3"), letter(1, 2, b"a1")]);
}
