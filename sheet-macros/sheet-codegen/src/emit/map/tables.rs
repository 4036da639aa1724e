//! The runtime's tables of the world, its levels and their layers.
//!
//! They are constants, so that a level or a layer that is named in the code links no other's cells.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;
use sheet_model::map::{Layout, Orientation, RenderOrder, World};

use super::statics::Statics;
use super::values;
use crate::emit::tokens::{ident, number};
use crate::index::map::Tables;
use crate::index::map::cells::Packed;
use crate::index::map::layers::{Grid, Holds, LayerTable, Stagger, Uses};
use crate::index::map::solids::Solids;
use crate::index::map::tiles::Shifts;

pub fn emit(
    tables: &Tables,
    world: &World,
    drawn: &mut Statics,
    facts: &mut Statics,
) -> TokenStream {
    let mut items = world_table(tables, world, drawn, facts);
    items.extend(solid_table(&tables.solids, facts));
    let mut layers = Vec::new();
    let mut maps = Vec::new();
    for (index, level) in world.levels.iter().enumerate() {
        let first = layers.len();
        let own = &tables.layers[first..first + level.layout.layers.len()];
        let mut grids = Grids { level: index, known: Vec::new(), items: &mut items };
        let grid = grids.name_of(Grid::of_level(&level.layout));
        let mut visible = Vec::new();
        for table in own {
            let name = ident(&format!("LAYER_{}", layers.len()));
            let value = layer_table(table, layers.len(), &grids.name_of(table.grid), drawn);
            grids.items.extend(quote!(const #name: &maps::LayerTable = &#value;));
            if table.is_drawn() {
                visible.push(name.clone());
            }
            layers.push(name);
        }
        maps.push(map_table(&level.layout, (index, first), &grid, &visible));
    }
    quote! {
        #items
        const LAYER_TABLES: &[&maps::LayerTable] = &[#(#layers),*];
        const MAP_TABLES: &[&maps::MapTable] = &[#(&#maps),*];
    }
}

/// The different grids of one level.
struct Grids<'a> {
    level: usize,
    known: Vec<Grid>,
    items: &'a mut TokenStream,
}

impl Grids<'_> {
    fn name_of(&mut self, grid: Grid) -> Ident {
        let position = self.known.iter().position(|known| *known == grid);
        let name = ident(&format!("GRID_{}_{}", self.level, position.unwrap_or(self.known.len())));
        if position.is_none() {
            self.known.push(grid);
            let order = order(grid.orientation);
            let stagger = stagger(grid);
            let cell_size = values::pair(grid.cell_size);
            let area = values::area(grid.area);
            let origin = values::pair(grid.parallax_origin);
            self.items.extend(quote! {
                const #name: &maps::GridTable = &maps::GridTable {
                    order: #order,
                    stagger: #stagger,
                    cell_size: #cell_size,
                    area: #area,
                    parallax_origin: #origin,
                };
            });
        }
        name
    }
}

fn order(orientation: Orientation) -> TokenStream {
    match orientation {
        Orientation::Orthogonal(RenderOrder::RightDown) | Orientation::Staggered(_) => {
            quote!(maps::Order::RightDown)
        }
        Orientation::Orthogonal(RenderOrder::RightUp) => quote!(maps::Order::RightUp),
        Orientation::Orthogonal(RenderOrder::LeftDown) => quote!(maps::Order::LeftDown),
        Orientation::Orthogonal(RenderOrder::LeftUp) => quote!(maps::Order::LeftUp),
        Orientation::Isometric => quote!(maps::Order::Isometric),
    }
}

fn stagger(grid: Grid) -> TokenStream {
    let Some(stagger) = grid.stagger() else { return quote!(core::option::Option::None) };
    let Stagger { has_columns_for_lines, shifts_first_line, is_hexagonal, half, step, tip } =
        stagger;
    let [half, step, tip] = [half, step, tip].map(Literal::i32_unsuffixed);
    quote! {
        core::option::Option::Some(&maps::Stagger {
            has_columns_for_lines: #has_columns_for_lines,
            shifts_first_line: #shifts_first_line,
            is_hexagonal: #is_hexagonal,
            half: #half,
            step: #step,
            tip: #tip,
        })
    }
}

fn world_table(
    tables: &Tables,
    world: &World,
    drawn: &mut Statics,
    facts: &mut Statics,
) -> TokenStream {
    let mut grids: Vec<Grid> =
        world.levels.iter().map(|level| Grid::of_level(&level.layout)).collect();
    grids.extend(tables.layers.iter().map(|layer| layer.grid));
    let first = grids[0];
    let if_shared = |is_shared: bool, value| match is_shared {
        true => quote!(core::option::Option::Some(#value)),
        false => quote!(core::option::Option::None),
    };
    let order = if_shared(
        grids.iter().all(|grid| grid.orientation == first.orientation),
        order(first.orientation),
    );
    let area =
        if_shared(grids.iter().all(|grid| grid.area == first.area), values::area(first.area));
    let cell_size = if_shared(
        grids.iter().all(|grid| grid.cell_size == first.cell_size),
        values::pair(first.cell_size),
    );
    let has_stagger =
        grids.iter().any(|grid| matches!(grid.orientation, Orientation::Staggered(_)));
    let cell_height = Literal::i32_unsuffixed(first.cell_size.1);
    let Uses {
        animation,
        flips,
        swapped_axes,
        opacity,
        tint,
        parallax,
        images,
        loose_tiles,
        wide_cells,
        covered_cells,
    } = tables.uses;
    let starts = drawn.column(&tables.tiles.animation_starts);
    let records = drawn.bytes(&tables.tiles.animations);
    let shifts_of_all = shifts(&tables.shifts_of_all, facts);
    let shifts = shifts(&tables.tiles.shifts, drawn);
    let reach_of_all = values::rect(tables.reach_of_all);
    quote! {
        const WORLD_TABLE: maps::WorldTable = maps::WorldTable {
            area: #area,
            order: #order,
            cell_size: #cell_size,
            has_stagger: #has_stagger,
            uses: maps::Uses {
                animation: #animation,
                flips: #flips,
                swapped_axes: #swapped_axes,
                opacity: #opacity,
                tint: #tint,
                parallax: #parallax,
                images: #images,
                loose_tiles: #loose_tiles,
                wide_cells: #wide_cells,
                covered_cells: #covered_cells,
            },
            animations: maps::Animations { starts: #starts, records: #records },
            cell_height: #cell_height,
            shifts: #shifts,
            shifts_of_all: #shifts_of_all,
            reach_of_all: #reach_of_all,
        };
    }
}

fn shifts(shifts: &Shifts, statics: &mut Statics) -> TokenStream {
    let [across, down, down_if_swapped] = [&shifts.across, &shifts.down, &shifts.down_if_swapped]
        .map(|column| statics.column(column));
    quote!(maps::Shifts { across: #across, down: #down, down_if_swapped: #down_if_swapped })
}

fn solid_table(solids: &Solids, facts: &mut Statics) -> TokenStream {
    let starts = facts.column(&solids.starts);
    let cells = solids.cells.each_ref().map(|column| facts.column(column));
    let values = facts.column(&solids.values);
    quote! {
        const SOLID_TABLE: &maps::SolidTable =
            &maps::SolidTable { starts: #starts, cells: [#(#cells),*], values: #values };
    }
}

fn map_table(
    layout: &Layout,
    (index, first_layer): (usize, usize),
    grid: &Ident,
    drawn: &[Ident],
) -> TokenStream {
    let class = &layout.class;
    let (width, height) = layout.size_in_pixels();
    let (width, height) = (Literal::i64_unsuffixed(width), Literal::i64_unsuffixed(height));
    let background = values::color(layout.background);
    let [index, first_layer, layer_count] = [index, first_layer, layout.layers.len()].map(number);
    quote! {
        maps::MapTable {
            grid: #grid,
            drawn: &[#(#drawn),*],
            class: #class,
            size: (#width, #height),
            background: #background,
            index: #index,
            first_layer: #first_layer,
            layer_count: #layer_count,
        }
    }
}

fn cells(cells: &Packed, drawn: &mut Statics) -> TokenStream {
    let area = values::area(cells.area);
    let width = number(cells.width);
    let bytes = drawn.bytes(&cells.bytes);
    let shift = Literal::u32_unsuffixed(cells.shift);
    let codes = drawn.bytes(&cells.codes);
    quote!(maps::Cells { area: #area, width: #width, bytes: #bytes, shift: #shift, codes: #codes })
}

fn layer_table(table: &LayerTable, index: usize, grid: &Ident, drawn: &mut Statics) -> TokenStream {
    let content = match table.holds {
        Holds::Tiles { reach } => {
            let reach = values::rect(reach);
            quote!(Tiles { reach: #reach })
        }
        Holds::Image { place, repeats: (across, down) } => {
            let place = values::rect(place);
            quote!(Image { place: #place, repeats: (#across, #down) })
        }
        Holds::Objects => quote!(Objects),
    };
    let mut plies = Vec::new();
    for (ply, reach) in &table.plies {
        let (cells, reach) = (cells(&ply.cells, drawn), values::rect(*reach));
        let nudges = drawn.bytes(&ply.nudges());
        plies.push(quote!(maps::Ply { cells: #cells, reach: #reach, nudges: #nudges }));
    }
    let cells = cells(&table.cells, drawn);
    let covered = drawn.bytes(&table.covered);
    let index = number(index);
    let is_visible = table.is_visible;
    let opacity = Literal::u8_unsuffixed(table.opacity);
    let tint = values::color(table.tint);
    let blend_mode = ident(&format!("{:?}", table.blend_mode));
    let offset = values::pair(table.offset);
    let parallax = values::pair(table.parallax);
    quote! {
        maps::LayerTable {
            grid: #grid,
            content: maps::Content::#content,
            cells: #cells,
            covered: #covered,
            plies: &[#(#plies),*],
            index: #index,
            is_visible: #is_visible,
            opacity: #opacity,
            tint: #tint,
            blend_mode: maps::BlendMode::#blend_mode,
            offset: #offset,
            parallax: #parallax,
        }
    }
}
