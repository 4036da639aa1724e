//! Makes maps that, between them, have every kind of grid, layer and tile.

use std::error::Error;
use std::fs;
use std::path::Path;

use crate::noise;

/// Tiles of the grid's usual size, two of them animated, and taller ones with an offset.
const TILESETS: &str = r#"
<tileset firstgid="1" name="flat" tilewidth="8" tileheight="6">
  <image source="map_tiles.png"/>
  <tile id="2"><animation>
    <frame tileid="3" duration="30"/><frame tileid="2" duration="1"/><frame tileid="40" duration="69"/>
  </animation></tile>
  <tile id="5"><animation>
    <frame tileid="5" duration="70"/><frame tileid="6" duration="0"/><frame tileid="7" duration="9"/>
  </animation></tile>
</tileset>
<tileset firstgid="1001" name="tall" tilewidth="11" tileheight="19">
  <tileoffset x="-3" y="2"/>
  <image source="map_tiles.png"/>
</tileset>"#;

/// The cells of a finite map, and of an infinite one's chunk.
const SIZE: (u32, u32) = (23, 17);

#[derive(Clone, Copy)]
enum Fill {
    /// Every cell has one of a few tiles.
    Floor,
    /// Most cells have one of over 255 tiles.
    Varied,
    /// A few cells have a tile of either size, turned in any way.
    Scattered,
    /// Half of the cells have one of a few tiles, turned in any way.
    Turned,
    /// Every cell has one of a few tiles, of which some are smaller than the others.
    Uneven,
}

fn gid(fill: Fill, seed: u32) -> u32 {
    let tile = noise(seed);
    let choice = noise(tile);
    match fill {
        Fill::Floor => 1 + tile % 9,
        Fill::Varied if choice.is_multiple_of(16) => 0,
        Fill::Varied => 1 + seed % 320,
        Fill::Scattered if !choice.is_multiple_of(5) => 0,
        Fill::Scattered => ([1, 1001][tile as usize / 8 % 2] + tile % 8) | noise(choice) << 29,
        Fill::Turned if choice.is_multiple_of(2) => 0,
        Fill::Turned => (1 + tile % 9) | noise(choice) << 29,
        Fill::Uneven => [1, 2001][choice as usize % 2] + tile % 9,
    }
}

/// `grid` is the map's attributes.
fn layer(name: &str, attributes: &str, fill: Fill, grid: &str) -> String {
    let is_infinite = grid.contains("infinite");
    // On a hexagonal map, this flag is a rotation that is refused.
    let refused = if grid.contains("hexagonal") { 1 << 29 } else { 0 };
    let (width, height) = SIZE;
    let cells = |seed: u32| {
        let first = seed + 1000 * name.len() as u32;
        let gids: Vec<_> =
            (0..width * height).map(|at| (gid(fill, first + at) & !refused).to_string()).collect();
        gids.join(",")
    };
    let chunk = |x: i32, y: i32| {
        let cells = cells(x.unsigned_abs() * 500);
        format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{cells}</chunk>"#)
    };
    let data = match fill {
        _ if !is_infinite => cells(0),
        Fill::Floor => chunk(-32, -16) + &chunk(-5, 3),
        _ => chunk(-20, -7),
    };
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}" {attributes}><data encoding="csv">{data}</data></layer>"#
    )
}

fn image(name: &str, attributes: &str) -> String {
    format!(
        r#"<imagelayer name="{name}" {attributes}><image source="map_image.png"/></imagelayer>"#
    )
}

