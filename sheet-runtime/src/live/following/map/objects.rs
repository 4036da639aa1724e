//! Each object's place and tile.

use alloc::vec::Vec;

use sheet_codegen::index::map::{figures, stances};

use super::Sources;
use super::store::Store;
use super::tiles::Age;
use crate::map::__private::{FigureTable, Stances, object_tile};
use crate::map::Cell;
use crate::map::tables::column::{Column, Texts};
use crate::map::tables::saved::ObjectTable;

/// By their numbers in the build.
pub(super) fn all(sources: &Sources<'_>, store: &mut Store) -> &'static [Option<ObjectTable>] {
    let (tables, numbering) = (&sources.map.tables, sources.numbering);
    let figures = figure_table(&tables.objects.figures, store);
    let stances = stance_table(&tables.stances, store);
    let hidden = store.column(&tables.objects.hidden);
    let saved = |at: usize| {
        let figure = figures.get(at);
        let cell = Cell::decode(figures.tiles.number(at), |tile| numbering.of(tile, Age::Saved));
        let tile = cell.map(|cell| object_tile(cell, cell.sprite(), figure.bounds(), 0, 0));
        ObjectTable {
            bounds: figure.bounds(),
            position: figure.position(),
            size: figure.size(),
            rotation: figure.rotation(),
            is_visible: !hidden.flag(at),
            tile: tile.map(|tile| stances.apply(at, tile)),
        }
    };
    let earlier = |number| {
        let object = sources.previous?.object(number)?;
        let tile = object.tile.filter(|tile| numbering.of(tile.shown, Age::Earlier).is_some());
        Some(ObjectTable { tile, ..object })
    };
    let matches = &sources.matches.objects;
    let one = |number| matches.in_save(number).map(saved).or_else(|| earlier(number));
    store.0.slice(Vec::from_iter((0..matches.len()).map(one)))
}

/// It has only the places and the tiles.
fn figure_table(figures: &figures::Figures, store: &mut Store) -> &'static FigureTable {
    let table = FigureTable {
        names: Texts::EMPTY,
        classes: Texts::EMPTY,
        x: store.column(&figures.x),
        y: store.column(&figures.y),
        width: store.column(&figures.width),
        height: store.column(&figures.height),
        rotation: store.column(&figures.rotation),
        bounds: figures.bounds.each_ref().map(|column| store.column(column)),
        kinds: Column::EMPTY,
        first_points: Column::EMPTY,
        point_counts: Column::EMPTY,
        points: &[],
        texts: Texts::EMPTY,
        tiles: store.column(&figures.tiles),
    };
    store.0.one(table)
}

fn stance_table(stances: &stances::Stances, store: &mut Store) -> Stances {
    let mut pair = |pair: &[_; 2]| pair.each_ref().map(|column| store.column(column));
    Stances {
        position: pair(&stances.position),
        offset: pair(&stances.offset),
        size: pair(&stances.size),
        millidegrees: store.column(&stances.millidegrees),
        color: store.column(&stances.color),
    }
}
