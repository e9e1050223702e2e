//! A request's time, which is read only if it is needed.

use time::format_description::well_known::Rfc3339;
use time::macros::format_description;
use time::{OffsetDateTime, PrimitiveDateTime};

/// `02/Jan/2027:14:52:41 +0000`
pub const COMBINED_BYTES: usize = 26;

#[derive(Clone, Copy, Debug)]
pub enum Time<'a> {
    /// As in `02/Jan/2027:14:52:41 +0000`, or in RFC 3339.
    Text(&'a [u8]),
    /// A date and a time of day, in UTC.
    Parts(&'a [u8], &'a [u8]),
    /// Since 1970, in any unit from seconds to nanoseconds.
    Number(f64),
}

impl Time<'_> {
    /// In milliseconds since 1970.
    fn millis(self) -> Option<i64> {
        let text = |bytes| str::from_utf8(bytes).ok();
        let moment = match self {
            Self::Text(bytes) if bytes.get(2) == Some(&b'/') => OffsetDateTime::parse(
                text(bytes)?,
                format_description!(
                    "[day]/[month repr:short]/[year]:[hour]:[minute]:[second] [offset_hour][offset_minute]"
                ),
            ),
            Self::Text(bytes) => OffsetDateTime::parse(text(bytes)?, &Rfc3339),
            Self::Parts(date, time) => PrimitiveDateTime::parse(
                text(&[date, b" ", time].concat())?,
                format_description!("[year]-[month]-[day] [hour]:[minute]:[second][optional [.[subsecond]]]"),
            )
            .map(PrimitiveDateTime::assume_utc),
            Self::Number(number) => {
                // The unit is the one that puts it before the year 5000.
                let readings = [number * 1e3, number, number / 1e3, number / 1e6];
                return readings
                    .into_iter()
                    .find(|millis| (0.0..1e14).contains(millis))
                    .map(|millis| millis as i64);
            }
        };
        moment.ok().map(|moment| moment.unix_timestamp() * 1000 + i64::from(moment.millisecond()))
    }
}

/// Reads times. Most lines of a combined log share their minute with the line before.
#[derive(Debug, Default)]
pub struct Clock {
    /// As written, with `00` for the seconds.
    minute: [u8; COMBINED_BYTES],
    millis: Option<i64>,
}

impl Clock {
    /// In milliseconds since 1970.
    pub fn read(&mut self, time: Time) -> Option<i64> {
        let Time::Text(text @ [_, _, b'/', ..]) = time else { return time.millis() };
        let mut minute: [u8; COMBINED_BYTES] = text.try_into().ok()?;
        let [tens @ b'0'..=b'5', ones @ b'0'..=b'9'] = [minute[18], minute[19]] else { return None };
        minute[18..20].fill(b'0');
        if minute != self.minute {
            *self = Self { minute, millis: Time::Text(&minute).millis() };
        }
        Some(self.millis? + i64::from((tens - b'0') * 10 + (ones - b'0')) * 1000)
    }
}
