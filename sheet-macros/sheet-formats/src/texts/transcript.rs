//! A file's texts as a person would read them, for the pages that set them in the font.

use sheet_model::sorting::sort_by_key;

use super::uses::Letter;

/// What a reader found to be shown, in the parts that it found. They lack their placeholders.
#[derive(Default)]
pub struct Transcript(Vec<Vec<Letter>>);

/// What one text is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// A string, an entry or a cell, which is one part.
    Part,
    /// All that is on a line of the file.
    Line,
}

impl Transcript {
    pub fn add(&mut self, part: Vec<Letter>) {
        if !part.is_empty() {
            self.0.push(part);
        }
    }

    /// They are in the order of `file`, and none is blank.
    pub fn into_texts(mut self, unit: Unit, file: &str) -> Vec<String> {
        sort_by_key(&mut self.0, |part| part[0].start);
        let mut texts: Vec<String> = Vec::new();
        let mut end = 0;
        for part in self.0 {
            let between = file.get(end..part[0].start).unwrap_or_default();
            let text = part.iter().map(|letter| letter.character);
            match texts.last_mut() {
                Some(line) if unit == Unit::Line && !between.contains('\n') => line.extend(text),
                _ => texts.push(text.collect()),
            }
            end = part[part.len() - 1].end;
        }
        let split =
            texts.iter().flat_map(|text| text.split(|one| unit == Unit::Line && one == '\n'));
        split.map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned).collect()
    }
}
