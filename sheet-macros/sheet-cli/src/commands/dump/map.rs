//! The keys of a map's dump.

use serde_json::{Map, Value, json};
use sheet_model::map::{
    self, Area, Content, Layer, LayerGroup, Layout, Lines, Object, Orientation, Outline, Parity,
    Property, RenderOrder, Shape, Stagger, Tile, Tileset,
};

use super::values::{number, point};

pub fn summary(layout: &Layout) -> Value {
    let (orientation, order, stagger) = match layout.orientation {
        Orientation::Orthogonal(order) => ("orthogonal", Some(render_order(order)), None),
        Orientation::Isometric => ("isometric", None, None),
        Orientation::Staggered(own @ Stagger { outline: Outline::Diamond, .. }) => {
            ("staggered", None, Some(stagger(own)))
        }
        Orientation::Staggered(own) => ("hexagonal", None, Some(stagger(own))),
    };
    json!({
        "orientation": orientation,
        "render_order": order,
        "stagger": stagger,
        "cell_size": layout.cell_size,
        "area": area(layout.area),
        "declared_rows": layout.declared_rows,
        "background": layout.background,
        "parallax_origin": point(layout.parallax_origin),
        "class": layout.class,
        "properties": properties(&layout.properties),
    })
}

fn stagger(Stagger { lines, shifted, outline }: Stagger) -> Value {
    json!({
        "axis": match lines {
            Lines::Columns => "x",
            Lines::Rows => "y",
        },
        "index": match shifted {
            Parity::Even => "even",
            Parity::Odd => "odd",
        },
        "side_length": match outline {
            Outline::Diamond => 0,
            Outline::Hexagon { side } => side,
        },
    })
}

fn render_order(order: RenderOrder) -> &'static str {
    match order {
        RenderOrder::RightDown => "right-down",
        RenderOrder::RightUp => "right-up",
        RenderOrder::LeftDown => "left-down",
        RenderOrder::LeftUp => "left-up",
    }
}

fn area(Area { x, y, columns, rows }: Area) -> Value {
    json!([x, y, columns, rows])
}

/// How a layer's cells, and an IntGrid's numbers, are written.
pub type Listing = fn(Vec<u32>) -> Value;

pub fn layer(layer: &Layer) -> Value {
    layer_with(layer, Value::from)
}

pub fn layer_with(layer: &Layer, listing: Listing) -> Value {
    let mut value = json!({
        "name": layer.name,
        "groups": layer.groups,
        "class": layer.class,
        "visible": layer.is_visible,
        "opacity": number(layer.opacity),
        "blend_mode": layer.blend_mode.word(),
        "tint": layer.tint,
        "offset": point(layer.offset),
        "parallax": point(layer.parallax),
        "properties": properties(&layer.properties),
    });
    if let Some(numbers) = &layer.numbers {
        value["numbers"] = listing(numbers.values.clone());
    }
    match &layer.content {
        Content::Tiles(cells) => {
            value["kind"] = json!("tiles");
            value["area"] = area(cells.area);
            value["cells"] = listing(cells.cells.iter().map(|cell| cell.0).collect());
        }
        Content::Image { sprite, repeats } => {
            value["kind"] = json!("image");
            value["sprite"] = json!(sprite);
            value["repeat"] = json!(repeats);
        }
        Content::Objects(objects) => {
            value["kind"] = json!("objects");
            value["objects"] = objects.iter().map(object).collect();
        }
    }
    value
}

pub fn group(group: &LayerGroup) -> Value {
    json!({
        "name": group.name,
        "class": group.class,
        "parent": group.parent,
        "layers": group.layers.clone().collect::<Value>(),
        "properties": properties(&group.properties),
    })
}

pub fn tileset(tileset: &Tileset) -> Value {
    json!({
        "name": tileset.name,
        "class": tileset.class,
        "sprites": tileset.sprites.clone().collect::<Value>(),
        "properties": properties(&tileset.properties),
    })
}

pub fn tile(tile: &Tile) -> Value {
    json!({
        "offset": tile.offset,
        "keeps_aspect": tile.keeps_aspect,
        "class": tile.class,
        "properties": properties(&tile.properties),
        "shapes": tile.shapes.iter().map(object).collect::<Value>(),
        "clip": tile.animation,
    })
}

pub fn object(object: &Object) -> Value {
    let points = |points: &[(f64, f64)]| points.iter().copied().map(point).collect();
    let (shape, detail) = match &object.shape {
        Shape::Rectangle => ("rectangle", None),
        Shape::Ellipse => ("ellipse", None),
        Shape::Capsule => ("capsule", None),
        Shape::Point => ("point", None),
        Shape::Polygon(corners) => ("polygon", Some(("points", points(corners)))),
        Shape::Polyline(corners) => ("polyline", Some(("points", points(corners)))),
        Shape::Text(text) => ("text", Some(("text", json!(text)))),
        Shape::Tile(cell) => ("tile", Some(("cell", json!(cell.0)))),
    };
    let mut value = json!({
        "id": object.id,
        "name": object.name,
        "class": object.class,
        "position": point(object.position),
        "size": point(object.size),
        "rotation": number(object.rotation),
        "visible": object.is_visible,
        "opacity": number(object.opacity),
        "properties": properties(&object.properties),
        "shape": shape,
    });
    if let Some((key, detail)) = detail {
        value[key] = detail;
    }
    value
}

fn properties(properties: &[Property]) -> Value {
    let mut by_name = Map::new();
    for property in properties {
        by_name.insert(property.name.clone(), value(&property.value));
    }
    Value::Object(by_name)
}

fn value(value: &map::Value) -> Value {
    match value {
        map::Value::Bool(value) => json!(value),
        map::Value::Int(value) => json!(value),
        map::Value::Float(value) => json!(value),
        map::Value::Text(text) | map::Value::File(text) => json!(text),
        map::Value::Color(color) => json!(color),
        map::Value::Object(id) => json!(id),
        map::Value::Rgb([red, green, blue]) => json!([red, green, blue, 255]),
        map::Value::Reference { level, id } => json!({ "level": level, "id": id }),
        map::Value::Point(x, y) => json!([x, y]),
        map::Value::Tile(sprite) => json!(sprite),
        map::Value::Flags(names) => json!(names),
        map::Value::Unset(_) => Value::Null,
        map::Value::Class(members) => properties(members),
        map::Value::List(items) => items.iter().map(|item| self::value(&item.value)).collect(),
    }
}
