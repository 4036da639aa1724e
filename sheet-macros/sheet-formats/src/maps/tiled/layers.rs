//! A map's layers, with their groups flattened.

use sheet_model::atlas::Page;
use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::map::{BlendMode, Content, Layer, Shape};

use super::grid::Grids;
use super::groups::Groups;
use super::header::Header;
use super::objects::{self, Objects, Unresolved};
use super::reading::Reading;
use super::tilesets::Tilesets;
use super::{hexagonal, properties, values};
use crate::atlases::tiled::fields;
use crate::syntax::Entry;

#[derive(Clone, Copy)]
enum Kind {
    Tiles,
    Objects,
    Image,
    Group,
}

/// By the `type` that JSON gives them. XML has these as tags, but for `<layer>`.
const KINDS: [(&str, Kind); 4] = [
    ("tilelayer", Kind::Tiles),
    ("objectgroup", Kind::Objects),
    ("imagelayer", Kind::Image),
    ("group", Kind::Group),
];

/// The layers, whose cells and objects still hold positions in `tilesets.placed`.
pub struct Layers<'a> {
    pub layers: Vec<Layer>,
    pub groups: Groups,
    /// The image of each image layer that has one, after that layer's index.
    pub images: Vec<(usize, Page)>,
    tilesets: &'a mut Tilesets,
    objects: &'a mut Objects,
    grids: Grids,
}

impl<'a> Layers<'a> {
    pub fn read(
        map: Entry<'_>,
        header: &Header,
        tilesets: &'a mut Tilesets,
        objects: &'a mut Objects,
        reading: &mut Reading<'_>,
    ) -> Result<Self, Stop> {
        let mut all = Self {
            layers: Vec::new(),
            groups: Groups::default(),
            images: Vec::new(),
            tilesets,
            objects,
            grids: Grids::new(),
        };
        let top = Layer::new(String::new(), Content::Objects(Vec::new()), map.node.span());
        all.read_group(map, &top, header, reading)?;
        Ok(all)
    }

    /// `inherited` is what a layer here would be if it said nothing of itself.
    fn read_group(
        &mut self,
        group: Entry<'_>,
        inherited: &Layer,
        header: &Header,
        reading: &mut Reading<'_>,
    ) -> Result<(), Stop> {
        for (kind, entry) in children(group) {
            let span = entry.node.span();
            reading.reader.check_error_limit()?;
            reading.layers.spend(1, span)?;
            reading
                .inherited
                .spend(inherited.groups.iter().map(|name| name.len() as u64).sum(), span)?;
            let name = fields::text(entry, "name");
            let entry = entry.named("layer", &name);
            let mut layer = Layer { name: name.clone(), span, ..inherited.clone() };
            combine(&mut layer, entry, kind);
            layer.content = match kind {
                Kind::Tiles => {
                    Content::Tiles(self.grids.read(entry, header, self.tilesets, reading)?)
                }
                Kind::Objects => self.read_objects(entry, header, reading)?,
                Kind::Image => self.read_image(entry),
                Kind::Group => {
                    layer.groups.push(name.clone());
                    self.groups.open(entry, &name, self.layers.len());
                    self.read_group(entry, &layer, header, reading)?;
                    self.groups.close(self.layers.len());
                    continue;
                }
            };
            layer.blend_mode =
                values::choice(entry, "mode", &BlendMode::WORDS).unwrap_or(BlendMode::Normal);
            layer.class = fields::text(entry, "class");
            layer.properties = properties::read(entry);
            self.layers.push(layer);
        }
        Ok(())
    }

    fn read_objects(
        &mut self,
        layer: Entry<'_>,
        header: &Header,
        reading: &mut Reading<'_>,
    ) -> Result<Content, Stop> {
        let orders = [("topdown", true), ("index", false)];
        let is_top_down = values::choice(layer, "draworder", &orders).unwrap_or(true);
        let mut objects = Vec::new();
        for Unresolved { mut object, tile } in self.objects.read_all(layer, reading)? {
            if is_top_down {
                // Tiled goes by the y that it saves, which its tile's alignment is yet to move.
                object.depth = object.position.1;
            }
            if let Some(mut tile) = tile {
                let user = || objects::title(&object.name, object.id, &layer.subject);
                if header.is_hexagonal() {
                    match hexagonal::plain_gid(tile.gid) {
                        Ok(plain) => tile.gid = plain,
                        Err(slant) => layer.report.error(slant.explain(&user()).at(tile.span)),
                    }
                }
                match self.tilesets.place_object(&tile, self.objects, reading)? {
                    Ok(cell) => object.shape = Shape::Tile(cell),
                    Err(reason) => {
                        layer
                            .report
                            .error(self.tilesets.explain(&reason, tile.gid, &user()).at(tile.span));
                    }
                }
            }
            objects.push(object);
        }
        Ok(Content::Objects(objects))
    }

    fn read_image(&mut self, layer: Entry<'_>) -> Content {
        if let Some(page) = fields::page(layer).filter(|page| page.named.is_some()) {
            self.images.push((self.layers.len(), page));
        }
        Content::Image { sprite: None, repeats: (layer.is_set("repeatx"), layer.is_set("repeaty")) }
    }
}

/// The layers in a map or a group, from back to front.
fn children(group: Entry<'_>) -> Vec<(Kind, Entry<'_>)> {
    let mut children = Vec::new();
    if !fields::is_xml(group.node) {
        for entry in fields::list(group, "layer", "layers") {
            let entry = entry.named("layer", "");
            if entry.require(&["type"]).is_some()
                && let Some(kind) = values::choice(entry, "type", &KINDS)
            {
                children.push((kind, entry));
            }
        }
        return children;
    }
    for node in group.node.children() {
        if node.is_element("layer") {
            children.push((Kind::Tiles, group.enter(node)));
        } else if let Some((_, kind)) = KINDS.iter().find(|(tag, _)| node.is_element(tag)) {
            children.push((*kind, group.enter(node)));
        }
    }
    fields::refuse_damage(group, &["layer", "objectgroup", "imagelayer", "group"]);
    children
}

/// Adds what an entry says of how it is drawn to what its groups have said.
fn combine(layer: &mut Layer, entry: Entry<'_>, kind: Kind) {
    layer.is_visible &= entry.flag("visible").unwrap_or(true);
    layer.opacity *= entry.signed("opacity").unwrap_or(1.0).clamp(0.0, 1.0);
    if let Some(tint) = fields::color(entry, "tintcolor") {
        let outer = layer.tint.unwrap_or([u8::MAX; 4]);
        let product = |at: usize| (u32::from(tint[at]) * u32::from(outer[at]) + 127) / 255;
        layer.tint = Some([0, 1, 2, 3].map(|channel| product(channel) as u8));
    }

    // Before Tiled 0.15, an image layer had a position in place of an offset.
    let has_position = matches!(kind, Kind::Image)
        && entry.node.get("offsetx").is_none()
        && entry.node.get("offsety").is_none();
    let (x, y) = if has_position { ("x", "y") } else { ("offsetx", "offsety") };
    layer.offset.0 += values::distance(entry, x).unwrap_or(0.0);
    layer.offset.1 += values::distance(entry, y).unwrap_or(0.0);

    // The product of many groups' factors must stay finite.
    let most = f64::from(limits::COORDINATE);
    let factor = |outer: f64, key| (outer * entry.signed(key).unwrap_or(1.0)).clamp(-most, most);
    layer.parallax = (factor(layer.parallax.0, "parallaxx"), factor(layer.parallax.1, "parallaxy"));
}
