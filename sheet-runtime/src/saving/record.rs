//! Structs that are saved field by field.

use core::fmt;

use serde_1::Deserializer;
use serde_1::de::{DeserializeSeed, Error, Visitor};

/// Implements serde's traits for a struct as their derives would. Its parameter, if it has one, is
/// a clip. A field with a default may be left out of a map, and an unknown field is skipped.
macro_rules! record {
    ($type:ident $(<$clip:ident>)? as $name:literal { $($field:ident $(= $default:expr)?,)* }) => {
        const _: () = {
            use core::fmt;
            use core::marker::PhantomData;

            use serde_1::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
            use serde_1::ser::SerializeStruct;
            use serde_1::{Deserialize, Deserializer, Serialize, Serializer};

            use crate::saving::record::FieldOf;

            const FIELDS: &[&str] = &[$(stringify!($field)),*];

            impl$(<$clip: crate::ClipId + Serialize>)? Serialize for $type$(<$clip>)? {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let mut fields = serializer.serialize_struct($name, FIELDS.len())?;
                    $(fields.serialize_field(stringify!($field), &self.$field)?;)*
                    fields.end()
                }
            }

            impl<'de $(, $clip: crate::ClipId + Deserialize<'de>)?> Deserialize<'de> for $type$(<$clip>)? {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_struct($name, FIELDS, Reader::<Self>(PhantomData))
                }
            }

            struct Reader<T>(PhantomData<T>);

            impl<'de $(, $clip: crate::ClipId + Deserialize<'de>)?> Visitor<'de> for Reader<$type$(<$clip>)?> {
                type Value = $type$(<$clip>)?;

                fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                    formatter.write_str(concat!("struct ", $name))
                }

                fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
                    $(
                        let Some($field) = items.next_element()? else {
                            return Err(Error::missing_field(stringify!($field)));
                        };
                    )*
                    Ok($type { $($field),* })
                }

                fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                    $(let mut $field = None;)*
                    while let Some(key) = map.next_key_seed(FieldOf(FIELDS))? {
                        match key {
                            $(Some(stringify!($field)) => {
                                if $field.replace(map.next_value()?).is_some() {
                                    return Err(Error::duplicate_field(stringify!($field)));
                                }
                            })*
                            _ => _ = map.next_value::<IgnoredAny>()?,
                        }
                    }
                    $(
                        let Some($field) = $field$(.or(Some($default)))? else {
                            return Err(Error::missing_field(stringify!($field)));
                        };
                    )*
                    Ok($type { $($field),* })
                }
            }
        };
    };
}

pub(crate) use record;

/// Reads a key, and gives the field among these that it names, if there is one.
pub(crate) struct FieldOf(pub(crate) &'static [&'static str]);

impl<'de> DeserializeSeed<'de> for FieldOf {
    type Value = Option<&'static str>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl Visitor<'_> for FieldOf {
    type Value = Option<&'static str>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the name of a field")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self::Value, E> {
        self.visit_bytes(name.as_bytes())
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<Self::Value, E> {
        Ok(self.0.iter().copied().find(|field| field.as_bytes() == name))
    }

    fn visit_u64<E: Error>(self, position: u64) -> Result<Self::Value, E> {
        Ok(usize::try_from(position).ok().and_then(|position| self.0.get(position).copied()))
    }
}
