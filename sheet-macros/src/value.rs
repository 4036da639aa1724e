//! How the macro writes each kind of value.

use std::fmt::Display;

use proc_macro2::{Span, TokenTree};
use sheet_model::color::ColorChoice;
use sheet_model::diagnostic::{Caller, Level, Levels};
use sheet_model::options::{NumberSlot, Opt, Row, Slot, WordSlot};
use sheet_model::wording::printable;
use syn::ext::IdentExt;
use syn::parse::{ParseBuffer, ParseStream};
use syn::{
    Error, Ident, Lit, LitInt, LitStr, Result, Token, braced, bracketed, parenthesized, token,
};

/// An error with a line of help, set out as rustc sets out its own.
pub fn error(span: Span, message: impl Display, help: impl Display) -> Error {
    Error::new(span, format!("{}\n  = help: {help}", printable(&message.to_string())))
}

/// What may follow a number and leave its meaning as it is.
const HARMLESS_SUFFIXES: [&str; 15] = [
    "", "px", "fps", "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128",
    "isize",
];

/// The number of each entry that was read, and where it is. Most options have only entry 0.
type Entries = Vec<(usize, Span)>;

/// How a value follows its option's name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `embed`.
    Bare,
    /// `fps = 12`.
    Assigned,
    /// `cell = 16`, or `cell = (16, 24)`.
    AssignedSize,
    /// `allow(overlap, bleed)`.
    List,
}

/// The value of one option, still to be read.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    input: ParseStream<'a>,
    name_span: Span,
    option: Opt,
    form: Form,
}

impl<'a> Value<'a> {
    pub fn new(input: ParseStream<'a>, name_span: Span, option: Opt, slot: &Slot<'_>) -> Self {
        let form = match slot {
            Slot::Switch(_) => Form::Bare,
            Slot::Number(_)
            | Slot::Decimal(_)
            | Slot::Word(_)
            | Slot::Text(_)
            | Slot::Colors(_)
            | Slot::Path(_)
            | Slot::Paths(_)
            | Slot::Settings(_)
            | Slot::Patterns(_) => Form::Assigned,
            Slot::Size(_) => Form::AssignedSize,
            Slot::Renames(_) | Slot::RustPaths(_) | Slot::Lints(..) => Form::List,
        };
        Self { input, name_span, option, form }
    }

    /// A second list adds to the first.
    pub fn may_repeat(self) -> bool {
        self.form == Form::List
    }

    pub fn parse_into(self, slot: Slot<'_>) -> Result<Entries> {
        let is_assigned = matches!(self.form, Form::Assigned | Form::AssignedSize);
        if self.input.peek(Token![=]) != is_assigned {
            return Err(self.misused(self.name_span));
        }
        self.input.parse::<Option<Token![=]>>()?;
        let span = if is_assigned { self.input.span() } else { self.name_span };
        match slot {
            Slot::Switch(switch) => *switch = true,
            Slot::Number(number) => self.number(number)?,
            Slot::Decimal(slot) => *slot = Some(self.decimal()?),
            Slot::Size(size) => *size = self.size()?,
            Slot::Word(word) => self.word(word)?,
            Slot::Text(text) => *text = Some(self.text()?.value()),
            Slot::Colors(colors) => return self.colors(colors),
            Slot::Path(path) => *path = Some(self.text()?.value().into()),
            Slot::Paths(paths) => {
                let mut texts = Vec::new();
                let entries = self.texts(&mut texts)?;
                *paths = Some(texts.into_iter().map(Into::into).collect());
                return Ok(entries);
            }
            Slot::Patterns(patterns) => return self.texts(patterns.get_or_insert_default()),
            Slot::Renames(renames) => return self.renames(renames),
            Slot::Settings(settings) => return self.settings(settings),
            Slot::RustPaths(paths) => return self.rust_paths(paths),
            Slot::Lints(levels, level) => self.lints(levels, level)?,
        }
        Ok(vec![(0, span)])
    }

    fn usage(self) -> String {
        let Row { name, example, .. } = self.option.row();
        match self.form {
            Form::Bare => format!("write it as in `{name}`"),
            Form::Assigned => format!("write it as in `{name} = {example}`"),
            Form::AssignedSize => {
                format!("write it as in `{name} = {example}` or `{name} = (16, 24)`")
            }
            Form::List => format!("write it as in `{name}({example})`"),
        }
    }

