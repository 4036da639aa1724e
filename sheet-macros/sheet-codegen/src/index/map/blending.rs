//! The lint `blend_mode`.

use sheet_model::diagnostic::{Diagnostic, Lint, Report};
use sheet_model::map::{BlendMode, Cell, Content, Layer, Layout, Shape};
use sheet_model::wording::Quoted;

/// A canvas, the adapters and `render` all lay a layer over what is under it, whatever its mode.
pub fn check(layout: &Layout, report: &Report) {
    for layer in &layout.layers {
        if layer.blend_mode == BlendMode::Normal || !has_pixels(layer) {
            continue;
        }
        report.loss(Lint::BlendMode, || {
            let name = Quoted(&layer.name);
            let mode = layer.blend_mode.word();
            Diagnostic::new(format!(
                "layer {name} has the blend mode `{mode}`, which can't be drawn"
            ))
            .at(layer.span)
            .label("it would cover what is under it, unless your renderer applies `blend_mode()`")
            .help("set its Blend Mode to Normal in Tiled")
        });
    }
}

fn has_pixels(layer: &Layer) -> bool {
    match &layer.content {
        Content::Tiles(cells) => cells.cells.iter().any(|cell| *cell != Cell::EMPTY),
        Content::Image { sprite, .. } => sprite.is_some(),
        Content::Objects(objects) => {
            objects.iter().any(|object| matches!(object.shape, Shape::Tile(_)))
        }
    }
}
