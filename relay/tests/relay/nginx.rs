//! Plays through the `nginx.conf` that is shipped. It needs `nginx` and `openssl`.

use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::client::{Client, play};
use crate::harness::{get, metric, wait_until};
use crate::process::Process;

struct Nginx {
    /// A plain port that passes everything to the HTTPS one, and checks its certificate. This spares
    /// the tests a TLS library.
    address: SocketAddr,
    child: Child,
}

impl Nginx {
    fn start(folder: &Path, relays: [SocketAddr; 2], prefix: &str) -> Self {
        let certificate = Command::new("openssl")
            .args("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes".split(' '))
            .args("-subj /CN=game.example.org -keyout privkey.pem -out fullchain.pem".split(' '))
            .current_dir(folder)
            .output();
        assert!(certificate.expect("install openssl").status.success());

        let free = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [address, https, http] = free.map(|listener| listener.local_addr().unwrap());
        let mut shipped = include_str!("../../nginx.conf").to_owned();
        for (old, new) in [
            ("server 127.0.0.1:8000", format!("server {}", relays[0])),
            ("server 127.0.0.1:8001", format!("server {}", relays[1])),
            ("listen 443", format!("listen {https}")),
            ("listen 80", format!("listen {http}")),
            ("listen [::]", "# listen [::]".into()),
            ("/etc/letsencrypt/live/game.example.org/", String::new()),
            ("location /", format!("location {prefix}/")),
            ("location = /", format!("location = {prefix}/")),
        ] {
            assert!(shipped.contains(old), "{old}");
            shipped = shipped.replace(old, &new);
        }
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let temporary = temporary.map(|kind| format!("{kind}_temp_path {kind};")).concat();
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {temporary}
                {shipped}
                server {{
                    listen {address};
                    location / {{
                        proxy_pass https://{https}{prefix}/;
                        proxy_ssl_verify on;
                        proxy_ssl_name game.example.org;
                        proxy_ssl_trusted_certificate fullchain.pem;
                        proxy_http_version 1.1;
                        proxy_set_header Upgrade $http_upgrade;
                        proxy_set_header Connection upgrade;
                    }}
                }}
            }}"
        );
        fs::write(folder.join("nginx.conf"), config).unwrap();
        // Debian leaves /usr/sbin out of a user's path.
        let program =
            if Path::new("/usr/sbin/nginx").exists() { "/usr/sbin/nginx" } else { "nginx" };
        let child = Command::new(program)
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(folder)
            .spawn();
        let nginx = Self { address, child: child.expect("install nginx") };
        wait_until("nginx listens", || TcpStream::connect(address).is_ok());
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn play_through_nginx_and_stop_a_relay(prefix: &str) {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the game").unwrap();
    let arguments = ["--trust-proxy=127.0.0.1", "--site", site.to_str().unwrap()];
    let [first, second] =
        ["first", "second"].map(|data| Process::start("", &folder.path().join(data), &arguments));
    let nginx = Nginx::start(folder.path(), [first.address, second.address], prefix);

    assert_eq!(get(nginx.address, "/", &[]).body, "the game");
    for private in ["/health", "/metrics", "//metrics", "/relay/../metrics", "/%6detrics"] {
        assert_eq!(get(nginx.address, private, &[]).status, 404, "{private}");
    }

    let (mut on_first, mut on_second) = (Vec::new(), Vec::new());
    for room in (1..60).step_by(2) {
        let mut pair = Client::pair(nginx.address, room);
        play(&mut pair, room, b"before");
        let is_on_first = metric(first.address, "open_rooms") > on_first.len() as u64;
        if is_on_first { &mut on_first } else { &mut on_second }.push((room, pair));
    }
    assert!(!on_first.is_empty() && !on_second.is_empty());

    first.stop("TERM");
    for (room, pair) in &mut on_first {
        *pair = Client::pair(nginx.address, *room);
    }
    for (room, pair) in on_first.iter_mut().chain(&mut on_second) {
        play(pair, *room, b"after");
    }
    assert_eq!(metric(second.address, "open_rooms"), 30);
    assert_eq!(get(nginx.address, "/", &[]).body, "the game");
}

#[test]
fn rooms_are_shared_between_two_relays_and_outlive_one() {
    play_through_nginx_and_stop_a_relay("");
}

#[test]
fn the_same_works_at_a_sub_path() {
    play_through_nginx_and_stop_a_relay("/games/noughts");
}
