//! Starts a server, and reads what it has used from `/proc`.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::Result;

/// The unit of the times in `/proc`, on every common architecture.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    Relay,
    #[value(name = "socket.io")]
    SocketIo,
    Nats,
}

pub struct Server {
    pub kind: Kind,
    pub address: SocketAddr,
    process: Child,
    _folder: TempDir,
}

/// Seconds of CPU time, over all of a process's threads.
pub struct CpuTime {
    pub user: f64,
    pub kernel: f64,
}

impl Server {
    pub fn start(kind: Kind, relay: &Path) -> Result<Self> {
        let folder = TempDir::new()?;
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let mut command = Command::new(match kind {
            Kind::Relay => relay,
            Kind::SocketIo => Path::new("node"),
            Kind::Nats => Path::new("nats-server"),
        });
        match kind {
            // The limits are still checked, but are out of reach of players who share one address.
            Kind::Relay => command
                .args(["--frames-per-second=1000000", "--connections-per-address=20000"])
                .args([
                    "--matches-per-address=20000",
                    "--listen",
                    &address.to_string(),
                    "--data-dir",
                ])
                .arg(folder.path()),
            Kind::SocketIo => command
                .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/mailbox.js"))
                .arg(address.port().to_string())
                .env("NODE_ENV", "production"),
            Kind::Nats => {
                let file = folder.path().join("nats.conf");
                let websocket = format!("websocket {{ listen: \"{address}\", no_tls: true }}");
                fs::write(&file, format!("host: 127.0.0.1\nport: -1\n{websocket}\n"))?;
                command.arg("--config").arg(file).stderr(Stdio::null())
            }
        };
        let process = command.stdout(Stdio::null()).spawn()?;
        let server = Self { kind, address, process, _folder: folder };
        for _ in 0..100 {
            thread::sleep(Duration::from_millis(100));
            if TcpStream::connect(address).is_ok() {
                return Ok(server);
            }
        }
        Err(format!("{kind:?} did not start").into())
    }

    pub fn cpu_time(&self) -> Result<CpuTime> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        let seconds = |field| -> Result<f64> {
            let ticks = after_name.split_whitespace().nth(field).ok_or("a short stat file")?;
            Ok(ticks.parse::<f64>()? / TICKS_PER_SECOND)
        };
        Ok(CpuTime { user: seconds(11)?, kernel: seconds(12)? })
    }

    /// The most memory that has been resident so far.
    pub fn peak_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        Ok(line.ok_or("the server has ended")?.trim_end_matches("kB").trim().parse()?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
