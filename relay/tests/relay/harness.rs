//! Starts relays, and asks them things over plain HTTP.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use clap::Parser;
use tempfile::TempDir;
use tic_tac_toe_relay::{Options, Server, Timeouts};
use tokio::sync::oneshot;

/// How long a test waits for something that should happen at once.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A relay on a thread of this process, where its timeouts can be changed.
pub struct Relay {
    pub address: SocketAddr,
    options: Options,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    data: TempDir,
}

impl Relay {
    pub fn start(arguments: &[&str]) -> Self {
        Self::with_timeouts(arguments, |_| {})
    }

    pub fn with_timeouts(arguments: &[&str], change: impl FnOnce(&mut Timeouts)) -> Self {
        let data = TempDir::new().unwrap();
        let common = ["relay", "--listen=0", "--data-dir", data.path().to_str().unwrap()];
        let mut options = Options::parse_from([&common, arguments].concat());
        options.timeouts.commit = Duration::ZERO;
        change(&mut options.timeouts);
        let mut relay = Self { address: options.listen, options, running: None, data };
        relay.restart();
        relay
    }

    /// Stops the relay if it is running, and starts it on a new port with the same data.
    pub fn restart(&mut self) {
        self.stop();
        let options = self.options.clone();
        let (stop, stopped) = oneshot::channel();
        let (report, address) = mpsc::channel();
        let thread = thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.unwrap().block_on(async {
                let server = Server::open(&options).unwrap();
                report.send(server.address()).unwrap();
                server.run(async { stopped.await.unwrap() }).await.unwrap();
            });
        });
        self.address = address.recv().unwrap();
        self.running = Some((stop, thread));
    }

    pub fn stop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            let _ = stop.send(());
            assert!(thread.join().is_ok() || thread::panicking(), "the relay failed");
        }
    }

    /// Runs SQL on the database while the relay is stopped.
    pub fn edit_database(&mut self, sql: &str) {
        self.stop();
        let database = rusqlite::Connection::open(self.data.path().join("relay.sqlite")).unwrap();
        database.execute_batch(sql).unwrap();
        drop(database);
        self.restart();
    }

    pub fn metric(&self, name: &str) -> u64 {
        metric(self.address, name)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// Reads until the other end closes or resets the connection.
pub fn read_to_end(stream: &mut TcpStream) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset, "the connection stayed open");
    }
    bytes
}

pub struct Response {
    pub status: u16,
    pub body: String,
    head: String,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut fields = self.head.lines().filter_map(|line| line.split_once(": "));
        fields.find(|(field, _)| field.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

/// Sends the path exactly as it is written, which an HTTP library would not.
pub fn get(address: SocketAddr, path: &str, headers: &[&str]) -> Response {
    let mut stream = dial(address);
    let headers = String::from_iter(headers.iter().map(|header| format!("{header}\r\n")));
    let request = format!("GET {path} HTTP/1.0\r\nHost: localhost\r\n{headers}\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let text = String::from_utf8(read_to_end(&mut stream)).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Response { status: head[9..12].parse().unwrap(), body: body.into(), head: head.into() }
}

pub fn metric(address: SocketAddr, name: &str) -> u64 {
    let (report, start) = (get(address, "/metrics", &[]).body, format!("relay_{name} "));
    report.lines().find_map(|line| line.strip_prefix(&start)).unwrap().parse().unwrap()
}
