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
use sheet_model::memory::Memory;
use sheet_model::source::Source;

use super::slot::Kind;
use super::tree::{Parsed, Tree};

/// Like [`parse`], unless this text has been parsed before.
pub fn remembered<'a>(source: &'a Source, memory: &dyn Memory) -> Tree<'a> {
    Tree::remembered(source, unescape, memory, "JSON", parse)
}

pub fn parse(source: &Source) -> Tree<'_> {
    Tree::build(source, unescape, |tree| {
        let mut parser = Parser { scanner: scanner(&source.text), offset: 0, tree };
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
    /// Where the scanner's text starts, which is after the last folded list.
    offset: usize,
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
                let range = self.offset + error.range().start..self.offset + error.range().end;
                Diagnostic::new(format!("this is not valid JSON: {reason}"))
                    .at(self.tree.source.span(range))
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

    fn token_range(&self) -> Range<usize> {
        self.offset + self.scanner.token_start()..self.offset + self.scanner.token_end()
    }

    /// The range of the last token, inside its quotes if it has any.
    fn range(&self, token: &Token<'_>) -> Range<usize> {
        let quote = usize::from(matches!(token, Token::String(_)));
        let range = self.token_range();
        range.start + quote..range.end - quote
    }

    fn expected(&self, what: &str) -> Box<Diagnostic> {
        Diagnostic::new("this is not valid JSON")
            .at(self.tree.source.span(self.token_range()))
            .label(format!("expected {what}"))
            .help("look just before this for a missing or extra comma, quote or bracket")
            .into()
    }

    fn value(&mut self, token: Token<'a>, key: Range<usize>) -> Parsed {
        let range = self.range(&token);
        match token {
            Token::OpenBrace => return self.container(Kind::Object, key, range),
            Token::OpenBracket => match self.tree.fold(key.clone(), range.start) {
                Some(end) => {
                    self.scanner = scanner(&self.tree.source.text[end..]);
                    self.offset = end;
                }
                None => return self.container(Kind::Array, key, range),
            },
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
        self.tree.close(Some(self.token_range().end));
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

#[cfg(test)]
mod tests {
    use sheet_model::source::{Source, SourceId};

    use super::super::lists;
    use super::parse;

    /// Every node's kind, key, place and count of children, and then any error.
    fn outline(text: String) -> Vec<String> {
        let source = Source::new(SourceId(0), 0, String::new(), "".into(), text);
        let tree = parse(&source);
        let nodes = tree.root().unwrap().descendants().map(|node| {
            let children = (node.has_children(), node.children().count());
            format!("{:?}", (node.kind(), node.key(), node.span(), node.raw().len(), children))
        });
        nodes.chain(tree.error.iter().map(|error| format!("{error:?}"))).collect()
    }

    #[test]
    fn a_folded_list_reads_as_any_other_whatever_is_done_to_it() {
        let item = r#"{ "px": [0,-16], "a": 0.25 }, 7,"#;
        let filler = "1,".repeat(130);
        // The parser takes a form feed for a space, but a list that has one is not folded.
        let file = |space, item: &str| format!(r#"{{"l":[{space}{filler}{item}1],"after":[2]}}"#);
        assert!(lists::end_of(&file(' ', item), 5).is_some());
        assert!(lists::end_of(&file('\x0c', item), 5).is_none());
        for at in 0..item.len() {
            for new in ["", "0", "-", ".", ",", ":", "\"", "[", "]", "{", "}", " ", "e", "\\"] {
                let item = [&item[..at], new, &item[at + 1..]].concat();
                assert_eq!(outline(file(' ', &item)), outline(file('\x0c', &item)), "{item}");
            }
        }
    }
}
