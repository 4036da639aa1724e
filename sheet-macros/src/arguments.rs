//! The macro's arguments to the pipeline's options.

use proc_macro2::{Span, TokenStream, TokenTree};
use sheet_model::diagnostic::Blame;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Opt, Options, Place};
use sheet_model::wording::suggest;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::parse::discouraged::Speculative;
use syn::{Ident, LitStr, Result, Token, bracketed, token};

use crate::value::{Value, error};

/// As much of a call as could be parsed.
#[derive(Default)]
pub struct Arguments {
    /// The attributes and the visibility, and the name, where the module is declared.
    pub module: Option<(TokenStream, Ident)>,
    pub options: Options,
    /// What each [`Place`] in the options stands for.
    spans: Vec<Span>,
}

impl Arguments {
    /// The place to underline: the part itself, or else the first path.
    pub fn span(&self, part: Blame) -> Span {
        self.span_at(self.options.place_of(part))
    }

    pub fn span_at(&self, place: Option<Place>) -> Span {
        let place = place.or(self.options.place_of(Blame::Input(0)));
        place.map_or_else(Span::call_site, |Place(index)| self.spans[index])
    }

    fn remember(&mut self, part: Blame, span: Span) {
        self.options.places.push((part, Place(self.spans.len())));
        self.spans.push(span);
    }

    pub fn parse(&mut self, input: ParseStream<'_>) -> Result<()> {
        if let Some(head) = module_head(input) {
            self.module = Some((head, input.parse()?));
            input.parse::<Token![,]>()?;
        }
        self.parse_inputs(input)?;

        // After a bad option the rest are still read, so that one run reports them all.
        let mut errors = Vec::new();
        let mut seen = Vec::new();
        while !input.is_empty() {
            let result = match input.parse::<Option<Token![,]>>()? {
                None => Err(error(input.span(), "expected `,`", "put a comma between options")),
                Some(_) if input.is_empty() => Ok(()),
                Some(_) => self.parse_option(input, &mut seen),
            };
            if let Err(error) = result {
                errors.push(error);
                while !input.is_empty() && !input.peek(Token![,]) {
                    input.parse::<TokenTree>()?;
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
        if list.is_empty() {
            self.remember(Blame::Input(0), brackets);
        }
        let has_groups = self.options.read.kind != Kind::World && !list.peek(LitStr);
        while !list.is_empty() {
            let group = if has_groups { Some(group_name(&list)?) } else { None };
            self.parse_path(&list, group)?;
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
        let (what, example) = match self.options.read.kind {
            Kind::Sheet => ("an atlas", "include_sheet!(\"assets/atlas.xml\")"),
            Kind::Map => ("a map", "include_map!(\"assets/level.tmx\")"),
            Kind::World => ("a world or a map", "include_world!(\"assets/game.world\")"),
            Kind::Font => ("a font", "include_font!(\"assets/small.fnt\")"),
        };
        let help = if group.is_none() && input.peek(Ident) && input.peek2(Token![,]) {
            "put `mod` before the module's name, and then write the path as a string literal".into()
        } else {
            format!("write a string literal, as in `{example}`; it may start with `$OUT_DIR/`")
        };
        let span = input.span();
        let path: LitStr =
            input.parse().map_err(|_| error(span, format!("expected the path of {what}"), help))?;
        self.remember(Blame::Input(self.options.read.inputs.len()), path.span());
        self.options.read.inputs.push(Input { group, path: path.value().into() });
        Ok(())
    }

    fn parse_option(&mut self, input: ParseStream<'_>, seen: &mut Vec<Opt>) -> Result<()> {
        let span = input.span();
        let help = match self.options.read.kind {
            Kind::Sheet if input.peek(LitStr) => {
                "for several sources, write `mod items, [alive = \"alive.xml\", dead = \"dead.xml\"]`"
            }
            Kind::World if input.peek(LitStr) => {
                "for several maps, write `mod game, [\"meadow.tmx\", \"cave.tmx\"]`"
            }
            _ => "write one such as `pixels = rgb565`",
        };
        let word =
            input.call(Ident::parse_any).map_err(|_| error(span, "expected an option", help))?;
        let Some(&option) = Opt::ALL.iter().find(|option| word == option.row().name) else {
            let help = suggest(&word.to_string(), Opt::ALL.iter().map(|option| option.row().name));
            return Err(error(span, format!("unknown option `{word}`"), help));
        };
        let slot = self.options.slot(option);
        let value = Value::new(input, span, option, &slot);
        if seen.contains(&option) && !value.may_repeat() {
            return Err(error(span, format!("`{word}` is given twice"), "remove one"));
        }
        seen.push(option);
        for (entry, span) in value.parse_into(slot)? {
            self.remember(option.entry(entry), span);
        }
        Ok(())
    }
}

/// Takes the `name =` before a path in a list.
fn group_name(list: ParseStream<'_>) -> Result<String> {
    let help = "write `[alive = \"alive.xml\", dead = \"dead.xml\"]`";
    let usage = |_| error(list.span(), "expected the name of a group", help);
    let group = list.call(Ident::parse_any).map_err(usage)?;
    list.parse::<Token![=]>()?;
    Ok(group.unraw().to_string())
}

/// Takes the attributes and the visibility before `mod`, and that word, if the call declares a module.
///
/// The compiler checks them. To parse them here would need `syn`'s feature `derive`, which doubles
/// the time that it takes to build.
fn module_head(input: ParseStream<'_>) -> Option<TokenStream> {
    let ahead = input.fork();
    let mut head = TokenStream::new();
    while !ahead.peek(Token![mod]) {
        if ahead.peek(Token![,]) {
            return None;
        }
        head.extend([ahead.parse::<TokenTree>().ok()?]);
    }
    ahead.parse::<Token![mod]>().ok()?;
    input.advance_to(&ahead);
    Some(head)
}
