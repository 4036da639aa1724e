//! JSON to a tree, with key order and repeated keys kept. Comments and trailing commas pass.
//!
//! The tokens are `jsonc-parser`'s, and only their nesting is ours. Its own tree won't do. It gives
//! nothing of a damaged file, whose format we must still tell. And 8 MiB of numbers take 400 MB in
//! it and 130 MB in ours, where a file may be four times as long.

use std::borrow::Cow;
use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::source::Source;

use super::tree::{Kind, Parsed, Tree};

pub fn parse(source: &Source) -> Tree<'_> {
    Tree::build(source, unescape, |tree| {
        let mut parser = Parser { scanner: scanner(&source.text), tree };
        let first = parser.next()?;
        parser.value(first, 0..0)?;
        match parser.scan()? {
            None => Ok(()),
            Some(_) => Err(parser.expected("the end of the file")),
        }
    })
}

/// JSON5's escapes are off: they would swallow the backslashes of a Windows path.
fn scanner(text: &str) -> Scanner<'_> {
    Scanner::new(
        text,
        &ScannerOptions { allow_extended_string_escapes: false, ..ScannerOptions::default() },
    )
}

struct Parser<'a, 'b> {
    scanner: Scanner<'a>,
    tree: &'b mut Tree<'a>,
}

impl<'a> Parser<'a, '_> {
    /// The next token that is no comment, or `None` at the end of the file.
    fn scan(&mut self) -> Parsed<Option<Token<'a>>> {
        loop {
            let token = self.scanner.scan().map_err(|error| {
                let reason = error.kind().to_string().to_lowercase();
                let help = "look for a missing quote, a backslash that should be doubled, or a \
                            file that is cut short";
                Diagnostic::new(format!("this is not valid JSON: {reason}"))
                    .at(self.tree.source.span(error.range().start..error.range().end))
                    .help(help)
            })?;
            if !matches!(token, Some(Token::CommentLine(_) | Token::CommentBlock(_))) {
                return Ok(token);
            }
        }
    }

    fn next(&mut self) -> Parsed<Token<'a>> {
        self.scan()?.ok_or_else(|| {
            let mut diagnostic = Diagnostic::new("the file ends in the middle of its JSON")
                .at(self.tree.source.end());
            if let Some(open) = self.tree.innermost() {
                diagnostic = diagnostic.related("what is still open starts at", open.span());
            }
            diagnostic.help("the file is cut short: export or download it again").into()
        })
    }

    /// The range of the last token, inside its quotes if it has any.
    fn range(&self, token: &Token<'_>) -> Range<usize> {
        let quote = usize::from(matches!(token, Token::String(_)));
        self.scanner.token_start() + quote..self.scanner.token_end() - quote
    }

    fn expected(&self, what: &str) -> Box<Diagnostic> {
        Diagnostic::new("this is not valid JSON")
            .at(self.tree.source.span(self.scanner.token_start()..self.scanner.token_end()))
            .label(format!("expected {what}"))
            .help("look just before this for a missing or extra comma, quote or bracket")
            .into()
    }

    fn value(&mut self, token: Token<'a>, key: Range<usize>) -> Parsed {
        let range = self.range(&token);
        match token {
            Token::OpenBrace => return self.container(Kind::Object, key, range),
            Token::OpenBracket => return self.container(Kind::Array, key, range),
            Token::String(_) | Token::Number(_) | Token::Boolean(_) => {
                self.tree.leaf(Kind::Scalar, key, range)
            }
            Token::Null => self.tree.leaf(Kind::Null, key, range),
            _ => return Err(self.expected("a value")),
        }
        Ok(())
    }

    fn container(&mut self, kind: Kind, key: Range<usize>, opening: Range<usize>) -> Parsed {
        self.tree.open(kind, key, opening)?;
        let (closing, separator) = match kind {
            Kind::Object => (Token::CloseBrace, "`,` or `}`"),
            _ => (Token::CloseBracket, "`,` or `]`"),
        };
        loop {
            let mut token = self.next()?;
            let mut key = 0..0;
            if token == closing {
                break;
            }
            if kind == Kind::Object {
                if !matches!(token, Token::String(_) | Token::Word(_)) {
                    return Err(self.expected("a key in quotes"));
                }
                key = self.range(&token);
                if self.next()? != Token::Colon {
                    return Err(self.expected("`:`"));
                }
                token = self.next()?;
            }
            self.value(token, key)?;
            match self.next()? {
                Token::Comma => continue,
                token if token == closing => break,
                _ => return Err(self.expected(separator)),
            }
        }
        self.tree.close(Some(self.scanner.token_end()));
        Ok(())
    }
}

fn unescape(text: &str, range: Range<usize>) -> Cow<'_, str> {
    let raw = &text[range.clone()];
    if raw.contains('\\')
        && let Some(quoted) = text.get(range.start.wrapping_sub(1)..range.end + 1)
        && let Ok(Some(Token::String(plain))) = scanner(quoted).scan()
    {
        return plain;
    }
    raw.into()
}
