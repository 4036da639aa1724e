//! The limits within which the runtime's arithmetic can't overflow.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{Area, Content, Layer, Layout};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, thousands};

pub fn check(layout: &Layout, report: &Report) -> Result<(), Stop> {
    let (width, height) = layout.cell_size;
    if width == 0 || height == 0 {
        let message = format!("the map's cells are {width} x {height} pixels");
        let help = "give it a tile size of at least 1 x 1";
        return Err(report.fatal(Diagnostic::new(message).at(layout.span).help(help)));
    }
    if reach_of(layout.area, layout.cell_size, layout) > f64::from(limits::DRAWN_REACH) {
        return Err(too_far("the map", layout.span, report));
    }
    for layer in &layout.layers {
        check_layer(layer, layout, report)?;
    }
    Ok(())
}

fn check_layer(layer: &Layer, layout: &Layout, report: &Report) -> Result<(), Stop> {
    let name = format!("the layer {}", Quoted(&layer.name));
    let reach = match &layer.content {
        Content::Tiles(cells) if cells.cells.is_empty() => 0.0,
        Content::Tiles(cells) => {
            reach_of(cells.area, cells.cell_size.unwrap_or(layout.cell_size), layout)
        }
        Content::Image { .. } => {
            let (x, y) = layout.origin();
            x.abs().max(y.abs()) as f64
        }
        Content::Objects(_) => 0.0,
    };
    let loose = if let Content::Tiles(cells) = &layer.content { &cells.loose[..] } else { &[] };
    let farthest =
        loose.iter().map(|tile| tile.position.0.unsigned_abs().max(tile.position.1.unsigned_abs()));
    let reach = reach.max(farthest.max().unwrap_or(0).into());
    let is_near = |pixels: f64| pixels.abs() <= f64::from(limits::DRAWN_REACH);
    if !(is_near(reach) && is_near(layer.offset.0) && is_near(layer.offset.1)) {
        return Err(too_far(&name, layer.span, report));
    }
    for factor in [layer.parallax.0, layer.parallax.1] {
        if factor.is_nan() || factor.abs() > limits::PARALLAX {
            let message = format!("{name} has a parallax factor of {factor}");
            let help = format!("keep it between -{0} and {0}", limits::PARALLAX);
            return Err(report.fatal(Diagnostic::new(message).at(layer.span).help(help)));
        }
    }
    Ok(())
}

/// No less than how far some cells are from the map's corner, in pixels, on either kind of grid.
fn reach_of(area: Area, (width, height): (u32, u32), layout: &Layout) -> f64 {
    let side = f64::from(width.max(height));
    let columns = (f64::from(area.x) - f64::from(layout.area.x)).abs() + f64::from(area.columns);
    let rows = (f64::from(area.y) - f64::from(layout.area.y)).abs() + f64::from(area.rows);
    columns.max(rows).max(1.0) * side
}

fn too_far(what: &str, span: Span, report: &Report) -> Stop {
    let limit = thousands(limits::DRAWN_REACH);
    let message = format!("{what} reaches over {limit} pixels from the map's corner");
    report.fatal(Diagnostic::new(message).at(span).help("move it nearer, or split the map"))
}
