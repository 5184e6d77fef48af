//! The desktop's WebSockets. They share one thread, which starts with the first of them.

use std::collections::BTreeMap;
use std::io;
use std::thread;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::runtime::{self, Handle};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::task::AbortHandle;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::friend::protocol::LONGEST_FRAME;
use crate::online::{Event, SocketId, Sockets};

/// How many frames may wait in each direction. It is more than a host posts to a full room.
const BACKLOG: usize = 256;

pub struct WebSockets<Wake> {
    runtime: Option<Handle>,
    open: BTreeMap<SocketId, (Sender<Vec<u8>>, AbortHandle)>,
    reporter: Reporter<Wake>,
    events: Receiver<(SocketId, Event)>,
    started: Instant,
}

#[derive(Clone)]
struct Reporter<Wake> {
    events: Sender<(SocketId, Event)>,
    wake: Wake,
}

impl<Wake: Fn() + Clone + Send + Sync + 'static> WebSockets<Wake> {
    /// `wake` is called on the sockets' thread after each event.
    pub fn new(wake: Wake) -> Self {
        let (sender, events) = mpsc::channel(BACKLOG);
        let reporter = Reporter { events: sender, wake };
        Self { runtime: None, open: BTreeMap::new(), reporter, events, started: Instant::now() }
    }
}

impl<Wake: Fn() + Clone + Send + Sync + 'static> Sockets for WebSockets<Wake> {
    fn open(&mut self, socket: SocketId, address: &str) {
        self.runtime = self.runtime.take().or_else(|| start_thread().ok());
        // With no thread the socket stays silent, and is given up like any other silent one.
        let Some(runtime) = &self.runtime else { return };
        let (frames, to_send) = mpsc::channel(BACKLOG);
        let (address, reporter) = (address.to_owned(), self.reporter.clone());
        let task = runtime.spawn(async move {
            // Whatever the cause, the match goes on by link and the game tries again.
            _ = converse(socket, &address, to_send, &reporter).await;
            reporter.report(socket, Event::Closed).await;
        });
        self.open.insert(socket, (frames, task.abort_handle()));
    }

    fn send(&mut self, socket: SocketId, frame: &[u8]) {
        // A relay that has stopped reading loses its connection, and the next one sends all again.
        if self.open.get(&socket).is_some_and(|(frames, _)| frames.try_send(frame.into()).is_err())
        {
            self.close(socket);
        }
    }

    fn close(&mut self, socket: SocketId) {
        self.open.remove(&socket).inspect(|(_, task)| task.abort());
    }

    fn take_event(&mut self) -> Option<(SocketId, Event)> {
        self.events.try_recv().ok()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

impl<Wake: Fn()> Reporter<Wake> {
    async fn report(&self, socket: SocketId, event: Event) {
        // This fails only when the game is closing.
        _ = self.events.send((socket, event)).await;
        (self.wake)();
    }
}

fn start_thread() -> io::Result<Handle> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    let run = move || runtime.block_on(std::future::pending::<()>());
    thread::Builder::new().name("relay".into()).spawn(run).map(|_| handle)
}

/// Connects, and passes frames both ways until the socket closes. A `wss` address needs a
/// certificate that the system trusts.
async fn converse(
    socket: SocketId,
    address: &str,
    mut to_send: Receiver<Vec<u8>>,
    reporter: &Reporter<impl Fn()>,
) -> tungstenite::Result<()> {
    let limit = Some(LONGEST_FRAME);
    let config = WebSocketConfig::default().read_buffer_size(LONGEST_FRAME);
    let config = config.max_frame_size(limit).max_message_size(limit);
    let (mut stream, _) = connect_async_with_config(address, Some(config), true).await?;
    reporter.report(socket, Event::Opened).await;
    loop {
        tokio::select! {
            Some(frame) = to_send.recv() => stream.send(Message::binary(frame)).await?,
            received = stream.next() => match received.transpose()? {
                Some(Message::Binary(bytes)) => reporter.report(socket, Event::Received(bytes.into())).await,
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
