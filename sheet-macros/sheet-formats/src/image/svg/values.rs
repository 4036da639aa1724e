//! The values of an SVG's properties: whether `resvg` can read them, and what they refer to.

use std::str::FromStr;

use sheet_model::limits;
use sheet_model::wording::Quoted;
use svgtypes::{
    Color, FilterValueListParser, Length, NumberListParser, Paint, PathParser, Transform, ViewBox,
};

/// What is wrong with a property, as the end of a sentence about its element, and the way out.
pub fn fault(element: &str, name: &str, value: &str) -> Option<(String, &'static str)> {
    let is_huge = |limit: f64| NumberListParser::from(value).flatten().any(|n| n.abs() > limit);
    let (fault, help) = match name {
        "vector-effect" if value != "none" => {
            ("is not supported", "remove it, or convert the stroke to a path")
        }
        "stdDeviation" | "radius" | "dx" | "dy" | "baseFrequency"
            if is_huge(limits::COORDINATE.into()) =>
        {
            ("is past the limit of 999,999", "use a smaller number")
        }
        _ if !is_readable(element, name, value) => (
            "can't be read",
            "write it as SVG 1.1 does, with no CSS variable, unit of angle or `calc`",
        ),
        _ => return None,
    };
    Some((format!("has a `{name}` that {fault}: {}", Quoted(value)), help))
}

/// One that can't be read would be taken for its default, in silence.
fn is_readable(element: &str, name: &str, value: &str) -> bool {
    if matches!(value, "" | "inherit" | "none" | "auto") {
        return true;
    }
    match name {
        "fill" | "stroke" => Paint::from_str(value).is_ok(),
        "color" | "stop-color" | "flood-color" => {
            value == "currentColor" || Color::from_str(value).is_ok()
        }
        "d" => PathParser::from(value).all(|segment| segment.is_ok()),
        "points" => value
            .split([',', ' ', '\t', '\n'])
            .all(|word| word.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte))),
        "transform" | "gradientTransform" | "patternTransform" => {
            Transform::from_str(value).is_ok()
        }
        "viewBox" => ViewBox::from_str(value).is_ok(),
        "filter" => FilterValueListParser::from(value).all(|filter| filter.is_ok()),
        "clip-path" | "mask" => value.starts_with("url("),
        // A page's layout may size the root, and its `viewBox` then gives the size.
        "width" | "height" if element == "svg" => true,
        "x" | "y" | "x1" | "y1" | "x2" | "y2" | "cx" | "cy" | "r" | "rx" | "ry" | "width"
        | "height" | "stroke-width" | "opacity" | "fill-opacity" | "stroke-opacity"
        | "stop-opacity" | "offset" => Length::from_str(value).is_ok(),
        _ => true,
    }
}

/// The addresses in a property, such as `#shadow`.
pub fn addresses<'a>(element: &str, name: &str, value: &'a str) -> Vec<&'a str> {
    match name {
        // A link leads elsewhere, but draws nothing from there.
        "href" if element != "a" => vec![value],
        "fill" | "stroke" | "filter" | "clip-path" | "mask" | "marker" | "marker-start"
        | "marker-mid" | "marker-end" => {
            let inside =
                |rest: &'a str| Some(rest.split_once(')')?.0.trim_matches([' ', '"', '\'']));
            value.split("url(").skip(1).filter_map(inside).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether viewers draw the same if what a property refers to is missing.
pub fn may_dangle(name: &str, value: &str) -> bool {
    match name {
        // A colour follows, to fall back on.
        "fill" | "stroke" => !value.ends_with(')'),
        "href" | "filter" => false,
        _ => true,
    }
}
