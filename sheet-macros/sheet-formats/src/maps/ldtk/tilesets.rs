//! A project's tilesets: their images, their grids, and what they say of each tile.

use std::collections::HashMap;

use sheet_model::atlas::{Naming, Page};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::Rect;
use sheet_model::limits;
use sheet_model::map::{Property, Value};
use sheet_model::source::Span;

use super::fields::Enums;
use super::keys;
use super::reading::Reading;
use crate::atlases::too_many;
use crate::syntax::Entry;

/// The name of the property that has a tile's custom data. That of its tags is their enum's.
const CUSTOM_DATA: &str = "custom_data";

pub struct Tilesets {
    pub all: Vec<Tileset>,
    positions: HashMap<u32, usize>,
}

pub struct Tileset {
    pub name: String,
    pub span: Span,
    pub image: Image,
    /// Of a tile, which is square.
    pub side: u32,
    padding: u32,
    spacing: u32,
    /// One that the image's edge cuts short counts.
    columns: u32,
    tags: Option<Tags>,
    custom_data: HashMap<u32, String>,
}

pub enum Image {
    File(Page),
    /// LDtk's own, which may only be used inside the editor.
    Icons,
    None,
}

struct Tags {
    enum_name: String,
    of_tiles: HashMap<u32, Vec<String>>,
}

/// A rectangle of a tileset that has an image file, in a box that may be larger.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Part {
    pub tileset: usize,
    pub rect: Rect,
    pub offset: (u32, u32),
    pub size: (u32, u32),
}

impl Part {
    pub fn new(tileset: usize, rect: Rect) -> Self {
        Self { tileset, rect, offset: (0, 0), size: (rect.w, rect.h) }
    }
}

impl Tilesets {
    pub fn read(
        definitions: Entry<'_>,
        enums: &Enums,
        reading: &mut Reading<'_>,
    ) -> Result<Self, Stop> {
        let mut tilesets = Self { all: Vec::new(), positions: HashMap::new() };
        for entry in keys::objects(definitions, "tilesets") {
            if tilesets.all.len() == limits::TILESETS {
                let diagnostic = too_many("tilesets", limits::TILESETS, entry.node.span());
                return Err(entry.report.fatal(diagnostic.help("remove those that no level uses")));
            }
            let (name, span) = entry.name(&["identifier"]);
            let entry = entry.named("tileset", &name);
            let uid = entry.required_integer("uid", u32::MAX).ok_or(Stop)?;
            tilesets.positions.insert(uid, tilesets.all.len());
            tilesets.all.push(Tileset::read(entry, name.to_string(), span, enums, reading)?);
        }
        Ok(tilesets)
    }

    pub fn position_of(&self, uid: u32) -> Option<usize> {
        self.positions.get(&uid).copied()
    }

    /// Reads the tile of an entity or a field. One whose tileset has no image file has no picture.
    pub fn part(&self, entry: Entry<'_>) -> Option<Part> {
        let tileset = self.position_of(entry.integer("tilesetUid", u32::MAX)?)?;
        let Image::File(_) = self.all[tileset].image else { return None };
        // Before 1.0, the four numbers were a list.
        let numbers = match entry.find("srcRect") {
            Some(_) if entry.find("x").is_none() => keys::numbers(entry, "srcRect")?,
            _ => entry.rect(&["w"], &["h"])?.map(|number| number.value),
        };
        let [x, y, w, h] = numbers.map(|number| (number as u32).min(limits::COORDINATE));
        let rect = Rect { x, y, w, h };
        (!rect.is_empty()).then(|| Part::new(tileset, rect))
    }

    /// The properties that any tile may have, each with its default.
    pub fn members(&self, span: Span) -> Vec<Property> {
        let mut members: Vec<Property> = Vec::new();
        for tags in self.all.iter().filter_map(|tileset| tileset.tags.as_ref()) {
            if members.iter().all(|member| member.name != tags.enum_name) {
                members.push(tags.property(Vec::new(), span));
            }
        }
        if self.all.iter().any(|tileset| !tileset.custom_data.is_empty()) {
            // A tile needn't have any, though all those in use may.
            let member = custom_data(String::new(), span);
            members.push(Property { value: Value::Unset(Box::new(member.value)), ..member });
        }
        members
    }
}

