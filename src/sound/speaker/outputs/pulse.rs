//! Plays through PulseAudio's socket, which PipeWire also serves. It never starts a server.
//!
//! The crate's own client keeps a thread and has no time limits, so this uses its messages alone.

use std::fs;
use std::io::{self, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Instant;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CommandTag,
    CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec,
    SetClientNameReply, TagStructReader,
};

use super::output::{BUFFER, Frame, Output, PATIENCE, Result, as_integers, frames_in};

/// The server converts this to its device's rate.
const RATE: u32 = 48_000;
const FRAME_BYTES: usize = size_of::<[i16; 2]>();
/// The server wants this many bytes of cookie, even from a user whom it trusts without one.
const COOKIE_BYTES: usize = 256;

pub fn open() -> Result<Stream> {
    Stream::open(&pulseaudio::socket_path_from_env().ok_or("there is no sound server")?)
}

pub struct Stream {
    server: Server,
    channel: u32,
    bytes_wanted: usize,
}

impl Stream {
    pub fn open(socket: &Path) -> Result<Self> {
        let mut server = Server::connect(socket)?;
        let stream: CreatePlaybackStreamReply =
            server.call(&Command::CreatePlaybackStream(stream_parameters()))?;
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
            if began.elapsed() > PATIENCE {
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

/// Names no device and no volume, so that the user's choices for the game hold.
fn stream_parameters() -> PlaybackStreamParams {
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
        ..Default::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect(path: &Path) -> Result<Self> {
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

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
