//! A player's time zone, by the name that is kept for it.

use jiff::tz::{Offset, TimeZone};

/// Takes a name from the time zone database, or an offset such as `UTC+2` or `UTC-3:30`.
pub fn find_zone(name: &str) -> Option<TimeZone> {
    let Some(offset) = name.strip_prefix("UTC").filter(|rest| rest.starts_with(['+', '-'])) else {
        return TimeZone::get(name).ok();
    };
    let (hours, minutes) = offset[1..].split_once(':').unwrap_or((&offset[1..], "0"));
    let (hours, minutes) =
        (hours.parse::<u8>().ok().filter(|h| *h <= 14)?, minutes.parse::<u8>().ok().filter(|m| *m < 60)?);
    let seconds = (i32::from(hours) * 60 + i32::from(minutes)) * if offset.starts_with('-') { -60 } else { 60 };
    Offset::from_seconds(seconds).ok().map(TimeZone::fixed)
}
