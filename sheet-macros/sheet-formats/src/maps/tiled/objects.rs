//! Objects and collision shapes, with their templates applied.

use std::collections::HashMap;
use std::fmt::Display;
use std::path::PathBuf;

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::map::{Object, Shape};
use sheet_model::source::Span;
use sheet_model::wording::Quoted;

use super::reading::Reading;
use super::{properties, values};
use crate::atlases::tiled::fields;
use crate::atlases::tiled::links::{Link, Target};
use crate::document::{Document, Nature};
use crate::syntax::{Entry, Node, Subject};

/// An object whose tile, if it has one, is still to be found.
#[derive(Clone)]
pub struct Unresolved {
    pub object: Object,
    pub tile: Option<TileReference>,
}

#[derive(Clone)]
pub struct TileReference {
    /// With its flags.
    pub gid: u32,
    pub span: Span,
    /// A template numbers its tileset for itself. This is that tileset, and its first gid.
    pub own_tileset: Option<(Link, u32)>,
}

struct Template {
    contents: Unresolved,
    /// Of its file.
    bytes: u64,
}

/// Reads objects, and each template once.
#[derive(Default)]
pub struct Objects {
    /// One that has had an error is `None`.
    templates: HashMap<PathBuf, Option<Template>>,
}

impl Objects {
    /// The objects of an object layer, or of a tile's collision shapes.
    pub fn read_all(
        &mut self,
        group: Entry<'_>,
        reading: &mut Reading<'_>,
    ) -> Result<Vec<Unresolved>, Stop> {
        let entries = fields::list(group, "object", "objects");
        reading.objects.spend(entries.len() as u64, group.node.span())?;
        let mut objects = Vec::new();
        for entry in entries {
            reading.reader.check_error_limit()?;
            let mut unresolved = match Link::of(entry, "template") {
                Some(link) => self.instance_of(&link, reading)?,
                None => blank(entry.node.span()),
            };
            let object = &mut unresolved.object;
            object.id = entry.integer("id", u32::MAX).unwrap_or(0);
            let name = entry.node.get("name").map(Node::text).unwrap_or_default();
            let title = title(&name, object.id, &group.subject);
            overlay(Entry { subject: Subject::Plain(&title), ..entry }, &mut unresolved);
            objects.push(unresolved);
        }
        Ok(objects)
    }

    fn instance_of(&mut self, link: &Link, reading: &mut Reading<'_>) -> Result<Unresolved, Stop> {
        let report = reading.reader.report;
        let target = link.find(&mut reading.reader);
        let target = target.ok_or_else(|| report.fatal(link.not_found("template")))?;
        if !self.templates.contains_key(&target.identity) {
            let template = read_template(link, &target, reading).ok();
            self.templates.insert(target.identity.clone(), template);
        }
        let template = self.templates[&target.identity].as_ref().ok_or(Stop)?;
        reading.inherited.spend(template.bytes, link.span)?;
        Ok(template.contents.clone())
    }
}

/// What a message calls an object in a layer, or a shape in a tile.
pub fn title(name: &str, id: u32, home: &dyn Display) -> String {
    match (name, id) {
        ("", 0) => format!("an object in {home}"),
        ("", id) => format!("object {id} in {home}"),
        (name, _) => format!("object {} in {home}", Quoted(name)),
    }
}

fn read_template(
    link: &Link,
    target: &Target,
    reading: &mut Reading<'_>,
) -> Result<Template, Stop> {
    let report = reading.reader.report;
    let source = reading.opener.open(target, &mut reading.reader)?;
    let document = Document::new(&source, Nature::Text, false);
    let root = Entry::new(fields::root(&document, report)?, Subject::Plain("the template"), report);
    let object = root.find("object").ok_or_else(|| report.fatal(link.leads_to_no("template")))?;
    let mut contents = blank(object.span());
    overlay(root.enter(object), &mut contents);
    if let Some(tile) = &mut contents.tile {
        let tileset = root.enter(root.require(&["tileset"]).ok_or(Stop)?);
        let first_gid = tileset.integer("firstgid", u32::MAX).unwrap_or(1);
        let Some(link) = Link::of(tileset, "source") else {
            let diagnostic = Diagnostic::new("a template's tileset must be in a file of its own")
                .at(tileset.node.span())
                .help("export the tileset in Tiled, and save the template again");
            return Err(report.fatal(diagnostic));
        };
        tile.own_tileset = Some((link, first_gid));
    }
    Ok(Template { contents, bytes: source.text.len() as u64 })
}

