//! Starts the relay, accepts its sockets, and stops it.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use crate::database::{self, Database, DatabaseError};
use crate::hub::Hub;
use crate::keeper::Keeper;
use crate::network::Proxies;
use crate::quota::Quota;
use crate::routes::{self, Shared, Visitor};
use crate::space::Space;
use crate::{Options, Timeouts, log};

/// After a restart, every game connects at once.
const BACKLOG: u32 = 4096;
const LONGEST_REQUEST: usize = 32 * 1024;
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);
const COMPLAINT_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is in use: stop the program that has it, or choose another port with --listen")]
    PortInUse(SocketAddr),
    #[error("can't listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error(
        "there is no index.html in {0}: --site takes the folder that packaging/build-web makes"
    )]
    NoSite(PathBuf),
    #[error("can't write to the data folder {0}: {1}")]
    DataFolder(PathBuf, io::Error),
    #[error("can't use the database {0}: {1}")]
    Database(PathBuf, DatabaseError),
    #[error("can't save the last messages: {0}")]
    LastSave(DatabaseError),
}

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    shared: Arc<Shared>,
    router: Router,
}

impl Server {
    /// Opens the database and starts to listen. It must be called on a tokio runtime.
    pub fn open(options: &Options) -> Result<Self, Error> {
        if let Some(site) = &options.site
            && !site.join("index.html").is_file()
        {
            return Err(Error::NoSite(site.clone()));
        }
        let wanted = options.address();
        let (listener, address) = listen(wanted).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => Error::PortInUse(wanted),
            _ => Error::Listen(wanted, error),
        })?;

        let file = options.data_dir.join(database::FILE_NAME);
        fs::create_dir_all(&options.data_dir)
            .map_err(|error| Error::DataFolder(options.data_dir.clone(), error))?;
        let (database, matches, bytes) =
            Database::open(&file).map_err(|error| Error::Database(file, error))?;
        let space = Space::new(matches, bytes, Instant::now());

        let shared = Arc::new(Shared {
            hub: Arc::new(Hub::new(database, space, options.limits, options.timeouts)),
            proxies: Proxies(options.trust_proxy.clone()),
            players: Quota::of_players(&options.limits),
        });
        let router = routes::router(shared.clone(), options.site.as_deref());
        Ok(Self { listener, address, shared, router })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop`, and then saves. The open connections end with the runtime.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        let keeper = Keeper::new(self.shared.hub.clone());
        let accepting = tokio::spawn(self.accept());
        let outcome = keeper.run(stop).await;
        accepting.abort();
        outcome.map_err(Error::LastSave)
    }

    async fn accept(self) -> Infallible {
        let hub = &self.shared.hub;
        let visitors = Quota::of_visitors(&hub.limits);
        let mut next_complaint = Instant::now();
        loop {
            let (stream, ip) = match self.listener.accept().await {
                Ok((stream, peer)) => (stream, peer.ip()),
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
                // The usual cause is a lack of file descriptors, which passes as connections end.
                Err(error) => {
                    if Instant::now() >= next_complaint {
                        log(format_args!("can't accept connections for now: {error}"));
                        next_complaint = Instant::now() + COMPLAINT_INTERVAL;
                    }
                    sleep(ACCEPT_RETRY_DELAY).await;
                    continue;
                }
            };
            let network = (!self.shared.proxies.contains(ip)).then(|| ip.into());
            match visitors.take(network) {
                Ok(_permit) => {
                    let visitor = Arc::new(Visitor { ip, _permit });
                    tokio::spawn(serve_http(stream, visitor, self.router.clone(), hub.timeouts));
                }
                Err(_) => hub.counters.dropped_sockets.add_one(),
            }
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // This allows a restart at once. On Windows it would allow two relays on one port instead.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, address))
}

/// Uses hyper directly, because `axum::serve` waits for a request for ever.
async fn serve_http(stream: TcpStream, visitor: Arc<Visitor>, router: Router, timeouts: Timeouts) {
    // Both options only tune the socket, so it is served even if they fail.
    let _ = stream.set_nodelay(true);
    // Otherwise the kernel would hold megabytes for a client that never reads.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(16 * 1024);

    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(visitor.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeouts.opening)
        .max_buf_size(LONGEST_REQUEST)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // A failure here is the client's, and hyper has answered it if it could.
    let _ = timeout(timeouts.download, connection).await;
}
