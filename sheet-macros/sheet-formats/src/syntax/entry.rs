//! Typed fields of a node. Each error is reported as it is met, and reading goes on.

use std::borrow::Cow;
use std::fmt::{self, Display};

use sheet_model::atlas::Number;
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::limits;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, nearest, thousands};

use super::slot::Kind;
use super::tree::{Children, Node};

/// What a message says that a field belongs to.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// Words to use as they are, such as "the tileset".
    Plain(&'a str),
    /// A kind of thing and its name, which give "sprite `gem`".
    Named(&'static str, &'a str),
}

impl Display for Subject<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(words) => formatter.write_str(words),
            Self::Named(kind, "") => write!(formatter, "a {kind}"),
            Self::Named(kind, name) => write!(formatter, "{kind} {}", Quoted(name)),
        }
    }
}

/// Reads a finite number, such as `32`, `32.0`, `-0` or `1e3`.
pub fn parse_number(text: &str) -> Option<f64> {
    // Most numbers are plain digits, which are much quicker to read as such.
    if let Ok(integer) = text.parse::<u32>() {
        return Some(integer.into());
    }
    // Spreadsheets may write Unicode's minus sign.
    let value: f64 = text.trim().replace('\u{2212}', "-").parse().ok()?;
    value.is_finite().then_some(value)
}

/// Passes a number that is within the limit, and that is not negative unless it `may_be_negative`.
pub fn check_number(
    number: Number,
    may_be_negative: bool,
    field: &str,
    subject: Subject<'_>,
    report: &Report,
) -> Option<Number> {
    let (problem, help) = if number.value < 0.0 && !may_be_negative {
        ("is negative", "positions and sizes count up from 0, at the image's top left")
    } else if number.value.abs() > limits::COORDINATE.into() {
        ("is past the limit of 999,999", "check the number: it counts pixels")
    } else {
        return Some(number);
    };
    report.error(
        Diagnostic::new(format!("`{field}` of {subject} {problem}")).at(number.span).help(help),
    );
    None
}

/// An element or an object.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub node: Node<'a>,
    pub subject: Subject<'a>,
    pub report: &'a Report,
}

impl<'a> Entry<'a> {
    pub fn new(node: Node<'a>, subject: Subject<'a>, report: &'a Report) -> Self {
        Self { node, subject, report }
    }

    /// Another node that belongs to the same subject.
    pub fn enter(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn named<'b>(self, kind: &'static str, name: &'b str) -> Entry<'b>
    where
        'a: 'b,
    {
        Entry { subject: Subject::Named(kind, name), ..self }
    }

    /// Finds a field. A `null` is as good as none.
    pub fn find(self, key: &str) -> Option<Node<'a>> {
        let mut children = self.node.children();
        let first = children.find_key(key)?;
        while let Some(other) = children.find_key(key) {
            if other.raw() != first.raw() {
                let diagnostic =
                    Diagnostic::new(format!("{} has two different `{key}`", self.subject));
                self.report.error(
                    diagnostic
                        .at(other.key_span())
                        .related("the first is at", first.key_span())
                        .help("remove one"),
                );
                break;
            }
        }
        (first.kind() != Kind::Null).then_some(first)
    }

