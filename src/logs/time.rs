//! A request's time, which is read only if it is needed.

use time::format_description::well_known::Rfc3339;
use time::macros::format_description;
use time::{OffsetDateTime, PrimitiveDateTime};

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
    pub fn millis(self) -> Option<i64> {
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
