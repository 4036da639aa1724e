//! Enums that are saved as strings.

use core::fmt;

use serde_1::Deserializer;
use serde_1::de::{Error, Unexpected, Visitor};

/// Implements serde's traits for an enum, given the functions to its string and back.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_serde {
    ($type:ident, $key:ident, $find:ident) => {
        impl $crate::__private::serde::Serialize for $type {
            fn serialize<S>(&self, serializer: S) -> ::core::result::Result<S::Ok, S::Error>
            where
                S: $crate::__private::serde::Serializer,
            {
                $crate::__private::serde::Serializer::serialize_str(serializer, $key(*self))
            }
        }

        impl<'de> $crate::__private::serde::Deserialize<'de> for $type {
            fn deserialize<D>(deserializer: D) -> ::core::result::Result<Self, D::Error>
            where
                D: $crate::__private::serde::Deserializer<'de>,
            {
                $crate::__private::load_by_name(deserializer, ::core::stringify!($type), $find)
            }
        }
    };
}

/// Reads a string, and finds the value that it stands for.
///
/// # Errors
///
/// If there is no string, or no such value.
pub fn load_by_name<'de, T, D: Deserializer<'de>>(
    deserializer: D,
    type_name: &'static str,
    find: fn(&str) -> Option<T>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(ByName { type_name, find })
}

struct ByName<T> {
    type_name: &'static str,
    find: fn(&str) -> Option<T>,
}

impl<T> Visitor<'_> for ByName<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the name of a value of `{}`", self.type_name)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<T, E> {
        (self.find)(name)
            .ok_or_else(|| E::custom(format_args!("no `{}` is named `{name}`", self.type_name)))
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        match str::from_utf8(bytes) {
            Ok(name) => self.visit_str(name),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}
