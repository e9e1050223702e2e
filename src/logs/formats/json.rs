//! The JSON lines of Caddy, Cloudflare and Vercel. One record type has the fields of all three.

use std::borrow::Cow;

use serde::Deserialize;

use super::{Escapes, Peers, Request, Skip};
use crate::logs::time::Time;

#[derive(Deserialize, Default)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl Text<'_> {
    fn bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

fn bytes<'a>(text: &'a Option<Text>) -> &'a [u8] {
    text.as_ref().map_or(&[], Text::bytes)
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Stamp<'a> {
    Number(f64),
    Text(#[serde(borrow)] Text<'a>),
}

fn time<'a>(stamp: &'a Option<Stamp>) -> Time<'a> {
    match stamp {
        Some(Stamp::Number(number)) => Time::Number(*number),
        Some(Stamp::Text(text)) => Time::Text(text.bytes()),
        None => Time::Text(&[]),
    }
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct CaddyHeaders<'a> {
    #[serde(rename = "User-Agent")]
    agents: Vec<Text<'a>>,
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
struct CaddyRequest<'a> {
    uri: Text<'a>,
    host: Option<Text<'a>>,
    /// From version 2.7.
    client_ip: Option<Text<'a>>,
    remote_ip: Option<Text<'a>>,
    headers: Option<CaddyHeaders<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct VercelProxy<'a> {
    timestamp: Option<Stamp<'a>>,
    path: Text<'a>,
    host: Option<Text<'a>>,
    client_ip: Option<Text<'a>>,
    user_agent: Option<Vec<Text<'a>>>,
    status_code: Option<i32>,
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct Record<'a> {
    // Caddy
    ts: Option<Stamp<'a>>,
    logger: Option<Text<'a>>,
    request: Option<CaddyRequest<'a>>,
    // Cloudflare
    #[serde(rename = "EdgeStartTimestamp")]
    edge_start: Option<Stamp<'a>>,
    #[serde(rename = "ClientRequestURI")]
    uri: Option<Text<'a>>,
    #[serde(rename = "ClientRequestHost")]
    request_host: Option<Text<'a>>,
    #[serde(rename = "ClientRequestUserAgent")]
    agent: Option<Text<'a>>,
    #[serde(rename = "ClientIP")]
    address: Option<Text<'a>>,
    // Vercel
    proxy: Option<VercelProxy<'a>>,
    #[serde(rename = "requestId")]
    request_id: Option<Text<'a>>,
    #[serde(rename = "deploymentId")]
    deployment: Option<Text<'a>>,
}

/// A line holds one record, or an array of them as Vercel may send.
pub fn records(line: &[u8]) -> Result<Vec<Record<'_>>, Skip> {
    let read = if line.starts_with(b"[") {
        serde_json::from_slice(line)
    } else {
        serde_json::from_slice(line).map(|record| vec![record])
    };
    read.map_err(|_| Skip::Junk)
}

impl Record<'_> {
    /// Vercel writes a record for each line that a function prints, and they share this.
    pub fn request_id(&self) -> Option<&[u8]> {
        self.proxy.as_ref().and(self.request_id.as_ref()).map(Text::bytes)
    }

    pub fn request(&self) -> Result<Request<'_>, Skip> {
        fn first<'a>(agents: &'a [Text]) -> &'a [u8] {
            agents.first().map_or(&[], Text::bytes)
        }
        let (target, agent, stamp, host, address) = if let Some(request) = &self.request {
            // Its error log repeats the request.
            if self.logger.as_ref().is_some_and(|name| !name.0.starts_with("http.log.access")) {
                return Err(Skip::Other);
            }
            let agent = request.headers.as_ref().map(|headers| first(&headers.agents));
            let address = if request.client_ip.is_some() { &request.client_ip } else { &request.remote_ip };
            (&request.uri, agent, &self.ts, &request.host, address)
        } else if let Some(proxy) = &self.proxy {
            // A page that is rebuilt in the background.
            if proxy.status_code == Some(-1) {
                return Err(Skip::Other);
            }
            (
                &proxy.path,
                proxy.user_agent.as_deref().map(first),
                &proxy.timestamp,
                &proxy.host,
                &proxy.client_ip,
            )
        } else if let Some(uri) = &self.uri {
            (uri, self.agent.as_ref().map(Text::bytes), &self.edge_start, &self.request_host, &self.address)
        } else {
            return Err(if self.ts.is_some() || self.deployment.is_some() {
                Skip::Other
            } else {
                Skip::Junk
            });
        };
        if !target.0.starts_with(['/', 'h']) {
            return Err(Skip::Other);
        }
        Ok(Request {
            agent: agent.ok_or(Skip::NoAgent)?,
            target: target.bytes(),
            query: &[],
            time: time(stamp),
            peers: Peers::Fields { host: bytes(host), address: bytes(address) },
            escapes: Escapes::None,
        })
    }
}