impl Tileset {
    fn read(
        entry: Entry<'_>,
        name: String,
        span: Span,
        enums: &Enums,
        reading: &mut Reading<'_>,
    ) -> Result<Self, Stop> {
        let pixels = |key| entry.integer(key, limits::COORDINATE).unwrap_or(0);
        let side = keys::side(entry, "tileGridSize").ok_or(Stop)?;
        let (padding, spacing) = (pixels("padding"), pixels("spacing"));
        let size = (pixels("pxWid"), pixels("pxHei"));

        let image = match entry.text("relPath") {
            _ if entry.find("embedAtlas").is_some() => Image::Icons,
            Some((path, span)) if !path.trim().is_empty() => {
                let mut page = page_of(&path, span);
                if size.0 > 0 && size.1 > 0 {
                    page.declared_size = entry.find("pxWid").map(|node| (size, node.span()));
                }
                reading.reader.find_image(&mut page, false)?;
                Image::File(page)
            }
            _ => Image::None,
        };
        let columns = size.0.saturating_sub(2 * padding).div_ceil(side + spacing).max(1);

        let mut custom_data = HashMap::new();
        for item in keys::objects(entry, "customData") {
            let id = item.required_integer("tileId", u32::MAX);
            custom_data.extend(id.map(|id| (id, keys::text(item, "data"))));
        }
        let tags = Tags::read(entry, enums, reading)?;
        Ok(Self { name, span, image, side, padding, spacing, columns, tags, custom_data })
    }

    /// The id of the tile that a part is, if it is exactly one.
    pub fn id_of(&self, part: Part) -> Option<u32> {
        let step = self.side + self.spacing;
        let position = |pixel: u32| {
            pixel.checked_sub(self.padding).filter(|from| from % step == 0).map(|from| from / step)
        };
        let (column, row) = position(part.rect.x).zip(position(part.rect.y))?;
        let tile = (self.side, self.side);
        let is_tile = (part.rect.w, part.rect.h) == tile && part.size == tile;
        let id = row.checked_mul(self.columns)?.checked_add(column)?;
        (is_tile && column < self.columns).then_some(id)
    }

    pub fn properties_of(&self, id: u32, span: Span) -> Vec<Property> {
        let mut properties = Vec::new();
        if let Some(tags) = &self.tags
            && let Some(values) = tags.of_tiles.get(&id)
        {
            properties.push(tags.property(values.clone(), span));
        }
        properties.extend(self.custom_data.get(&id).map(|text| custom_data(text.clone(), span)));
        properties
    }
}

/// The image of a tileset or a background. `span` is in the project, from which every path counts.
pub fn page_of(path: &str, span: Span) -> Page {
    Page { naming: Naming::Binding, ..Page::new(Some(path.to_owned()), span) }
}

fn custom_data(text: String, span: Span) -> Property {
    Property { name: CUSTOM_DATA.into(), value: Value::Text(text), type_name: String::new(), span }
}

impl Tags {
    fn read(
        tileset: Entry<'_>,
        enums: &Enums,
        reading: &mut Reading<'_>,
    ) -> Result<Option<Self>, Stop> {
        let uid = tileset.integer("tagsSourceEnumUid", u32::MAX);
        let Some(enum_name) = uid.and_then(|uid| enums.name_of(uid)) else { return Ok(None) };
        let mut of_tiles: HashMap<u32, Vec<String>> = HashMap::new();
        for tag in keys::objects(tileset, "enumTags") {
            let value = keys::text(tag, "enumValueId");
            // The editor no longer shows a tag whose value was removed from the enum.
            if !enums.has_value(enum_name, &value) {
                continue;
            }
            for node in tag.items("tileIds") {
                let bytes = size_of::<String>() + value.len() + enum_name.len();
                reading.field_bytes.spend(bytes as u64, node.span())?;
                let id = tag.as_integer(node, u32::MAX).ok_or(Stop)?;
                of_tiles.entry(id).or_default().push(value.clone());
            }
        }
        Ok(Some(Self { enum_name: enum_name.to_owned(), of_tiles }))
    }

    fn property(&self, values: Vec<String>, span: Span) -> Property {
        let name = self.enum_name.clone();
        Property { type_name: name.clone(), name, value: Value::Flags(values), span }
    }
}
