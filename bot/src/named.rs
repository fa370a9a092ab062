//! Stores the rules crate's types by their names, for `#[serde(with = "named")]`.

use pawnpost_core::bidding::Seat;
use pawnpost_core::{Color, Numbering, Variant};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub trait Named: Sized {
    fn to_name(&self) -> Option<&'static str>;
    fn from_name(name: Option<&str>) -> Option<Self>;
}

impl Named for Variant {
    fn to_name(&self) -> Option<&'static str> {
        Some(self.name())
    }
    fn from_name(name: Option<&str>) -> Option<Self> {
        name?.parse().ok()
    }
}

impl Named for Numbering {
    fn to_name(&self) -> Option<&'static str> {
        Some(self.name())
    }
    fn from_name(name: Option<&str>) -> Option<Self> {
        name?.parse().ok()
    }
}

impl Named for Color {
    fn to_name(&self) -> Option<&'static str> {
        Some(self.name())
    }
    fn from_name(name: Option<&str>) -> Option<Self> {
        [Self::White, Self::Black].into_iter().find(|colour| colour.to_name() == name)
    }
}

impl Named for Seat {
    fn to_name(&self) -> Option<&'static str> {
        Some(if *self == Self::Challenger { "challenger" } else { "invited" })
    }
    fn from_name(name: Option<&str>) -> Option<Self> {
        [Self::Challenger, Self::Invited].into_iter().find(|seat| seat.to_name() == name)
    }
}

impl<T: Named> Named for Option<T> {
    fn to_name(&self) -> Option<&'static str> {
        self.as_ref()?.to_name()
    }
    fn from_name(name: Option<&str>) -> Option<Self> {
        if name.is_none() { Some(None) } else { T::from_name(name).map(Some) }
    }
}

pub fn serialize<T: Named, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_name().serialize(serializer)
}

pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let name = Option::<String>::deserialize(deserializer)?;
    T::from_name(name.as_deref()).ok_or_else(|| D::Error::custom(format!("unknown name {name:?}")))
}
