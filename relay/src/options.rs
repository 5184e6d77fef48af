//! The command line.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use crate::{Limits, Timeouts};

const DEFAULT_PORT: u16 = 8000;

/// Passes sealed messages between friends who play tic-tac-toe on two devices.
#[derive(Clone, Debug, clap::Parser)]
#[command(version, args_override_self = true)]
pub struct Options {
    /// Where to listen. A port alone is on loopback, and port 0 is any free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000", value_parser = read_address)]
    pub listen: SocketAddr,
    /// The folder for the database, which is created if it is missing
    #[arg(long, value_name = "DIR")]
    pub data_dir: PathBuf,
    /// Also serve the web build in this folder
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Listen on every interface, at the port of --listen, and show the Wi-Fi address as a QR code
    #[arg(long)]
    pub lan: bool,
    /// Believe the X-Forwarded-For header from the proxy at this IP address. May be repeated
    #[arg(long, value_name = "IP", value_delimiter = ',')]
    pub trust_proxy: Vec<IpAddr>,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
    #[arg(skip)]
    pub timeouts: Timeouts,
}

impl Options {
    pub(crate) fn address(&self) -> SocketAddr {
        if self.lan { (Ipv4Addr::UNSPECIFIED, self.listen.port()).into() } else { self.listen }
    }
}

fn read_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    let text = text.strip_prefix("http://").unwrap_or(text).trim_end_matches('/');
    if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok((ip, DEFAULT_PORT).into());
    }
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) => (host, port.parse()),
        None if text.bytes().all(|byte| byte.is_ascii_digit()) => ("", text.parse()),
        None => (text, Ok(DEFAULT_PORT)),
    };
    let port = port.map_err(|_| "write it like 127.0.0.1:8000, with a port from 0 to 65535")?;
    if host.is_empty() || host.eq_ignore_ascii_case("localhost") {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = (host.trim_matches(['[', ']']), port).to_socket_addrs().into_iter().flatten();
    found
        .min_by_key(SocketAddr::is_ipv6)
        .ok_or_else(|| format!("'{host}' is not an IP address or a known host name"))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn address(arguments: &[&str]) -> Result<String, String> {
        Options::try_parse_from([&["relay", "--data-dir", "data"], arguments].concat())
            .map(|options| options.address().to_string())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("9000", "127.0.0.1:9000"),
            (":9000", "127.0.0.1:9000"),
            (" LocalHost:9000 ", "127.0.0.1:9000"),
            ("localhost", "127.0.0.1:8000"),
            ("http://127.0.0.1:9000/", "127.0.0.1:9000"),
            ("0.0.0.0", "0.0.0.0:8000"),
            ("::1", "[::1]:8000"),
            ("[::]", "[::]:8000"),
            ("[::1]:0", "[::1]:0"),
        ] {
            assert_eq!(address(&["--listen", typed]).as_deref(), Ok(meant), "{typed}");
        }
    }

    #[test]
    fn a_bad_port_gets_an_example() {
        for typed in ["", "65536", "localhost:", "127.0.0.1:http", "https://localhost"] {
            let message = address(&["--listen", typed]).unwrap_err();
            assert!(message.contains("write it like 127.0.0.1:8000"), "{typed}: {message}");
        }
    }

    #[test]
    fn the_relay_stays_on_loopback_unless_told_otherwise() {
        assert_eq!(address(&[]).unwrap(), "127.0.0.1:8000");
        assert_eq!(address(&["--lan"]).unwrap(), "0.0.0.0:8000");
        assert_eq!(address(&["--lan", "--listen", "9000"]).unwrap(), "0.0.0.0:9000");
    }
}
