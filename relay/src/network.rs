//! Whose limits a request counts against.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

/// An IPv4 address, or an IPv6 /64, since one subscriber can use every address in that. It has no
/// `Debug` or `Display`, so that it can't end up in a log.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Network(IpAddr);

impl From<IpAddr> for Network {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip @ IpAddr::V4(_) => ip,
        })
    }
}

/// The proxies that the operator trusts.
pub struct Proxies(pub Vec<IpAddr>);

impl Proxies {
    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|proxy| proxy.to_canonical() == ip.to_canonical())
    }

    /// The network of the client behind `peer`. Each proxy appends the address that it saw to
    /// `X-Forwarded-For`, so the list is read from its end, for as long as the writer is trusted.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Network {
        let mut hops = (headers.get_all("x-forwarded-for").iter().rev())
            .flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','))
            .map(|hop| str::from_utf8(hop).ok()?.trim().parse().ok());
        let mut client = peer;
        while self.contains(client)
            && let Some(Some(hop)) = hops.next()
        {
            client = hop;
        }
        client.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn network(text: &str) -> Network {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn an_ipv6_subnet_is_one_network_and_a_mapped_address_is_its_ipv4_one() {
        assert!(network("2001:db8:0:1::1") == network("2001:db8:0:1:ffff::2"));
        assert!(network("2001:db8:0:1::1") != network("2001:db8:0:2::1"));
        assert!(network("::ffff:192.0.2.1") == network("192.0.2.1"));
        assert!(network("::ffff:192.0.2.1") != network("::ffff:192.0.2.2"));
    }

    #[test]
    fn only_what_a_trusted_proxy_appended_is_believed() {
        let proxies = Proxies(vec![[127, 0, 0, 1].into(), [10, 0, 0, 1].into()]);
        for (peer, lists, client) in [
            ("192.0.2.1", &["192.0.2.2"][..], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9", "192.0.2.2, 10.0.0.1"], "192.0.2.2"),
            ("::ffff:127.0.0.1", &["é, 192.0.2.2"], "192.0.2.2"),
            ("127.0.0.1", &["192.0.2.9, unknown"], "127.0.0.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            for list in lists {
                headers.append("x-forwarded-for", list.as_bytes().try_into().unwrap());
            }
            let found = proxies.client(peer.parse().unwrap(), &headers);
            assert!(found == network(client), "{lists:?} from {peer}");
        }
    }
}
