//! Palettes as text, with a colour to a line: GIMP's, JASC's, and a list in hexadecimal.

use sheet_model::color::Swatch;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::source::Source;
use sheet_model::wording::count;

type Entries = Result<Vec<Swatch>, Box<Diagnostic>>;

pub fn entries(source: &Source) -> Entries {
    let lines: Vec<&str> =
        source.text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    match lines.as_slice() {
        ["GIMP Palette", rest @ ..] => gimp(rest, source),
        ["JASC-PAL", _version, declared, rest @ ..] => jasc(declared, rest, source),
        lines => hexadecimal(lines, source),
    }
}

/// A colour's line may end with its name, which may be a number. Aseprite says if it adds an alpha.
fn gimp(lines: &[&str], source: &Source) -> Entries {
    let mut channels = 3;
    let mut entries = Vec::new();
    for line in lines {
        if let Some(names) = line.strip_prefix("Channels:") {
            channels = if names.trim() == "RGBA" { 4 } else { 3 };
        } else if !["#", "Name:", "Columns:"].iter().any(|start| line.starts_with(start)) {
            entries.push(decimal(line, channels, source)?);
        }
    }
    Ok(entries)
}

fn jasc(declared: &str, lines: &[&str], source: &Source) -> Entries {
    let mut entries = Vec::new();
    for line in lines {
        // Aseprite writes the alpha as a fourth number.
        let channels = line.split_whitespace().count().clamp(3, 4);
        entries.push(decimal(line, channels, source)?);
    }
    if declared.parse() != Ok(entries.len()) {
        let diagnostic = Diagnostic::new("this is not the number of colours in the palette")
            .at(source.span_of(declared))
            .label(format!("it is followed by {}", count(entries.len(), "colour")));
        return Err(diagnostic.help("correct it, or export the palette again").into());
    }
    Ok(entries)
}

fn decimal(line: &str, channels: usize, source: &Source) -> Result<Swatch, Box<Diagnostic>> {
    let mut words = line.split_whitespace();
    let mut color = [u8::MAX; 4];
    for channel in &mut color[..channels] {
        *channel = words.next().and_then(|word| word.parse().ok()).ok_or_else(|| {
            Diagnostic::new("this is not a colour")
                .at(source.span_of(line))
                .help(format!("write {channels} numbers from 0 to 255"))
        })?;
    }
    Ok(Swatch::of(color))
}

fn hexadecimal(lines: &[&str], source: &Source) -> Entries {
    let mut entries = Vec::new();
    for line in lines {
        // The short form is not read, since `#bad` is more likely a comment than a colour.
        let Some(swatch) = Swatch::parse(line).filter(|_| line.len() >= 6) else {
            let mut help =
                "write six hexadecimal digits and nothing else, as in `ff8000`".to_owned();
            if entries.is_empty() {
                help += "; or name a `.gpl`, a JASC `.pal`, a PNG or an Aseprite file";
            }
            let diagnostic = Diagnostic::new("this is not a colour").at(source.span_of(line));
            return Err(diagnostic.help(help).into());
        };
        entries.push(swatch);
    }
    Ok(entries)
}
