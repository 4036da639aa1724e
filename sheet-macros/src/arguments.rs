//! The macro's arguments to the pipeline's options.

use std::str::FromStr;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use sheet_build::__private::{Blame, Input, Keyword, Level, Options, printable, suggest};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::{
    Attribute, Error, Ident, Lit, LitStr, Result, Token, Visibility, bracketed, parenthesized,
    token,
};

/// Each option, and how it is written.
const OPTIONS: [(&str, &str); 18] = [
    ("format", "format = starling_xml"),
    ("image", "image = \"assets/atlas.png\""),
    ("cell", "cell = 16` or `cell = (16, 24)"),
    ("margin", "margin = 1"),
    ("spacing", "spacing = 1"),
    ("fps", "fps = 12"),
    ("only", "only = [\"hero_*\"]"),
    ("rename", "rename(\"#0000\" = Hash)"),
    ("embed", "embed"),
    ("pixels", "pixels = rgb565"),
    ("encoding", "encoding = smallest"),
    ("alpha", "alpha = mask"),
    ("palette", "palette = rgb565"),
    ("threshold", "threshold = 128"),
    ("max_bytes", "max_bytes = 4096"),
    ("allow", "allow(trim_overflow)"),
    ("warn", "warn(overlap)"),
    ("deny", "deny(size_mismatch)"),
];

/// As much of a call as could be parsed.
#[derive(Default)]
pub struct Arguments {
    /// The attributes and the visibility, and the name, where the module is declared.
    pub module: Option<(TokenStream, Ident)>,
    pub options: Options,
    /// Where each part was written.
    spans: Vec<(Blame, Span)>,
}

/// An error with a line of help, set out as rustc sets out its own.
fn error(span: Span, message: impl std::fmt::Display, help: impl std::fmt::Display) -> Error {
    Error::new(span, format!("{}\n  = help: {help}", printable(&message.to_string())))
}

impl Arguments {
    /// The place to underline: the part itself, or else the first path.
    pub fn span(&self, blame: Blame) -> Span {
        let find =
            |blame| self.spans.iter().find(|(part, _)| *part == blame).map(|(_, span)| *span);
        find(blame).or(find(Blame::Input(0))).unwrap_or_else(Span::call_site)
    }