fn blank(span: Span) -> Unresolved {
    let object = Object {
        id: 0,
        name: String::new(),
        class: String::new(),
        position: (0.0, 0.0),
        size: (0.0, 0.0),
        rotation: 0.0,
        depth: 0.0,
        is_visible: true,
        opacity: 1.0,
        shape: Shape::Rectangle,
        properties: Vec::new(),
        span,
    };
    Unresolved { object, tile: None }
}

/// Lays what an entry says over what its template has said.
fn overlay(entry: Entry<'_>, Unresolved { object, tile }: &mut Unresolved) {
    let number = |key, inherited| values::distance(entry, key).unwrap_or(inherited);
    object.span = entry.node.span();
    object.position = (number("x", 0.0), number("y", 0.0));
    object.size = (number("width", object.size.0), number("height", object.size.1));
    object.rotation = number("rotation", object.rotation);
    object.is_visible = entry.flag("visible").unwrap_or(object.is_visible);
    object.opacity = entry.signed("opacity").unwrap_or(object.opacity).clamp(0.0, 1.0);
    let name = fields::text(entry, "name");
    if !name.is_empty() {
        object.name = name;
    }
    let class = values::class(entry);
    if !class.is_empty() {
        object.class = class;
    }
    if let Some(shape) = shape(entry) {
        object.shape = shape;
    }
    if let Some(node) = entry.find("gid")
        && let Some(gid @ 1..) = entry.as_integer(node, u32::MAX)
    {
        *tile = Some(TileReference { gid, span: node.span(), own_tileset: None });
    }
    let inherited = std::mem::take(&mut object.properties);
    object.properties = properties::merged(inherited, properties::read(entry));
}

fn shape(object: Entry<'_>) -> Option<Shape> {
    // XML has an empty element where JSON has `true`.
    let is = |key| object.find(key).is_some_and(|node| fields::is_xml(node) || object.is_set(key));
    if let Some(node) = object.find("polygon") {
        Some(Shape::Polygon(points(object.enter(node))?))
    } else if let Some(node) = object.find("polyline") {
        Some(Shape::Polyline(points(object.enter(node))?))
    } else if let Some(node) = object.find("text") {
        let words = if node.is_container() { node.get("text") } else { Some(node) };
        Some(Shape::Text(words.and_then(|words| object.as_text(words)).unwrap_or_default().into()))
    } else if is("ellipse") {
        Some(Shape::Ellipse)
    } else if is("capsule") {
        Some(Shape::Capsule)
    } else if is("point") {
        Some(Shape::Point)
    } else {
        None
    }
}

fn points(list: Entry<'_>) -> Option<Vec<(f64, f64)>> {
    let mut points = Vec::new();
    if !fields::is_xml(list.node) {
        for node in list.as_list(list.node)?.children() {
            let point = list.as_object(node)?;
            let number = |key| values::distance(point, key).unwrap_or(0.0);
            points.push((number("x"), number("y")));
        }
        return Some(points);
    }
    let node = list.require(&["points"])?;
    for pair in node.text().split_whitespace() {
        let Some(point) = parse_point(pair) else {
            return list.refuse(node, "a list of points", "write them as in `0,0 16,-8.5`");
        };
        points.push(point);
    }
    Some(points)
}

fn parse_point(pair: &str) -> Option<(f64, f64)> {
    let (x, y) = pair.split_once(',')?;
    Some((values::parse_distance(x)?, values::parse_distance(y)?))
}
