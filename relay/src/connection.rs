//! One game's WebSocket, from its Hello to its end.

use std::convert::Infallible;
use std::error::Error;
use std::pin::pin;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use futures_util::SinkExt;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use crate::hub::{Hub, Seat};
use crate::network::Network;
use crate::outbox::{Outbox, Outgoing, Overflow};
use crate::pace::Pace;
use crate::protocol::{Address, Frame, LONGEST_FRAME, Refusal};
use crate::pulse::Pulse;

/// How long a refused client gets to read why.
const FAREWELL: Duration = Duration::from_secs(1);

/// Why a connection ends.
enum End {
    /// The client has left, or has stopped talking or listening.
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(why: Refusal) -> Self {
        Self::Refused(why)
    }
}

/// Sizes the buffers for frames of a few hundred bytes. By default they take 128 KiB each.
pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .max_frame_size(LONGEST_FRAME)
        .max_message_size(LONGEST_FRAME)
        .read_buffer_size(1024)
        .write_buffer_size(2048)
        .max_write_buffer_size(4 * LONGEST_FRAME)
}

pub async fn serve(socket: &mut WebSocket, hub: &Hub, room: Address, network: Network) {
    // The boxes keep the states of a connection's start and end out of its lasting memory.
    let end = match Box::pin(take_seat(socket, hub, room, network)).await {
        Ok(seat) => {
            let Err(end) = play(socket, hub, &seat).await;
            end
        }
        Err(end) => end,
    };
    match end {
        // This sends the answer to a client's Close.
        End::Gone => drop(Box::pin(timeout(FAREWELL, socket.flush())).await),
        End::Refused(why) => Box::pin(refuse(socket, hub, why)).await,
    }
}

/// Says why in a frame for the game, and in a close reason for whoever looks at the browser's tools.
pub async fn refuse(socket: &mut WebSocket, hub: &Hub, why: Refusal) {
    hub.counters.refusals(why).add_one();
    let (code, reason) = match why {
        Refusal::BadFrame => (close_code::POLICY, "a frame was malformed, too long or not allowed"),
        Refusal::TooFast => (close_code::POLICY, "too many frames a second"),
        Refusal::TooMany => {
            (close_code::AGAIN, "too many connections or matches from this address")
        }
        Refusal::Full => (close_code::AGAIN, "the room or the relay is full"),
    };
    let farewell = async {
        socket.feed(Message::binary(Frame::Refused(why).write())).await?;
        socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await?;
        // Closing a socket with unread input resets it, and the client could lose the refusal.
        while socket.recv().await.transpose()?.is_some() {}
        Ok::<_, axum::Error>(())
    };
    let _ = timeout(FAREWELL, farewell).await;
}

async fn take_seat(
    socket: &mut WebSocket,
    hub: &Hub,
    room: Address,
    network: Network,
) -> Result<Seat, End> {
    let deadline = Instant::now() + hub.timeouts.opening;
    let bytes = loop {
        if let Some(bytes) =
            timeout_at(deadline, receive(socket)).await.map_err(|_| End::Gone)??
        {
            break bytes;
        }
    };
    let Some(Frame::Hello(token)) = Frame::read(&bytes) else {
        return Err(Refusal::BadFrame.into());
    };
    Ok(hub.join(room, Address::of(&token), network).await?)
}

async fn play(socket: &mut WebSocket, hub: &Hub, seat: &Seat) -> Result<Infallible, End> {
    let mut pulse = Pulse::new(hub.timeouts, Instant::now());
    let mut pace = Pace::new(hub.limits.frames_per_second, Instant::now());
    // Traffic doesn't move the alarm, which would cost a timer operation for every frame.
    let mut alarm = pin!(sleep_until(pulse.next_check()));
    loop {
        tokio::select! {
            biased;
            () = seat.outbox.news() => {
                let sending = timeout_at(pulse.deadline(), send(socket, &seat.outbox));
                sending.await.map_err(|_| End::Gone)??;
                pulse.last_sent = Instant::now();
            }
            received = receive(socket) => {
                let received = received?;
                pulse.last_heard = Instant::now();
                if !pace.allows(pulse.last_heard) {
                    return Err(Refusal::TooFast.into());
                }
                if let Some(bytes) = received {
                    obey(&bytes, hub, seat)?;
                }
            }
            () = &mut alarm => {
                let now = Instant::now();
                if now >= pulse.deadline() {
                    return Err(End::Gone);
                }
                if pulse.take_heartbeat(now) {
                    seat.outbox.push(Outgoing::Heartbeat);
                }
                alarm.as_mut().reset(pulse.next_check());
            }
        }
    }
}

fn obey(bytes: &[u8], hub: &Hub, seat: &Seat) -> Result<(), Refusal> {
    match Frame::read(bytes) {
        Some(Frame::Heartbeat) => Ok(()),
        Some(Frame::Post { to, number, sealed }) => hub.post(seat, to, number, sealed),
        _ => Err(Refusal::BadFrame),
    }
}

/// The next binary message, or `None` for a ping or a pong, which the library deals with.
async fn receive(socket: &mut WebSocket) -> Result<Option<Bytes>, End> {
    match socket.recv().await {
        Some(Ok(Message::Binary(bytes))) => Ok(Some(bytes)),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Text(_))) => Err(Refusal::BadFrame.into()),
        Some(Err(error)) if !is_hang_up(&error) => Err(Refusal::BadFrame.into()),
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(End::Gone),
    }
}

fn is_hang_up(error: &axum::Error) -> bool {
    use tungstenite::error::{Error, ProtocolError};
    matches!(
        error.source().and_then(|source| source.downcast_ref()),
        Some(Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake))
    )
}

/// Sends all that is waiting, with as few writes as the buffer allows.
async fn send(socket: &mut WebSocket, outbox: &Outbox) -> Result<(), End> {
    while let Some(news) = outbox.pop().map_err(|Overflow| End::Gone)? {
        socket.feed(Message::binary(news.frame().write())).await.map_err(|_| End::Gone)?;
    }
    socket.flush().await.map_err(|_| End::Gone)
}