    pub fn parse(&mut self, input: ParseStream<'_>) -> Result<()> {
        if input.peek(Token![#])
            || input.peek(Token![pub])
            || input.peek(Token![mod])
            || input.fork().parse::<Visibility>().is_ok_and(|_| input.peek2(Token![mod]))
        {
            let mut head: TokenStream =
                input.call(Attribute::parse_outer)?.iter().map(ToTokens::to_token_stream).collect();
            input.parse::<Visibility>()?.to_tokens(&mut head);
            input.parse::<Token![mod]>()?;
            self.module = Some((head, input.parse()?));
            input.parse::<Token![,]>()?;
        }
        self.parse_inputs(input)?;

        // After a bad option the rest are still read, so that one run reports them all.
        let (mut errors, mut seen) = (Vec::new(), Vec::new());
        while !input.is_empty() {
            let result = match input.parse::<Option<Token![,]>>()? {
                None => Err(error(input.span(), "expected `,`", "put a comma between options")),
                Some(_) if input.is_empty() => Ok(()),
                Some(_) => self.parse_option(input, &mut seen),
            };
            if let Err(error) = result {
                errors.push(error);
                while !input.is_empty() && !input.peek(Token![,]) {
                    input.parse::<proc_macro2::TokenTree>()?;
                }
            }
        }
        let all = errors.into_iter().reduce(|mut all, error| {
            all.combine(error);
            all
        });
        all.map_or(Ok(()), Err)
    }

    fn parse_inputs(&mut self, input: ParseStream<'_>) -> Result<()> {
        if !input.peek(token::Bracket) {
            return self.parse_path(input, None);
        }
        let list;
        let brackets = bracketed!(list in input).span.join();
        self.spans.extend(list.is_empty().then_some((Blame::Input(0), brackets)));
        while !list.is_empty() {
            let usage = |_| {
                error(
                    list.span(),
                    "expected the name of a group",
                    "write `[alive = \"alive.xml\", dead = \"dead.xml\"]`",
                )
            };
            let group = list.call(Ident::parse_any).map_err(usage)?;
            list.parse::<Token![=]>()?;
            self.parse_path(&list, Some(group.unraw().to_string()))?;
            if !list.is_empty() {
                list.parse::<Token![,]>()?;
            }
        }
        match self.module {
            Some(_) => Ok(()),
            None => Err(error(
                brackets,
                "several sources have no one name to give the module",
                "name it first, as in `pub mod items, [...]`",
            )),
        }
    }

    fn parse_path(&mut self, input: ParseStream<'_>, group: Option<String>) -> Result<()> {
        let help = "write a string literal, as in `include_sheet!(\"assets/atlas.xml\")`; it may start with `$OUT_DIR/`";
        let span = input.span();
        let path: LitStr =
            input.parse().map_err(|_| error(span, "expected the path of an atlas", help))?;
        self.spans.push((Blame::Input(self.options.inputs.len()), path.span()));
        self.options.inputs.push(Input { group, path: path.value().into() });
        Ok(())
    }

    fn parse_option(&mut self, input: ParseStream<'_>, seen: &mut Vec<&'static str>) -> Result<()> {
        let span = input.span();
        let word = input
            .call(Ident::parse_any)
            .map_err(|_| error(span, "expected an option", "write one such as `fps = 12`"))?;
        let Some(&(name, usage)) = OPTIONS.iter().find(|(name, _)| word == name) else {
            let help = suggest(&word.to_string(), OPTIONS.iter().map(|(name, _)| *name));
            return Err(error(span, format!("unknown option `{word}`"), help));
        };
        let takes_list = usage.starts_with(&format!("{name}("));
        if seen.contains(&name) && !takes_list {
            return Err(error(span, format!("`{name}` is given twice"), "remove one"));
        }
        seen.push(name);
        let value = Value { input, name, usage };
        if takes_list {
            return self.parse_list(value, span);
        } else if name == "embed" {
            self.options.embed = true;
            return if input.peek(Token![=]) { Err(value.misused(span)) } else { Ok(()) };
        }
        input.parse::<Token![=]>().map_err(|_| value.misused(span))?;
        if name == "only" {
            return self.parse_only(value);
        }
        self.spans.push((Blame::Option(name, 0), input.span()));
        let options = &mut self.options;
        match name {
            "format" => options.format = Some(value.keyword()?),
            "image" => options.image = Some(value.text()?.value().into()),
            "cell" => options.cell = Some(value.size()?),
            "margin" => options.margin = Some(value.number()?),
            "spacing" => options.spacing = Some(value.number()?),
            "fps" => options.fps = Some(value.number()?),
            "pixels" => options.pixels = Some(value.keyword()?),
            "encoding" => options.encoding = Some(value.keyword()?),
            "alpha" => options.alpha = Some(value.keyword()?),
            "palette" => options.palette = Some(value.keyword()?),
            "threshold" => options.threshold = Some(value.number()?),
            _ => options.max_bytes = Some(value.number()?),
        }
        Ok(())
    }

    fn parse_only(&mut self, value: Value<'_>) -> Result<()> {
        let patterns = if value.input.peek(token::Bracket) {
            let list;
            bracketed!(list in value.input);
            Punctuated::<LitStr, Token![,]>::parse_terminated(&list)
                .map_err(|error| value.misused(error.span()))?
                .into_iter()
                .collect()
        } else {
            vec![value.text()?]
        };
        self.spans.extend(
            patterns
                .iter()
                .enumerate()
                .map(|(index, pattern)| (Blame::Option("only", index), pattern.span())),
        );
        self.options.only = Some(patterns.iter().map(LitStr::value).collect());
        Ok(())
    }

    fn parse_list(&mut self, value: Value<'_>, span: Span) -> Result<()> {
        if !value.input.peek(token::Paren) {
            return Err(value.misused(span));
        }
        let list;
        parenthesized!(list in value.input);
        while !list.is_empty() {
            let misused = |error: Error| value.misused(error.span());
            if value.name == "rename" {
                let name = Value { input: &list, ..value }.text()?;
                let variant = list
                    .parse::<Token![=]>()
                    .and_then(|_| list.call(Ident::parse_any))
                    .map_err(misused)?;
                self.spans.push((Blame::Option("rename", self.options.rename.len()), name.span()));
                self.options.rename.push((name.value(), variant.to_string()));
            } else {
                let lint = list.call(Ident::parse_any).map_err(misused)?;
                let level = match value.name {
                    "allow" => Level::Allow,
                    "warn" => Level::Warn,
                    _ => Level::Deny,
                };
                self.options
                    .levels
                    .set_by_name(&lint.to_string(), level)
                    .map_err(|help| error(lint.span(), format!("unknown lint `{lint}`"), help))?;
            }
            if !list.is_empty() {
                list.parse::<Token![,]>().map_err(misused)?;
            }
        }
        Ok(())
    }
}

/// The value of one option, still to be read.
#[derive(Clone, Copy)]
struct Value<'a> {
    input: ParseStream<'a>,
    name: &'static str,
    usage: &'static str,
}

impl Value<'_> {
    fn misused(self, span: Span) -> Error {
        error(
            span,
            format!("`{}` is not written this way", self.name),
            format!("write it as in `{}`", self.usage),
        )
    }

    fn text(self) -> Result<LitStr> {
        self.input.parse().map_err(|error| self.misused(error.span()))
    }

    fn number<T: FromStr>(self) -> Result<T> {
        let span = self.input.span();
        let Ok(Lit::Int(number)) = self.input.parse() else {
            return Err(error(
                span,
                format!("`{}` takes a whole number, written out", self.name),
                format!("write it as in `{}`", self.usage),
            ));
        };
        let out_of_range = |_| {
            error(
                span,
                format!("{number} is out of range for `{}`", self.name),
                format!("write it as in `{}`", self.usage),
            )
        };
        number.base10_digits().parse().map_err(out_of_range)
    }

    fn size(self) -> Result<(u32, u32)> {
        if !self.input.peek(token::Paren) {
            return self.number().map(|side| (side, side));
        }
        let pair;
        let span = parenthesized!(pair in self.input).span.join();
        let side = Value { input: &pair, ..self };
        let width = side.number()?;
        pair.parse::<Token![,]>().map_err(|_| self.misused(span))?;
        let height = side.number()?;
        pair.parse::<Option<Token![,]>>()?;
        if pair.is_empty() { Ok((width, height)) } else { Err(self.misused(span)) }
    }

    /// A bare word, or the same in quotes.
    fn keyword<K: Keyword>(self) -> Result<K> {
        let span = self.input.span();
        let word = match self.input.call(Ident::parse_any) {
            Ok(word) => word.to_string(),
            Err(_) => self.text()?.value(),
        };
        K::from_word(&word)
            .map_err(|help| error(span, format!("unknown {} `{word}`", K::KIND), help))
    }
}
