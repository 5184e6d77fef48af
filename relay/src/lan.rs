//! Tells a family or a class where to find the game on their own network.

use std::net::{IpAddr, Ipv4Addr};

use qrcodegen::{QrCode, QrCodeEcc};

/// How the names of interfaces start, in lower case, on Linux, macOS and Windows.
const WIRELESS: [&str; 3] = ["wl", "wi-fi", "en0"];
const VIRTUAL: [&str; 11] =
    ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "podman", "cni"];
/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Interface {
    pub name: String,
    pub ip: Ipv4Addr,
}

/// This machine's IPv4 interfaces that are up, without the tunnels of VPNs.
pub fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(|interface| interface.is_oper_up() && !interface.is_p2p())
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) => Some(Interface { name: interface.name, ip }),
            IpAddr::V6(_) => None,
        })
        .collect()
}

/// The likeliest address, with its QR code, and then the others.
pub fn invitation(interfaces: &[Interface], port: u16) -> String {
    let mut usable: Vec<_> =
        interfaces.iter().filter(|interface| !interface.ip.is_loopback()).collect();
    usable.sort_by_key(|Interface { name, ip }| {
        let is_among =
            |starts: &[&str]| starts.iter().any(|start| name.to_lowercase().starts_with(start));
        (is_among(&VIRTUAL), ip.is_link_local(), !ip.is_private(), !is_among(&WIRELESS))
    });
    let url = |interface: &Interface| format!("http://{}:{port}/", interface.ip);
    let Some((best, others)) = usable.split_first() else {
        return "This computer is not on a network. Join the Wi-Fi, and start the relay again.\n"
            .into();
    };
    let mut text = format!("On the same Wi-Fi, open {} or scan this:\n", url(best));
    if let Ok(code) = QrCode::encode_text(&url(best), QrCodeEcc::Medium) {
        text += &draw(&code);
    }
    for other in others {
        text += &format!("If that doesn't open, try {} ({})\n", url(other), other.name);
    }
    text
}

/// Draws two rows of modules on each line, in black on white whatever the terminal's own colours.
fn draw(code: &QrCode) -> String {
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let blocks =
            span.clone().map(|x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            });
        format!("\x1b[30;107m{}\x1b[0m\n", String::from_iter(blocks))
    };
    span.clone().step_by(2).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invite(interfaces: &[(&str, [u8; 4])]) -> String {
        let interfaces =
            interfaces.iter().map(|&(name, ip)| Interface { name: name.into(), ip: ip.into() });
        invitation(&Vec::from_iter(interfaces), 8000)
    }

    #[test]
    fn the_wifi_comes_first_and_a_container_bridge_last() {
        let text = invite(&[
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("eth1", [169, 254, 3, 4]),
            ("eth0", [10, 0, 0, 7]),
            ("wlp3s0", [192, 168, 1, 20]),
        ]);
        let hosts = text.split("http://").skip(1).filter_map(|url| url.split(":8000/").next());
        assert_eq!(
            Vec::from_iter(hosts),
            ["192.168.1.20", "10.0.0.7", "169.254.3.4", "172.17.0.1"]
        );
    }

    #[test]
    fn a_computer_with_no_network_says_so() {
        assert!(invite(&[("lo", [127, 0, 0, 1])]).contains("not on a network"));
    }

    #[test]
    fn the_picture_is_the_code_of_the_address() {
        let text = invite(&[("Wi-Fi", [192, 168, 1, 20])]);
        let code = QrCode::encode_text("http://192.168.1.20:8000/", QrCodeEcc::Medium).unwrap();
        let picture = text
            .lines()
            .filter_map(|line| line.strip_prefix("\x1b[30;107m")?.strip_suffix("\x1b[0m"));
        let mut dark = Vec::new();
        for (line, y) in picture.zip((-QUIET_ZONE..).step_by(2)) {
            for (half, y) in [('▀', y), ('▄', y + 1)] {
                let blocks = line.chars().zip(-QUIET_ZONE..);
                dark.extend(
                    blocks.filter(|&(block, _)| block == '█' || block == half).map(|(_, x)| (x, y)),
                );
            }
        }
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        assert_eq!(dark, Vec::from_iter(modules.filter(|&(x, y)| code.get_module(x, y))));
    }
}
