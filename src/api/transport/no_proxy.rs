//! Which addresses are reached without a proxy.

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::Url;

/// A list as `NO_PROXY` has it. reqwest reads that variable too, but it knows no ports, and its
/// `*` does not cover an IP address.
#[derive(Clone)]
pub struct NoProxy(pub String);

impl NoProxy {
    pub fn everything() -> Self {
        Self("*".into())
    }

    pub fn covers(&self, url: &Url) -> bool {
        let port = format!(":{}", url.port_or_known_default().unwrap_or_default());
        let hosts: Vec<_> = (self.0.split([',', ' ']))
            .map(|entry| entry.strip_suffix(&port).unwrap_or(entry))
            .map(|host| host.trim_start_matches("*.").trim_matches(['[', ']']))
            .collect();
        let matcher = || Matcher::builder().all("http://proxy").no(hosts.join(",")).build();
        hosts.contains(&"*")
            || url.as_str().parse().is_ok_and(|address| matcher().intercept(&address).is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_may_be_a_star_or_have_a_port() {
        for (list, url, covered) in [
            ("a.test, *", "http://127.0.0.1:9", true),
            ("127.0.0.1:9", "http://127.0.0.1:9", true),
            ("127.0.0.1:9", "http://127.0.0.1:99", false),
            ("x.test a.test:443", "https://api.a.test", true),
            ("a.test:443", "http://a.test", false),
            ("a.test:443", "https://nota.test", false),
            ("*.a.test", "https://api.a.test", true),
            ("[::1]:9", "http://[::1]:9", true),
            ("10.0.0.0/8", "http://10.1.2.3:9", true),
            ("", "http://a.test", false),
        ] {
            assert_eq!(NoProxy(list.into()).covers(&url.parse().unwrap()), covered, "{list} {url}");
        }
    }
}
