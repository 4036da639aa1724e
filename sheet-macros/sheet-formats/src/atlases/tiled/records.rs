//! Tiled's four kinds of file, each read as an atlas.

use std::collections::HashSet;

use sheet_model::diagnostic::{Diagnostic, Stop};

use super::links::{Link, Opener};
use super::tileset::{Home, Tileset};
use super::{fields, groups, signatures};
use crate::atlases::reader::{Frames, Reader};
use crate::atlases::record::Record;
use crate::document::{Clues, Document, Likeness, Nature, Rarity, Verdict};
use crate::syntax::{Entry, Subject};

pub const XML_TILESET: Record = Record::new(
    |document| Likeness::sure_if(signatures::is_xml_tileset(document)),
    read_tileset,
    Clues {
        extensions: &[("tsx", Rarity::Rare)],
        words: &["<tileset"],
        by_extension: tell_from_typescript,
        ..Clues::NONE
    },
);

pub const JSON_TILESET: Record = Record::new(
    |document| Likeness::sure_if(signatures::is_json_tileset(document)),
    read_tileset,
    Clues { extensions: &[("tsj", Rarity::Rare)], words: &["\"tilecount\""], ..Clues::NONE },
);

pub const XML_MAP: Record = Record {
    explain_lookalike: explain_other_map,
    ..Record::new(
        |document| Likeness::sure_if(signatures::is_xml_map(document)),
        read_map,
        Clues { extensions: &[("tmx", Rarity::Rare)], ..Clues::NONE },
    )
};

pub const JSON_MAP: Record = Record::new(
    |document| Likeness::sure_if(signatures::is_json_map(document)),
    read_map,
    Clues { extensions: &[("tmj", Rarity::Rare)], words: &["\"nextobjectid\""], ..Clues::NONE },
);

/// TypeScript has this extension too. What doesn't start as XML is a tileset only if it ends as one.
fn tell_from_typescript(extension: &str, document: &Document<'_>) -> Option<Verdict> {
    if extension != "tsx" || document.as_xml().is_some() {
        return None;
    }
    let ends_as_tileset = document.source.text.trim_end().ends_with("</tileset>");
    Some(if ends_as_tileset { Verdict::Yes } else { Verdict::No })
}

fn explain_other_map(document: &Document<'_>) -> Option<Diagnostic> {
    let root = document.xml_root().filter(|root| root.is("map"))?;
    let diagnostic = Diagnostic::new("this `<map>` has no `tilewidth`, so it is not a Tiled map");
    Some(diagnostic.at(root.span()).help("if it is meant to be one, save it again in Tiled"))
}

fn read_tileset(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    reader.frames = Frames::Tiles;
    let root = fields::root(document, reader.report)?;
    Tileset::parse(root, Home::OwnFile, reader)?.add_all("", reader)
}

/// Reads every tile of a map's tilesets, and nothing of its layers.
fn read_map(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    reader.frames = Frames::Tiles;
    let mut tilesets = tilesets_of(document, reader)?;
    if let [only] = &mut tilesets[..] {
        return only.add_all("", reader);
    }
    let mut names = groups::Names::default();
    for tileset in &mut tilesets {
        let group = groups::Open::new(names.unique(&tileset.name), tileset.span, &reader.atlas);
        tileset.add_all(&group.prefix(), reader)?;
        group.close(&mut reader.atlas);
    }
    Ok(())
}

fn tilesets_of(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<Vec<Tileset>, Stop> {
    let report = reader.report;
    let map = Entry::new(fields::root(document, report)?, Subject::Plain("the map"), report);
    let entries = fields::tilesets(map)?;
    if entries.is_empty() {
        let diagnostic = Diagnostic::new("this map has no tilesets, so it has no sprites")
            .at(map.node.span())
            .help("read it as a map, or add a tileset in Tiled");
        return Err(report.fatal(diagnostic));
    }
    let mut opener = Opener::default();
    let mut seen = HashSet::new();
    let mut tilesets = Vec::new();
    for entry in entries {
        let Some(link) = Link::of(entry, "source") else {
            tilesets.push(Tileset::parse(entry.node, Home::Map, reader)?);
            continue;
        };
        let Some(target) = link.find(reader) else {
            report.error(link.not_found("tileset"));
            continue;
        };
        if seen.insert(target.identity.clone()) {
            let source = opener.open(&target, reader)?;
            let document = Document::new(&source, Nature::Text, false);
            let root = link.tileset_in(&document, report)?;
            tilesets.push(Tileset::parse(root, Home::OwnFile, reader)?);
        }
    }
    Ok(tilesets)
}
