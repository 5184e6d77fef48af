//! Plays to a private PulseAudio server, and records what it would send to the loudspeakers.

use std::fs::{self, File};
use std::io::Write;
use std::net::TcpListener;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::super::Speaker;
use super::super::output::{self, as_integers};
use super::super::player::Player;
use super::super::system::Stream;
use super::*;

const RATE: u32 = 48_000;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Server {
    folder: PathBuf,
    _recorder: Process,
    _daemon: Process,
}

fn socket_in(folder: &Path) -> PathBuf {
    folder.join("pulse/native")
}

/// A command that knows nothing of the user's own server or settings.
fn private(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    command.env("PULSE_SERVER", format!("unix:{}", socket_in(folder).display()));
    command.stdin(Stdio::null()).stderr(Stdio::null());
    command
}

fn has_pulseaudio(folder: &Path) -> bool {
    let runs = |program| private(program, folder).arg("--version").output().is_ok();
    let is_installed = ["pulseaudio", "parec", "pactl"].into_iter().all(runs);
    if !is_installed {
        let advice = "install pulseaudio and pulseaudio-utils to test what is played";
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{advice}");
        // The test runner would hide an `eprintln!`.
        writeln!(std::io::stderr(), "skipped: {advice}").unwrap();
    }
    is_installed
}

impl Server {
    fn start(folder: &Path) -> Self {
        let socket = socket_in(folder);
        let listener = format!("socket={} auth-anonymous=1", socket.display());
        // A sink that rewinds would take back samples that had been recorded already.
        let sink = format!("sink_name=room format=s16le rate={RATE} channels=2 norewinds=1");
        let mut daemon = private("pulseaudio", folder);
        daemon
            .args(["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"])
            .args(["--realtime=no", "--high-priority=no", "--disable-shm=yes"])
            .arg(format!("--load=module-null-sink {sink}"))
            .arg("--load=module-null-sink sink_name=hall")
            .arg(format!("--load=module-native-protocol-unix {listener}"));
        let daemon = Process(daemon.spawn().unwrap());
        eventually("the server listens", || UnixStream::connect(&socket).is_ok());

        let recording = folder.join("recording");
        let mut recorder = private("parec", folder);
        recorder
            .args(["--device=room.monitor", "--format=s16le", "--channels=2", "--latency-msec=50"])
            .arg(format!("--rate={RATE}"))
            .stdout(File::create(&recording).unwrap());
        let recorder = Process(recorder.spawn().unwrap());
        eventually("the recording starts", || fs::metadata(&recording).unwrap().len() > 0);
        Self { folder: folder.into(), _recorder: recorder, _daemon: daemon }
    }

    fn pactl(&self, arguments: &[&str]) -> String {
        let answer = private("pactl", &self.folder).args(arguments).output().unwrap();
        assert!(answer.status.success(), "the server doesn't answer");
        String::from_utf8(answer.stdout).unwrap()
    }

    /// The number of the sink that each stream plays on.
    fn sinks_in_use(&self) -> Vec<String> {
        let list = self.pactl(&["list", "short", "sink-inputs"]);
        list.lines().map(|stream| stream.split('\t').nth(1).unwrap().into()).collect()
    }

    fn has_a_stream(&self) -> bool {
        !self.sinks_in_use().is_empty()
    }

    fn has_played(&self, sounds: &[Sound]) -> bool {
        let bytes = fs::read(self.folder.join("recording")).unwrap();
        let heard = without_silence(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes));
        heard.ends_with(&without_silence(as_integers(&mix_of(sounds, RATE))))
    }

    /// Tries again if need be, because a busy machine can make a sound too late to play.
    fn expect_to_hear(&self, speaker: &mut Speaker, sounds: &[Sound]) {
        eventually(&format!("{sounds:?} is heard, sample for sample"), || {
            speaker.hear(sounds);
            std::thread::sleep(Duration::from_millis(500));
            eventually("the stream is closed", || !self.has_a_stream());
            self.has_played(sounds)
        });
    }
}

/// Drops silent samples, because a busy machine can put gaps in a sound.
fn without_silence(samples: impl Iterator<Item = i16>) -> Vec<i16> {
    samples.filter(|&sample| sample != 0).collect()
}

fn open_with(variables: &[(&str, &str)]) -> output::Result<Stream> {
    Stream::open(|name| variables.iter().find(|it| it.0 == name).map(|it| it.1.into()))
}

fn open_at(socket: &Path) -> output::Result<Stream> {
    open_with(&[("PULSE_SERVER", socket.to_str().unwrap())])
}

fn speaker_for(folder: &Path) -> Speaker {
    let socket = socket_in(folder);
    Speaker { player: Player::spawn(move || open_at(&socket)).into(), gain: 1.0 }
}

#[test]
fn the_variables_choose_the_server_and_the_speaker() {
    let folder = tempfile::tempdir().unwrap();
    if has_pulseaudio(folder.path()) {
        let server = Server::start(folder.path());
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let listener = format!("listen=127.0.0.1 port={port} auth-anonymous=1");
        server.pactl(&["load-module", "module-native-protocol-tcp", &listener]);
        let home = folder.path().to_str().unwrap();
        let socket = format!("{home}/pulse/native");
        for variable in [
            ("PULSE_SERVER", format!("unix:{socket}")),
            ("PULSE_SERVER", format!("{home}/gone {{machine}}unix:{socket}")),
            ("PULSE_SERVER", format!("tcp:127.0.0.1:{port}")),
            ("PULSE_RUNTIME_PATH", format!("{home}/pulse")),
            ("XDG_RUNTIME_DIR", home.into()),
        ] {
            let _stream = open_with(&[(variable.0, &variable.1), ("PULSE_SINK", "hall")]).unwrap();
            eventually(&format!("{variable:?} leads to the hall"), || {
                server.sinks_in_use() == ["1"]
            });
        }
        let elsewhere = format!("{home}/gone");
        assert!(open_with(&[("PULSE_SERVER", &elsewhere), ("XDG_RUNTIME_DIR", home)]).is_err());
    }
}

#[test]
fn the_server_plays_exactly_what_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    if has_pulseaudio(folder.path()) {
        let server = Server::start(folder.path());
        server
            .expect_to_hear(&mut speaker_for(folder.path()), &[Sound::X, Sound::Win, Sound::Star]);
    }
}

#[test]
fn sound_comes_back_with_the_server() {
    let folder = tempfile::tempdir().unwrap();
    if has_pulseaudio(folder.path()) {
        let mut speaker = speaker_for(folder.path());
        speaker.hear(&[Sound::X]);

        let server = Server::start(folder.path());
        eventually("a sound is playing", || {
            speaker.hear(&[Sound::Win]);
            server.has_a_stream()
        });
        drop(server);
        speaker.hear(&[Sound::Loss]);

        Server::start(folder.path()).expect_to_hear(&mut speaker, &[Sound::O]);
    }
}

#[test]
fn a_server_that_never_answers_is_given_up() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("deaf");
    let _deaf = UnixListener::bind(&socket).unwrap();
    let opening = std::thread::spawn(move || open_at(&socket).is_ok());
    eventually("the speaker gives up", || opening.is_finished());
    assert!(!opening.join().unwrap());
}
