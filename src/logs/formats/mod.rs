//! From a line of a log to the request that it records.

pub mod combined;
pub mod json;
pub mod w3c;

use std::borrow::Cow;

use percent_encoding::percent_decode;

use super::time::Time;

/// Why a line records no request that can be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// It is cut off, or in no known format.
    Junk,
    /// Its format has no User-Agent field.
    NoAgent,
    /// It is sound, but about something else, such as the server's start or a request that names no path.
    Other,
}

/// How a format writes awkward characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escapes {
    None,
    /// Apache and nginx.
    Backslash,
    /// IIS writes a header's spaces as `+`.
    Plus,
    /// CloudFront.
    Percent,
}

/// A request, with each field as the log writes it. A field that the format lacks is empty.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub agent: &'a [u8],
    /// A path or an absolute URL, and then any query that is in a field of its own.
    pub target: &'a [u8],
    pub query: &'a [u8],
    pub time: Time<'a>,
    pub peers: Peers<'a>,
    pub escapes: Escapes,
}

#[derive(Clone, Copy, Debug)]
pub enum Peers<'a> {
    Fields {
        host: &'a [u8],
        address: &'a [u8],
    },
    /// What stands before the time in a combined line. Most lines never need it split.
    Head(&'a [u8]),
}

impl<'a> Request<'a> {
    /// The server's name, and the client's address.
    pub fn host_and_address(&self) -> (&'a [u8], &'a [u8]) {
        match self.peers {
            Peers::Fields { host, address } => (host, address),
            Peers::Head(head) => combined::host_and_address(head),
        }
    }

    pub fn header(&self) -> String {
        let header = match self.escapes {
            Escapes::None => self.agent.into(),
            Escapes::Backslash => combined::unescaped(self.agent),
            Escapes::Plus => self.agent.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect(),
            // Older logs escape a header twice.
            Escapes::Percent => percent_decode(&Cow::from(percent_decode(self.agent))).collect(),
        };
        String::from_utf8_lossy(&header).into()
    }

    /// Writes the target as the client sent it.
    pub fn write_target(&self, out: &mut Vec<u8>) {
        out.clear();
        for (mark, part) in [(None, self.target), (Some(b'?'), self.query)] {
            if part.is_empty() {
                continue;
            }
            out.extend(mark);
            match self.escapes {
                Escapes::Backslash => out.extend_from_slice(&combined::unescaped(part)),
                Escapes::Percent => out.extend(percent_decode(part)),
                Escapes::None | Escapes::Plus => out.extend_from_slice(part),
            }
        }
    }
}