    fn misused(self, span: Span) -> Error {
        error(span, format!("`{}` is not written this way", self.option.row().name), self.usage())
    }

    fn text(self) -> Result<LitStr> {
        self.input.parse().map_err(|error| self.misused(error.span()))
    }

    fn identifier(self) -> Result<Ident> {
        self.input.call(Ident::parse_any).map_err(|error| self.misused(error.span()))
    }

    /// The comma after an entry of a list, unless that is the last.
    fn separator(self) -> Result<()> {
        if !self.input.is_empty() {
            self.input.parse::<Token![,]>().map_err(|error| self.misused(error.span()))?;
        }
        Ok(())
    }

    fn parentheses(self) -> Result<ParseBuffer<'a>> {
        if !self.input.peek(token::Paren) {
            return Err(self.misused(self.name_span));
        }
        let inside;
        parenthesized!(inside in self.input);
        Ok(inside)
    }

    fn integer(self) -> Result<LitInt> {
        let span = self.input.span();
        let Ok(Lit::Int(number)) = self.input.parse() else {
            let message = format!("`{}` takes a whole number, written out", self.option.row().name);
            return Err(error(span, message, self.usage()));
        };
        Ok(number)
    }

    fn decimal(self) -> Result<f64> {
        let span = self.input.span();
        let number = match self.input.parse() {
            Ok(Lit::Int(number)) if HARMLESS_SUFFIXES.contains(&number.suffix()) => {
                number.base10_parse().ok()
            }
            Ok(Lit::Float(number)) if matches!(number.suffix(), "" | "f32" | "f64") => {
                number.base10_parse().ok()
            }
            _ => None,
        };
        number.ok_or_else(|| {
            let message = format!("`{}` takes a number, written out", self.option.row().name);
            error(span, message, self.usage())
        })
    }

    fn number(self, slot: &mut dyn NumberSlot) -> Result<()> {
        self.store(&self.integer()?, slot)
    }

    /// Rust takes any letters after digits as a suffix, so `4k` would otherwise be read as 4.
    fn store(self, number: &LitInt, slot: &mut dyn NumberSlot) -> Result<()> {
        let suffix = number.suffix();
        if !HARMLESS_SUFFIXES.contains(&suffix) {
            let message = format!("`{}` takes a number with no `{suffix}`", self.option.row().name);
            return Err(error(number.span(), message, self.usage()));
        }
        slot.set(number.base10_digits()).map_err(|_| self.out_of_range(number))
    }

    fn out_of_range(self, number: &LitInt) -> Error {
        let message = format!("{number} is out of range for `{}`", self.option.row().name);
        error(number.span(), message, self.usage())
    }

    /// `16`, or `16x24` as the command writes it, which to Rust is 16 with the suffix `x24`.
    fn size_in_one_token(self) -> Result<Option<(u32, u32)>> {
        let number = self.integer()?;
        let height = number.suffix().strip_prefix(['x', 'X']);
        if let Some(Ok(height)) = height.map(str::parse) {
            let width = number.base10_parse().map_err(|_| self.out_of_range(&number))?;
            return Ok(Some((width, height)));
        }
        let mut side: Option<u32> = None;
        self.store(&number, &mut side)?;
        Ok(side.zip(side))
    }

    fn size(self) -> Result<Option<(u32, u32)>> {
        if !self.input.peek(token::Paren) {
            return self.size_in_one_token();
        }
        let inside;
        let span = parenthesized!(inside in self.input).span.join();
        let pair = Value { input: &inside, ..self };
        let mut width: Option<u32> = None;
        let mut height: Option<u32> = None;
        pair.number(&mut width)?;
        inside.parse::<Token![,]>().map_err(|_| self.misused(span))?;
        pair.number(&mut height)?;
        inside.parse::<Option<Token![,]>>()?;
        if inside.is_empty() { Ok(width.zip(height)) } else { Err(self.misused(span)) }
    }

    /// A bare word, or the same in quotes.
    fn word(self, slot: &mut dyn WordSlot) -> Result<()> {
        let span = self.input.span();
        if let Ok(token) = self.input.fork().parse::<TokenTree>()
            && let Some(help) =
                self.option.help_if_meant_for_colors(&token.to_string(), Caller::Macro)
        {
            return Err(error(span, "`palette` takes a pixel format", help));
        }
        let word = match self.identifier() {
            Ok(word) => word.to_string(),
            Err(_) => self.text()?.value(),
        };
        slot.set(&word)
            .map_err(|help| error(span, format!("unknown {} `{word}`", slot.kind()), help))
    }

    /// One string, or several in brackets.
    fn texts(self, texts: &mut Vec<String>) -> Result<Entries> {
        let mut literals = Vec::new();
        if self.input.peek(token::Bracket) {
            let inside;
            bracketed!(inside in self.input);
            let list = Value { input: &inside, ..self };
            while !inside.is_empty() {
                literals.push(list.text()?);
                list.separator()?;
            }
        } else {
            literals.push(self.text()?);
        }
        let mut entries = Vec::new();
        for literal in literals {
            entries.push((texts.len(), literal.span()));
            texts.push(literal.value());
        }
        Ok(entries)
    }

    /// A number, strings in brackets, or a path.
    fn colors(self, colors: &mut Option<ColorChoice>) -> Result<Entries> {
        let mut entries = vec![(0, self.input.span())];
        if self.input.peek(token::Bracket) {
            let mut list = Vec::new();
            let listed = self.texts(&mut list)?;
            if !listed.is_empty() {
                entries = listed;
            }
            *colors = Some(ColorChoice::List(list));
        } else if self.input.peek(LitStr) {
            *colors = Some(ColorChoice::File(self.text()?.value().into()));
        } else {
            let mut count: Option<u32> = None;
            self.number(&mut count)?;
            *colors = count.map(ColorChoice::AtMost);
        }
        Ok(entries)
    }

    fn renames(self, renames: &mut Vec<(String, String)>) -> Result<Entries> {
        let inside = self.parentheses()?;
        let list = Value { input: &inside, ..self };
        let mut entries = Vec::new();
        while !inside.is_empty() {
            let name = list.text()?;
            inside.parse::<Token![=]>().map_err(|error| self.misused(error.span()))?;
            entries.push((renames.len(), name.span()));
            renames.push((name.value(), list.identifier()?.to_string()));
            list.separator()?;
        }
        Ok(entries)
    }

    /// `{ wght = 600, slnt = -7.5 }`. A name may be in quotes.
    fn settings(self, settings: &mut Vec<(String, f32)>) -> Result<Entries> {
        if !self.input.peek(token::Brace) {
            return Err(self.misused(self.input.span()));
        }
        let inside;
        braced!(inside in self.input);
        let list = Value { input: &inside, ..self };
        let mut entries = Vec::new();
        while !inside.is_empty() {
            entries.push((settings.len(), inside.span()));
            let is_quoted = inside.peek(LitStr);
            let name =
                if is_quoted { list.text()?.value() } else { list.identifier()?.to_string() };
            inside.parse::<Token![=]>().map_err(|error| self.misused(error.span()))?;
            let span = inside.span();
            let number = match inside.parse() {
                Ok(Lit::Int(number)) if number.suffix().is_empty() => number.base10_parse()?,
                Ok(Lit::Float(number)) if number.suffix().is_empty() => number.base10_parse()?,
                _ => return Err(self.misused(span)),
            };
            settings.push((name, number));
            list.separator()?;
        }
        Ok(entries)
    }

    /// Takes each entry as text, so that one check serves the macro, a build script and the command.
    fn rust_paths(self, paths: &mut Vec<String>) -> Result<Entries> {
        let inside = self.parentheses()?;
        let list = Value { input: &inside, ..self };
        let mut entries = Vec::new();
        while !inside.is_empty() {
            entries.push((paths.len(), inside.span()));
            let mut path = String::new();
            while !inside.is_empty() && !inside.peek(Token![,]) {
                let token: TokenTree = inside.parse()?;
                // Two words in a row must not become one.
                if matches!(token, TokenTree::Ident(_)) && !path.is_empty() && !path.ends_with(':')
                {
                    path.push(' ');
                }
                path += &token.to_string();
            }
            paths.push(path);
            list.separator()?;
        }
        Ok(entries)
    }

    fn lints(self, levels: &mut Levels, level: Level) -> Result<()> {
        let inside = self.parentheses()?;
        let list = Value { input: &inside, ..self };
        while !inside.is_empty() {
            let lint = list.identifier()?;
            levels
                .set_by_name(&lint.to_string(), level)
                .map_err(|help| error(lint.span(), format!("unknown lint `{lint}`"), help))?;
            list.separator()?;
        }
        Ok(())
    }
}