    /// Finds a field that must be there, under the first of its spellings or another.
    pub fn require(self, keys: &[&str]) -> Option<Node<'a>> {
        for key in keys {
            if let Some(node) = self.find(key) {
                return Some(node);
            }
        }
        self.report.error(self.missing(keys[0]));
        None
    }

    fn missing(self, key: &str) -> Diagnostic {
        // Any short key is near any other, so those are never taken for misspellings.
        let mut present = Vec::new();
        for child in self.node.children().take(32) {
            if child.key().len() > 1 {
                present.push(child.key().into_owned());
            }
        }
        let help = match nearest(key, present.iter().map(String::as_str)) {
            Some(near) if key.len() > 2 && near != key => {
                format!("if {} is meant, spell it `{key}`", Quoted(near))
            }
            _ => format!("add `{key}`, or save the file again from its editor"),
        };
        Diagnostic::new(format!("{} has no `{key}`", self.subject)).at(self.node.span()).help(help)
    }

    /// Reports that a field is not `wanted`.
    pub fn refuse<T>(self, node: Node<'_>, wanted: &str, help: &str) -> Option<T> {
        let key = node.key();
        let field = if key.is_empty() { "an entry".to_owned() } else { Quoted(&key).to_string() };
        self.report.error(
            Diagnostic::new(format!("{field} of {} is not {wanted}", self.subject))
                .at(node.span())
                .help(help),
        );
        None
    }

    pub fn as_text(self, node: Node<'a>) -> Option<Cow<'a, str>> {
        match node.kind() {
            Kind::Scalar | Kind::Element => {
                let text = node.text();
                // Reading goes on with it, so that nothing else is reported as missing.
                _ = self.report.check_text(&text, node.span());
                Some(text)
            }
            _ => self.refuse(node, "text", "write it in quotes"),
        }
    }

    pub fn text(self, key: &str) -> Option<(Cow<'a, str>, Span)> {
        let node = self.find(key)?;
        Some((self.as_text(node)?, node.span()))
    }

    /// A name that must be there. If it is not, it is empty.
    pub fn name(self, keys: &[&str]) -> (Cow<'a, str>, Span) {
        let name = self.require(keys).and_then(|node| Some((self.as_text(node)?, node.span())));
        name.unwrap_or((Cow::Borrowed(""), self.node.span()))
    }

    fn as_any_number(self, node: Node<'a>) -> Option<Number> {
        match parse_number(node.raw()).or_else(|| parse_number(&node.text())) {
            Some(value) => Some(Number { value, span: node.span() }),
            None => self.refuse(
                node,
                "a number",
                "write digits, with a point and not a comma before any fraction",
            ),
        }
    }

    fn as_number(self, node: Node<'a>, key: &str, may_be_negative: bool) -> Option<Number> {
        check_number(self.as_any_number(node)?, may_be_negative, key, self.subject, self.report)
    }

    /// A position or a size that must be there.
    pub fn coordinate(self, keys: &[&str]) -> Option<Number> {
        self.as_number(self.require(keys)?, keys[0], false)
    }

    /// A size that may be missing.
    pub fn length(self, key: &str) -> Option<Number> {
        self.as_number(self.find(key)?, key, false)
    }

    /// A number of either sign that may be missing.
    pub fn signed(self, key: &str) -> Option<f64> {
        Some(self.as_number(self.find(key)?, key, true)?.value)
    }

    /// Two numbers of either sign, of which a missing one is 0 unless both are.
    pub fn point(self, x: &str, y: &str) -> Option<(f64, f64)> {
        let across = self.signed(x);
        let down = self.signed(y);
        if across.is_none() && down.is_none() {
            return None;
        }
        // JavaScript writes a `null` for what is not a number.
        for key in [x, y] {
            if let Some(node) = self.node.get(key)
                && node.kind() == Kind::Null
            {
                return self.refuse(
                    node,
                    "a number",
                    "write one, or save the file again from its editor",
                );
            }
        }
        Some((across.unwrap_or(0.0), down.unwrap_or(0.0)))
    }

    /// A width and a height, if both are there and neither is 0.
    pub fn size(self, w: &str, h: &str) -> Option<((f64, f64), Span)> {
        // Both are read before either is missed, so that each gets its error.
        let (w, h) = self.length(w).zip(self.length(h))?;
        (w.value > 0.0 && h.value > 0.0).then_some(((w.value, h.value), w.span))
    }

    /// `x`, `y` and a size, all of which must be there.
    pub fn rect(self, w: &[&str], h: &[&str]) -> Option<[Number; 4]> {
        let x = self.coordinate(&["x"]);
        let y = self.coordinate(&["y"]);
        let w = self.coordinate(w);
        let h = self.coordinate(h);
        Some([x?, y?, w?, h?])
    }

    /// Reads a number from 0 to `most` with no fraction: a count, an id or a duration.
    pub fn as_integer(self, node: Node<'a>, most: u32) -> Option<u32> {
        let value = self.as_any_number(node)?.value;
        if value.fract() == 0.0 && (0.0..=most.into()).contains(&value) {
            return Some(value as u32);
        }
        self.refuse(
            node,
            &format!("a whole number from 0 to {}", thousands(most)),
            "check the number",
        )
    }

    pub fn integer(self, key: &str, most: u32) -> Option<u32> {
        self.as_integer(self.find(key)?, most)
    }

    pub fn required_integer(self, key: &str, most: u32) -> Option<u32> {
        self.as_integer(self.require(&[key])?, most)
    }

    pub fn flag(self, key: &str) -> Option<bool> {
        let node = self.find(key)?;
        match node.text().trim().to_ascii_lowercase().as_str() {
            "true" | "1" | "1.0" | "y" | "yes" => Some(true),
            "false" | "0" | "0.0" | "n" | "no" | "" => Some(false),
            _ => self.refuse(node, "true or false", "write `true` or `false`"),
        }
    }

    pub fn is_set(self, key: &str) -> bool {
        self.flag(key) == Some(true)
    }

    pub fn as_object(self, node: Node<'a>) -> Option<Self> {
        if node.kind() == Kind::Object {
            Some(self.enter(node))
        } else {
            self.refuse(node, "an object", "save the file again from its editor")
        }
    }

    pub fn object(self, key: &str) -> Option<Self> {
        self.as_object(self.find(key)?)
    }

    pub fn as_list(self, node: Node<'a>) -> Option<Node<'a>> {
        if node.is_container() {
            Some(node)
        } else {
            self.refuse(node, "a list", "save the file again from its editor")
        }
    }

    /// The items of an array or the members of an object, of which a missing one has none.
    pub fn items(self, key: &str) -> Children<'a> {
        match self.find(key).and_then(|node| self.as_list(node)) {
            Some(list) => list.children(),
            None => Children::none(self.node),
        }
    }
}
