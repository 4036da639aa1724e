//! Reads an LDtk project while compiling, lets its fruit fall, and saves the world as `orchard.png`.

use std::fs::File;

use sheet_runtime::{Canvas, include_world};

include_world!("examples/assets/orchard.ldtk", pixels = rgba8888);

use orchard::{Color, Entity, Kind, Level, Object, Terrain};

const WIDTH: u32 = 480;
const HEIGHT: u32 = 160;

/// How many pixels an object falls until the IntGrid stops it, and what it lands on.
fn fall(object: Object) -> Option<(i32, Terrain)> {
    let level = object.level();
    let bounds = object.bounds();
    let map = level.map();
    let (column, row) = map.pixel_to_cell(bounds.x, bounds.y);
    (row + 1..map.size_in_cells().1 as i32).find_map(|below| {
        let terrain = Terrain::at(level, column, below)?;
        Some((map.cell_rect(column, below - 1).y - bounds.y, terrain))
    })
}

fn draw_level(canvas: &mut Canvas<Color>, level: Level) {
    let corner = level.bounds();
    canvas.draw_map(&level.map(), corner.x, corner.y, 0);
    for &object in level.objects() {
        // Pears are not ripe yet.
        let falls = matches!(object.entity(), Some(Entity::Fruit(it)) if it.kind != Kind::Pear);
        let drop = fall(object).filter(|_| falls).map_or(0, |(pixels, _)| pixels);
        if let Some(tile) = object.tile_at(corner.x, corner.y + drop, 0) {
            canvas.draw_tile(tile);
        }
    }
}

fn describe(object: Object) -> Option<String> {
    Some(match object.entity()? {
        Entity::Fruit(fruit) => {
            let ground = fall(object).map_or("nothing", |(_, terrain)| terrain.name());
            format!("{} for {} points, over {ground}", fruit.kind.name(), fruit.points)
        }
        Entity::Signpost(sign) => format!("To {}", sign.leads_to?.level().properties().title),
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut buffer = vec![0; (WIDTH * HEIGHT) as usize];
    let mut canvas = Canvas::new(&mut buffer, WIDTH);
    for &level in Level::ALL.iter() {
        draw_level(&mut canvas, level);
        println!("{}", level.properties().title);
        for line in level.objects().iter().copied().filter_map(describe) {
            println!("  {line}");
        }
    }

    let mut encoder = png::Encoder::new(File::create("orchard.png")?, WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgba);
    let rows: Vec<&[u8]> = canvas.rows(canvas.bounds()).collect();
    encoder.write_header()?.write_image_data(&rows.concat())?;
    println!("wrote orchard.png");
    Ok(())
}

#[test]
fn entities_have_their_fields_and_fall_on_the_int_grid() {
    let lines: Vec<_> = Level::Meadow.objects().iter().copied().filter_map(describe).collect();
    let apple = "Apple for 10 points, over plank";
    assert_eq!(lines, ["Pear for 10 points, over plank", apple, apple, "To Orange hill"]);
    assert_eq!(fall(Level::Hill.objects()[0]), Some((32, Terrain::Earth)));
}
