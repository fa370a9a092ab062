//! Time zones as people name them: by offset, by abbreviation or by city.

use crate::model::find_zone;

/// Someone who writes the summer abbreviation wants their winter time in winter, so each stands for a region.
const ABBREVIATIONS: [(&str, &str); 16] = [
    ("cest mez mesz", "Europe/Paris"),
    ("bst uk", "Europe/London"),
    ("west", "Europe/Lisbon"),
    ("eest", "Europe/Athens"),
    ("msk", "Europe/Moscow"),
    ("edt et eastern", "America/New_York"),
    ("cdt ct central", "America/Chicago"),
    ("mdt mt mountain", "America/Denver"),
    ("pst pdt pt pacific", "America/Los_Angeles"),
    ("brt", "America/Sao_Paulo"),
    ("jst", "Asia/Tokyo"),
    ("kst", "Asia/Seoul"),
    ("sgt", "Asia/Singapore"),
    ("aest aedt", "Australia/Sydney"),
    ("nzst nzdt", "Pacific/Auckland"),
    ("sast", "Africa/Johannesburg"),
];

/// The database's own spelling of a name in it.
pub(super) fn official(name: &str) -> Option<String> {
    jiff::tz::TimeZone::get(name).ok().and_then(|zone| zone.iana_name().map(str::to_owned))
}

/// The name to keep for the zone that these lower-case words mean.
pub(super) fn informal(words: &[&str]) -> Option<String> {
    let words = words.strip_suffix(&["time"]).unwrap_or(words);
    let (joined, city) = (words.concat(), format!("/{}", words.join("_")));
    let abbreviated = ABBREVIATIONS.iter().find(|(names, _)| names.split(' ').any(|name| name == joined));
    let of_city = || {
        let names = jiff::tz::db().available().map(|name| name.to_string());
        names.filter(|name| name.to_lowercase().ends_with(&city) && !name.starts_with("Etc/")).min_by_key(String::len)
    };
    offset(&joined).or_else(|| abbreviated.map(|(_, zone)| (*zone).to_owned())).or_else(of_city)
}

/// Reads `utc+2`, `gmt-3:30` or `+0200`.
fn offset(text: &str) -> Option<String> {
    let signed = text.trim_start_matches("utc").trim_start_matches("gmt");
    let digits = signed.strip_prefix(['+', '-']).filter(|digits| digits.is_ascii())?;
    let (hours, minutes) =
        digits.split_once(':').unwrap_or_else(|| digits.split_at(if digits.len() == 4 { 2 } else { digits.len() }));
    let hours: u8 = hours.parse().ok()?;
    let minutes = if minutes.trim_matches('0').is_empty() { String::new() } else { format!(":{minutes}") };
    Some(format!("UTC{}{hours}{minutes}", &signed[..1])).filter(|name| find_zone(name).is_some())
}
