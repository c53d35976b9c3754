//! Reads JSON that may differ from what we expect. A value of the wrong type counts as absent,
//! so that a side field, such as a cost, can never cost a verdict.
//!
//! These read only JSON that is parsed already: a parser cannot go on after an error.

use derive_more::{Deref, IntoIterator};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        DeserializeOwned, Visitor,
        value::{MapAccessDeserializer, MapDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Value, json};

/// Declares types in which every field is read with `or_default`.
macro_rules! types {
    ($($item:item)*) => {$(
        #[serde_with::apply(_ => #[serde(default, deserialize_with = "crate::model::tolerant::or_default")])]
        #[derive(Default, serde::Deserialize)]
        $item
    )*};
}
pub(crate) use types;

pub fn decode<'a, T: Deserialize<'a> + Default>(json: &'a Value) -> T {
    T::deserialize(StructsFromObjects(json)).unwrap_or_default()
}

/// Reads `json` as the variant of `T` that has this name. `#[serde(tag)]` would do the same, but
/// it copies the whole object first, which is slow on a long event stream.
pub fn decode_variant<'a, T: Deserialize<'a> + Default>(name: &'a str, json: &'a Value) -> T {
    let tagged = MapDeserializer::<_, serde_json::Error>::new(std::iter::once((name, json)));
    T::deserialize(MapAccessDeserializer::new(tagged)).unwrap_or_default()
}

/// For `#[serde(default, deserialize_with = "or_default")]`.
pub fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(StructsFromObjects(deserializer)).unwrap_or_default())
}

/// For a type that is strict elsewhere: keeps each key that it can read, and defaults the rest.
pub fn key_by_key<T: DeserializeOwned + Serialize + Default>(json: &Value) -> T {
    let defaults = json!(T::default());
    let mut kept = defaults.clone();
    for (key, default) in defaults.as_object().into_iter().flatten() {
        kept[key] = json.get(key).unwrap_or(default).clone();
        if T::deserialize(&kept).is_err() {
            kept[key] = default.clone();
        }
    }
    decode(&kept)
}

/// An array in which an unreadable item is the default value, and keeps its place.
#[derive(Default, Deref, IntoIterator)]
pub struct List<T>(Vec<T>);

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent, bound = "T: Deserialize<'de> + Default")]
        struct Item<T>(#[serde(deserialize_with = "or_default")] T);

        let items = Vec::<Item<T>>::deserialize(deserializer)?;
        Ok(Self(items.into_iter().map(|item| item.0).collect()))
    }
}

/// serde would also fill a struct from an array, by position, which is a guess.
struct StructsFromObjects<D>(D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for StructsFromObjects<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_option(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_enum(name, variants, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_newtype_struct(name, visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map identifier ignored_any
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[serde_with::apply(_ => #[serde(default, deserialize_with = "or_default")])]
    #[derive(Default, Deserialize)]
    struct Row {
        name: Option<String>,
        size: Option<u64>,
        rows: List<Row>,
    }

    #[test]
    fn a_value_of_the_wrong_type_costs_only_itself() {
        let row: Row = decode(&json!({
            "size": {"amount": 1},
            "new": 1,
            "rows": [7, ["by position"], {"name": "last", "size": -1}],
            "name": "outer",
        }));
        assert_eq!((row.name.as_deref(), row.size), (Some("outer"), None));
        let names: Vec<_> = row.rows.iter().map(|row| row.name.as_deref()).collect();
        assert_eq!(names, [None, None, Some("last")]);
    }
}
