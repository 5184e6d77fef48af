//! One player's WebSocket, which speaks the protocol of whichever server is being measured.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use tic_tac_toe_relay::protocol::{Address, Frame, Token};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;
use crate::server::Kind;

pub struct Player {
    kind: Kind,
    socket: WebSocketStream<TcpStream>,
    friend: Address,
    posts: u32,
    /// NATS sends a stream of lines, which its WebSocket frames may split anywhere.
    unparsed: String,
}

enum Event {
    Letter(String),
    Ready,
    /// The server wants this answer.
    Prompt(Message),
    Other,
}

fn token(player: u32) -> Token {
    let mut token = Token::default();
    token[..4].copy_from_slice(&player.to_be_bytes());
    token
}

pub fn seat(player: u32) -> Address {
    Address::of(&token(player))
}

impl Player {
    /// Each even player hosts the next odd one.
    pub async fn connect(kind: Kind, address: SocketAddr, player: u32) -> Result<Self> {
        let (room, token) = (seat(player & !1), token(player));
        let (path, hello) = match kind {
            Kind::Relay => {
                (format!("relay/{room}"), Some(Message::binary(Frame::Hello(token).write())))
            }
            Kind::SocketIo => ("socket.io/?EIO=4&transport=websocket".into(), None),
            Kind::Nats => {
                let lines =
                    format!("CONNECT {{\"verbose\":false}}\r\nSUB {} 1\r\nPING\r\n", seat(player));
                (String::new(), Some(Message::binary(lines)))
            }
        };
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) =
            client_async_with_config(format!("ws://{address}/{path}"), stream, Some(config))
                .await?;
        let hello = match hello {
            Some(hello) => hello,
            // Socket.IO's server speaks first.
            None => {
                socket.next().await.ok_or("the server hung up")??;
                Message::text(format!(r#"40{{"room":"{room}","token":"{}"}}"#, hex::encode(token)))
            }
        };
        socket.send(hello).await?;
        let mut player =
            Self { kind, socket, friend: seat(player ^ 1), posts: 0, unparsed: String::new() };
        while !matches!(player.next_event().await?, Event::Ready) {}
        Ok(player)
    }

    /// Messages are plain text, which spares Socket.IO the second frame that binary data would take.
    pub async fn post(&mut self, text: &str) -> Result<()> {
        self.posts += 1;
        let (to, number, sealed) = (self.friend, self.posts, text.as_bytes());
        let message = match self.kind {
            Kind::Relay => Message::binary(Frame::Post { to, number, sealed }.write()),
            Kind::SocketIo => Message::text(format!(r#"42["post","{to}","{text}"]"#)),
            Kind::Nats => Message::binary(format!("PUB {to} {}\r\n{text}\r\n", text.len())),
        };
        Ok(self.socket.send(message).await?)
    }

    pub async fn next_letter(&mut self) -> Result<String> {
        loop {
            match self.next_event().await? {
                Event::Letter(text) => return Ok(text),
                Event::Prompt(answer) => self.socket.send(answer).await?,
                Event::Ready | Event::Other => {}
            }
        }
    }

    async fn next_event(&mut self) -> Result<Event> {
        loop {
            if let Some(event) = take_nats_event(&mut self.unparsed) {
                return Ok(event);
            }
            let bytes = self.socket.next().await.ok_or("the server hung up")??.into_data();
            match self.kind {
                Kind::Relay => return read_relay_event(&bytes),
                Kind::SocketIo => return Ok(read_socket_io_event(str::from_utf8(&bytes)?)),
                Kind::Nats => self.unparsed += str::from_utf8(&bytes)?,
            }
        }
    }
}

fn read_relay_event(bytes: &[u8]) -> Result<Event> {
    Ok(match Frame::read(bytes).ok_or("an unreadable frame")? {
        Frame::Letter { sealed, .. } => Event::Letter(str::from_utf8(sealed)?.into()),
        Frame::Ready => Event::Ready,
        Frame::Heartbeat => Event::Prompt(Message::binary(Frame::Heartbeat.write())),
        Frame::Refused(why) => return Err(format!("the relay refused a player: {why:?}").into()),
        _ => Event::Other,
    })
}

fn read_socket_io_event(text: &str) -> Event {
    match (text, text.rsplit('"').nth(1)) {
        ("2", _) => Event::Prompt(Message::text("3")),
        (r#"42["ready"]"#, _) => Event::Ready,
        (_, Some(last)) if text.starts_with(r#"42["letter""#) => Event::Letter(last.into()),
        _ => Event::Other,
    }
}

fn take_nats_event(unparsed: &mut String) -> Option<Event> {
    let (line, rest) = unparsed.split_once("\r\n")?;
    let (event, rest) = match line {
        "PING" => (Event::Prompt(Message::binary("PONG\r\n")), rest),
        "PONG" => (Event::Ready, rest),
        _ if line.starts_with("MSG ") => {
            let (text, rest) = rest.split_once("\r\n")?;
            (Event::Letter(text.into()), rest)
        }
        _ => (Event::Other, rest),
    };
    *unparsed = rest.into();
    Some(event)
}