/// With `is_shaded`, it has layers whose colours are mixed.
fn map(attributes: &str, is_shaded: bool) -> String {
    let mut layers = vec![
        image("sky", r#"repeatx="1" repeaty="1" offsetx="5" offsety="3" parallaxx="0.25""#),
        layer("varied", "", Fill::Varied, attributes),
        layer("far", r#"parallaxx="0.5" parallaxy="-1.25""#, Fill::Floor, attributes),
        layer("hidden!", r#"visible="0""#, Fill::Floor, attributes),
        layer("scattered", r#"offsetx="2.6" offsety="1.2""#, Fill::Scattered, attributes),
        image("fence", r#"repeatx="1" offsety="40""#),
        image("sign", r#"offsetx="50" offsety="9""#),
    ];
    if is_shaded {
        layers.push(layer("mist", r#"opacity="0.4""#, Fill::Scattered, attributes));
        layers.push(layer("dyed glass", r##"tintcolor="#c080ff20""##, Fill::Scattered, attributes));
    }
    let (width, height) = SIZE;
    format!(
        r#"<map width="{width}" height="{height}" {attributes}>{TILESETS}{}</map>"#,
        layers.concat()
    )
}

/// One layer whose tiles all have the size of its cells, as most games' do.
fn plain_map(cell_width: u32) -> String {
    let (width, height) = SIZE;
    let size = format!(r#"tilewidth="{cell_width}" tileheight="7""#);
    let tileset = format!(
        r#"<tileset firstgid="1" name="plain" {size}><image source="plain_{cell_width}.png"/></tileset>"#
    );
    let floor = layer("floor", "", Fill::Floor, "");
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" {size}>{tileset}{floor}</map>"#
    )
}

/// Those nine tiles, two of them animated, and some that are larger and smaller.
fn uneven_tilesets(cell_width: u32) -> String {
    let size = format!(r#"tilewidth="{cell_width}" tileheight="7""#);
    let plain = format!(r#"<image source="plain_{cell_width}.png"/>"#);
    // Of the opaque tiles, 3 stays so, and 6 does not.
    format!(
        r#"<tileset firstgid="1" name="plain" {size}>{plain}
  <tile id="3"><animation><frame tileid="0" duration="50"/><frame tileid="3" duration="50"/></animation></tile>
  <tile id="6"><animation><frame tileid="6" duration="50"/><frame tileid="7" duration="50"/></animation></tile>
</tileset>
<tileset firstgid="1001" name="tall" tilewidth="11" tileheight="19">
  <tileoffset x="-3" y="2"/><image source="map_tiles.png"/>
</tileset>
<tileset firstgid="2001" name="small" tilewidth="4" tileheight="3"><image source="map_tiles.png"/></tileset>"#
    )
}

/// Layers that cover one another, among some that only seem to.
fn stacked_map(cell_width: u32) -> String {
    let (width, height) = SIZE;
    let size = format!(r#"tilewidth="{cell_width}" tileheight="7""#);
    let tilesets = uneven_tilesets(cell_width);
    let layers = [
        layer("ground", "", Fill::Floor, ""),
        layer("pebbles", "", Fill::Uneven, ""),
        layer("tall", "", Fill::Scattered, ""),
        layer("far", r#"parallaxx="0.5""#, Fill::Turned, ""),
        layer("moved", r#"offsety="1""#, Fill::Turned, ""),
        layer("invisible", r#"visible="0""#, Fill::Floor, ""),
        layer("half seen!", r#"opacity="0.5""#, Fill::Turned, ""),
        layer("dyed things", r##"tintcolor="#80ff20""##, Fill::Turned, ""),
        layer("rooftops", "", Fill::Turned, ""),
    ];
    format!(r#"<map width="{width}" height="{height}" {size}>{tilesets}{}</map>"#, layers.concat())
}

/// A row of tiles under one of each kind: opaque, holed, none, always opaque, opaque at times,
/// mirrored, with swapped axes, and small. Last, an opaque one is over a tall one.
fn covers() -> String {
    let tilesets = uneven_tilesets(8);
    format!(
        r#"<map width="9" height="1" tilewidth="8" tileheight="7">{tilesets}
<layer name="under" width="9" height="1"><data encoding="csv">1,1,1,1,1,1,1,1,1001</data></layer>
<layer name="over" width="9" height="1"><data encoding="csv">1,2,0,4,7,2147483649,536870913,2001,1</data></layer></map>"#
    )
}

/// Tile objects of every flip, at many sizes and angles, and then some that tests ask for by name.
fn props() -> String {
    let mut objects = String::new();
    for id in 1..=96 {
        let gid = [9, 1003][id as usize / 4 % 2] | (id % 4) << 30;
        let (width, height) =
            [(8.0, 6.0), (24.0, 12.0), (5.25, 31.5), (3.0, 2.5)][id as usize / 8 % 4];
        let rotation =
            [0.0, 90.0, f64::from(noise(id) % 7200) / 10.0 - 360.0][id as usize / 32 % 3];
        let x = if rotation == 0.0 { 40.0 } else { 40.3 };
        objects += &format!(
            r#"<object id="{id}" gid="{gid}" x="{x}" y="45" width="{width}" height="{height}" rotation="{rotation}"/>"#
        );
    }
    format!(
        r##"<map width="10" height="10" tilewidth="8" tileheight="6">{TILESETS}
<tileset firstgid="2001" name="even" tilewidth="8" tileheight="6" fillmode="preserve-aspect-fit">
  <image source="map_tiles.png"/>
</tileset>
<objectgroup name="props">{objects}</objectgroup>
<objectgroup name="special">
  <object id="101" name="even" gid="2001" x="10" y="40" width="16" height="30"/>
  <object id="102" name="moved" gid="1001" x="10" y="50" width="22" height="38"/>
  <object id="103" name="swapped" gid="536870921" x="10" y="40" width="16" height="12"/>
</objectgroup>
<objectgroup name="haze" opacity="0.5" tintcolor="#ff0000" mode="screen">
  <object id="104" name="ghost" gid="1" x="0" y="6" opacity="0.5"/>
</objectgroup></map>"##
    )
}

/// Nine tiles in a row. They take turns to be opaque, to have scattered holes, and to be a slope.
fn write_plain_tiles(path: &Path, cell_width: u32) -> Result<(), Box<dyn Error>> {
    write_picture(path, 9 * cell_width, 7, |x, y| match x / cell_width % 3 {
        0 => false,
        1 => noise(x + 999 * y).is_multiple_of(2),
        _ => y < 2 || x % cell_width < y,
    })
}

/// The first tiles are opaque, which is another layout.
fn write_holed(path: &Path, width: u32, height: u32) -> Result<(), Box<dyn Error>> {
    write_picture(path, width, height, |x, y| x >= 16 && noise(y * width + x + 7).is_multiple_of(2))
}

/// Noise in fifteen colours.
fn write_picture(
    path: &Path,
    width: u32,
    height: u32,
    is_hole: impl Fn(u32, u32) -> bool,
) -> Result<(), Box<dyn Error>> {
    let mut rgba = Vec::new();
    for at in 0..width * height {
        let [red, green, blue, _] = noise(noise(at + width) % 15 + 1).to_le_bytes();
        rgba.extend([red, green, blue, if is_hole(at % width, at / width) { 0 } else { 255 }]);
    }
    let mut encoder = png::Encoder::new(fs::File::create(path)?, width, height);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&rgba)?)
}

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    for cell_width in [8, 13, 16, 24, 32] {
        write_plain_tiles(&out.join(format!("plain_{cell_width}.png")), cell_width)?;
        fs::write(out.join(format!("plain_{cell_width}.tmx")), plain_map(cell_width))?;
        fs::write(out.join(format!("stacked_{cell_width}.tmx")), stacked_map(cell_width))?;
    }
    write_holed(&out.join("map_tiles.png"), 160, 96)?;
    write_holed(&out.join("map_image.png"), 29, 13)?;
    let square = r#"orientation="orthogonal" tilewidth="8" tileheight="6""#;
    let parallax = r#"parallaxoriginx="20" parallaxoriginy="-6""#;
    let diamond = r#"orientation="isometric" tilewidth="9" tileheight="5""#;
    let staggered = r#"orientation="staggered" tilewidth="12" tileheight="4""#;
    let hexagonal = r#"orientation="hexagonal" tilewidth="9" tileheight="8""#;
    let columns = r#"staggeraxis="x""#;
    let endless = r#"staggerindex="even" infinite="1""#;
    for (name, attributes) in [
        ("right_down", square.to_owned()),
        ("right_up", format!(r#"{square} renderorder="right-up""#)),
        ("left_down", format!(r#"{square} renderorder="left-down""#)),
        ("left_up", format!(r#"{square} renderorder="left-up" infinite="1" {parallax}"#)),
        ("diamonds", diamond.to_owned()),
        ("endless_diamonds", format!(r#"{diamond} infinite="1""#)),
        ("diamond_rows", staggered.to_owned()),
        ("diamond_columns", format!("{staggered} {columns} {endless}")),
        ("hexagon_rows", format!(r#"{hexagonal} hexsidelength="3" {endless}"#)),
        ("hexagon_columns", format!(r#"{hexagonal} hexsidelength="3" {columns}"#)),
        ("parted_rows", format!(r#"{hexagonal} hexsidelength="12""#)),
    ] {
        fs::write(out.join(format!("{name}.tmx")), map(&attributes, false))?;
    }
    fs::write(out.join("covers.tmx"), covers())?;
    fs::write(out.join("props.tmx"), props())?;
    Ok(fs::write(out.join("shaded.tmx"), map(square, true))?)
}
