//! Plays through PulseAudio's socket, which PipeWire also serves. It never starts a server.
//!
//! The `pulseaudio` crate's client keeps a thread running and has no timeouts, so this module uses
//! only the crate's protocol messages.

use std::ffi::CString;
use std::io::{self, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::os::unix::net::UnixStream;
use std::time::Instant;
use std::{env, fs};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CommandTag,
    CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec,
    SetClientNameReply, TagStructReader,
};

use super::output::{BUFFER, Frame, Output, Result, TIMEOUT, as_integers, frames_in};

/// The server converts this to its device's rate.
const RATE: u32 = 48_000;
const FRAME_BYTES: usize = size_of::<[i16; 2]>();
/// The server requires an authentication cookie of this size, even from a user it already trusts.
const COOKIE_BYTES: usize = 256;
const USUAL_PORT: u16 = 4713;

pub fn open() -> Result<Stream> {
    Stream::open(|name| env::var(name).ok().filter(|value| !value.is_empty()))
}

pub struct Stream {
    server: Server,
    channel: u32,
    bytes_wanted: usize,
}

impl Stream {
    /// Finds the server and the sink from environment variables, as PulseAudio's own library does.
    /// `variable` looks one up.
    pub fn open(variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let mut servers = addresses(&variable).into_iter();
        let mut server = servers.find_map(|it| Server::connect(&it).ok()).ok_or("no server")?;
        let sink = variable("PULSE_SINK").and_then(|name| CString::new(name).ok());
        let stream: CreatePlaybackStreamReply =
            server.call(&Command::CreatePlaybackStream(stream_parameters(sink)))?;
        Ok(Self { server, channel: stream.channel, bytes_wanted: stream.requested_bytes as usize })
    }

    fn read_message(&mut self) -> Result<()> {
        let length = protocol::read_descriptor(&mut self.server.socket)?.length;
        let mut message = self.server.socket.by_ref().take(length.into());
        let mut fields = TagStructReader::new(&mut message, self.server.version);
        let (tag, _sequence) = (fields.read_enum()?, fields.read_u32()?);
        match tag {
            CommandTag::Request => {
                let request: protocol::Request = fields.read()?;
                self.bytes_wanted = self.bytes_wanted.saturating_add(request.length as usize);
            }
            CommandTag::PlaybackStreamKilled => return Err("the device has gone".into()),
            _ => {}
        }
        io::copy(&mut message, &mut io::sink())?;
        Ok(())
    }
}

impl Output for Stream {
    fn rate(&self) -> u32 {
        RATE
    }

    fn wait_for_room(&mut self) -> Result<usize> {
        let began = Instant::now();
        while self.bytes_wanted < FRAME_BYTES {
            self.read_message()?;
            if began.elapsed() > TIMEOUT {
                return Err("the server has stopped playing".into());
            }
        }
        Ok(self.bytes_wanted / FRAME_BYTES)
    }

    fn write(&mut self, frames: &[Frame]) -> Result<()> {
        let bytes: Vec<u8> = as_integers(frames).flat_map(i16::to_le_bytes).collect();
        self.bytes_wanted = self.bytes_wanted.saturating_sub(bytes.len());
        Ok(protocol::write_memblock(self.server.socket.get_mut(), self.channel, &bytes, 0)?)
    }
}

/// Sets no volume, and no sink unless one was asked for, so that the user's mixer settings for the
/// game still apply.
fn stream_parameters(sink_name: Option<CString>) -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Tic-tac-toe");
    props.set(Prop::MediaRole, c"game");
    let target_length = (frames_in(BUFFER, RATE) * FRAME_BYTES) as u32;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 2, sample_rate: RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length,
            minimum_request_length: target_length / 6,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props,
        sink_name,
        ..Default::default()
    }
}

fn addresses(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    if let Some(list) = variable("PULSE_SERVER") {
        // An address may start with the name of its machine, in braces.
        return list
            .split_whitespace()
            .flat_map(|it| it.rsplit('}').next())
            .map(Into::into)
            .collect();
    }
    let users = variable("PULSE_RUNTIME_PATH")
        .or_else(|| variable("XDG_RUNTIME_DIR").map(|folder| folder + "/pulse"));
    let folders = users.into_iter().chain(["/var/run/pulse".into()]);
    folders.map(|folder| format!("unix:{folder}/native")).collect()
}

trait Socket: Read + Write {}

impl<S: Read + Write> Socket for S {}

fn dial(address: &str) -> Result<Box<dyn Socket>> {
    if let Some(path) =
        address.strip_prefix("unix:").or(address.starts_with('/').then_some(address))
    {
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        return Ok(Box::new(socket));
    }
    let bare = ["tcp:", "tcp4:", "tcp6:"].iter().find_map(|kind| address.strip_prefix(kind));
    let host = bare.unwrap_or(address);
    let usual = |_| (host.trim_matches(['[', ']']), USUAL_PORT).to_socket_addrs();
    let mut places = host.to_socket_addrs().or_else(usual)?;
    let socket = places.find_map(|place| TcpStream::connect_timeout(&place, TIMEOUT).ok());
    let socket = socket.ok_or("no answer")?;
    socket.set_nodelay(true)?;
    socket.set_read_timeout(Some(TIMEOUT))?;
    socket.set_write_timeout(Some(TIMEOUT))?;
    Ok(Box::new(socket))
}

struct Server {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
}

impl Server {
    fn connect(address: &str) -> Result<Self> {
        let mut server =
            Self { socket: BufReader::new(dial(address)?), version: protocol::MAX_VERSION };

        let mut cookie = pulseaudio::cookie_path_from_env()
            .and_then(|path| fs::read(path).ok())
            .unwrap_or_default();
        cookie.resize(COOKIE_BYTES, 0);
        let greeting = AuthParams { version: server.version, cookie, ..Default::default() };
        let welcome: AuthReply = server.call(&Command::Auth(greeting))?;
        server.version = server.version.min(welcome.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Tic-tac-toe");
        props.set(Prop::ApplicationIconName, c"tic-tac-toe");
        let _: SetClientNameReply = server.call(&Command::SetClientName(props))?;
        Ok(server)
    }

    /// Commands go one at a time, so they need no sequence numbers.
    fn call<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        let (_sequence, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }
}
