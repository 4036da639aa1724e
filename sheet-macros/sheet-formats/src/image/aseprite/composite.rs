//! Frames as Aseprite draws them: which cels show, in what order, and on which group's picture.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use sheet_model::geometry::area;
use sheet_model::limits;
use sheet_model::memory::{Memory, Stored, try_remembered};
use sheet_model::picture::Picture;
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::Quoted;

use super::blend::{Blend, multiply};
use super::canvas::{Bounds, Canvas, Tiles};
use super::cel::{Cel, Content};
use super::fields::{Fields, Reading, damaged, too_large, unsupported};
use super::file::{File, Frame};
use super::header::ColorMode;
use super::indices;
use super::layer::Kind;
use super::palette::{Colors, Palette};
use super::tileset::Tileset;
use super::unpack::{Budget, Key, Packed, Unpacker};
use super::unreadable::Unreadable;

pub struct Composited {
    /// Frames made of the same linked cels share one.
    pub pictures: Vec<Picture>,
    /// For each frame, an index into the pictures.
    pub picture_of_frame: Vec<usize>,
}

/// All that decides a frame's pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Scene {
    cels: Vec<Cel>,
    palette: Rc<Palette>,
}

impl Stored for Composited {
    fn store(&self, bytes: &mut Vec<u8>) {
        self.pictures.store(bytes);
        self.picture_of_frame.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self { pictures: Stored::load(bytes)?, picture_of_frame: Stored::load(bytes)? })
    }
}

/// Draws every frame, unless this file has been drawn before with the same layers.
pub fn composite_all(file: &File<'_>, memory: &dyn Memory) -> Reading<Composited> {
    let layers = format!("{:?}", file.layers);
    let inputs = [file.bytes, layers.as_bytes()];
    try_remembered(memory, "Aseprite's frames", &inputs, || composite(file, &file.frames))
}

/// Draws `frames`, which are the file's from its first on.
pub fn composite(file: &File<'_>, frames: &[Frame]) -> Reading<Composited> {
    if area(file.header.size) * frames.len() as u64 > limits::PIXELS {
        return Err(too_large());
    }
    let (scenes, picture_of_frame) = distinct_scenes(file, frames);
    let mut last_scene_of_content = vec![0; file.contents.len()];
    for (index, scene) in scenes.iter().enumerate() {
        for cel in &scene.cels {
            last_scene_of_content[cel.content] = index;
        }
    }

    let mut compositor = Compositor::new(file);
    let mut pictures = Vec::new();
    for (index, scene) in scenes.iter().enumerate() {
        let mut picture = compositor.draw(scene)?;
        if file.header.color_mode == ColorMode::Indexed {
            let numbered = compositor.draw_indices(scene)?;
            let palette = scene.palette.shown(&file.header, compositor.has_background);
            picture.indices = indices::find(&picture, palette, numbered.as_ref());
        }
        pictures.push(picture);
        for cel in &scene.cels {
            if last_scene_of_content[cel.content] == index {
                compositor.unpacker.forget(Key::Content(cel.content));
            }
        }
    }
    Ok(Composited { pictures, picture_of_frame })
}

/// The scenes, and for each frame an index into them.
fn distinct_scenes(file: &File<'_>, frames: &[Frame]) -> (Vec<Scene>, Vec<usize>) {
    let mut palette = Rc::new(Palette::default());
    let mut scenes = Vec::new();
    let mut known = HashMap::new();
    let mut scene_of_frame = Vec::new();
    for frame in frames {
        if file.header.color_mode == ColorMode::Indexed {
            for change in &frame.palette_changes {
                Rc::make_mut(&mut palette).apply(change);
            }
        }
        let mut cels = frame.cels.clone();
        cels.retain(|cel| {
            let layer = &file.layers[cel.header.layer];
            layer.is_shown && layer.kind != Kind::Group
        });
        let index =
            known.entry(Scene { cels, palette: palette.clone() }).or_insert_with_key(|scene| {
                scenes.push(scene.clone());
                scenes.len() - 1
            });
        scene_of_frame.push(*index);
    }
    (scenes, scene_of_frame)
}

/// What is drawn on one picture: the frame's, or a group's.
struct Stack {
    items: Vec<Item>,
    /// Around all that can be seen of them.
    bounds: Bounds,
}

/// By their groups' layers. `None` is the frame's own.
type Stacks = HashMap<Option<usize>, Stack>;

#[derive(Clone, Copy)]
enum Item {
    Cel(Cel, Bounds),
    Group { layer: usize },
}

struct Compositor<'a> {
    file: &'a File<'a>,
    frame_bounds: Bounds,
    has_background: bool,
    unpacker: Unpacker,
    /// For the pixels of cels, tilesets and groups that are put in memory.
    memory: Budget,
    /// For the pixels that are blended.
    work: Budget,
}

impl<'a> Compositor<'a> {
    fn new(file: &'a File<'a>) -> Self {
        Self {
            file,
            frame_bounds: Bounds::new((0, 0), file.header.size),
            has_background: file.layers.iter().any(|layer| layer.is_background && layer.is_shown),
            unpacker: Unpacker::default(),
            memory: Budget::default(),
            work: Budget::default(),
        }
    }

    fn draw(&mut self, scene: &Scene) -> Reading<Picture> {
        let header = &self.file.header;
        // On a background, the transparent index is a colour like any other.
        let ground =
            if self.has_background { scene.palette.get(header.transparent_index) } else { [0; 4] };
        let mut canvas = Canvas::filled(self.frame_bounds, ground);
        let stacks = self.stacks(&scene.cels)?;
        if let Some(stack) = stacks.get(&None) {
            self.draw_stack(&mut canvas, stack, &stacks, &Colors::new(header, &scene.palette))?;
        }
        Ok(canvas.into_picture())
    }

    /// The scene with each pixel's index as its red, if its colours don't tell the indices.
    fn draw_indices(&mut self, scene: &Scene) -> Reading<Option<Picture>> {
        if !scene.palette.has_twins() {
            return Ok(None);
        }
        let palette = Rc::new(scene.palette.numbered());
        self.draw(&Scene { cels: scene.cels.clone(), palette }).map(Some)
    }

    /// Starts from the cels, so that a frame costs nothing for the layers that are empty in it.
    fn stacks(&self, cels: &[Cel]) -> Reading<Stacks> {
        let layers = &self.file.layers;
        let mut stacks = Stacks::new();
        for cel in cels {
            let bounds = self.bounds_of(cel)?;
            let Some(visible) = bounds.intersection(self.frame_bounds) else { continue };

            // The cel joins its group's stack. A group that is new joins the one above it.
            let mut newcomer = Some(Item::Cel(*cel, bounds));
            let mut group = layers[cel.header.layer].drawn_on;
            loop {
                let entry = stacks.entry(group);
                let is_new = matches!(entry, Entry::Vacant(_));
                let stack = entry.or_insert(Stack { items: Vec::new(), bounds: visible });
                stack.items.extend(newcomer);
                stack.bounds = stack.bounds.union(visible);

                let Some(layer) = group else { break };
                newcomer = is_new.then_some(Item::Group { layer });
                group = layers[layer].drawn_on;
            }
        }

        for stack in stacks.values_mut() {
            sort_by_key(&mut stack.items, |item| {
                let (layer, z_index) = match *item {
                    Item::Cel(cel, _) => (&layers[cel.header.layer], cel.header.z_index),
                    Item::Group { layer } => (&layers[layer], 0),
                };
                // No z-index takes a cel under the background.
                (!layer.is_background, layer.order + i32::from(z_index), z_index)
            });
        }
        Ok(stacks)
    }

    fn bounds_of(&self, cel: &Cel) -> Reading<Bounds> {
        let size = match self.file.contents[cel.content] {
            Content::RawImage { size, .. } | Content::Image { size, .. } => size,
            Content::Tilemap(map) => {
                let (width, height) = self.tileset_of(cel)?.tile_size;
                (map.size.0 * width, map.size.1 * height)
            }
            Content::Unknown => return Err(self.unknown_kind(cel)),
        };
        Ok(Bounds::new((cel.header.x.into(), cel.header.y.into()), size))
    }

    fn unknown_kind(&self, cel: &Cel) -> Unreadable {
        let name = Quoted(&self.file.layers[cel.header.layer].name);
        unsupported(format!("the layer {name} has a cel of an unknown kind"))
    }

    fn tileset_of(&self, cel: &Cel) -> Reading<&'a Tileset<'a>> {
        let tileset = match self.file.layers[cel.header.layer].kind {
            Kind::Tilemap { tileset } => self.file.tilesets.get(&tileset),
            Kind::Image | Kind::Group => None,
        };
        tileset.ok_or_else(|| damaged("a tilemap has no tileset"))
    }

    fn draw_stack(
        &mut self,
        canvas: &mut Canvas,
        stack: &Stack,
        stacks: &Stacks,
        colors: &Colors,
    ) -> Reading<()> {
        for item in &stack.items {
            match *item {
                Item::Cel(cel, bounds) => self.draw_cel(canvas, &cel, bounds, colors)?,
                Item::Group { layer } => {
                    let inner = &stacks[&Some(layer)];
                    self.memory.spend(inner.bounds.area())?;
                    let mut alone = Canvas::filled(inner.bounds, [0; 4]);
                    self.draw_stack(&mut alone, inner, stacks, colors)?;

                    let group = &self.file.layers[layer];
                    let blend = Blend { mode: group.blend_mode()?, opacity: group.opacity };
                    canvas.draw_group(&alone, blend);
                }
            }
        }
        Ok(())
    }

    fn draw_cel(
        &mut self,
        canvas: &mut Canvas,
        cel: &Cel,
        bounds: Bounds,
        colors: &Colors,
    ) -> Reading<()> {
        self.work.spend(bounds.intersection(self.frame_bounds).map_or(0, Bounds::area))?;
        let layer = &self.file.layers[cel.header.layer];
        let opacity = multiply(cel.header.opacity.into(), layer.opacity.into()) as u8;
        let blend = Blend { mode: layer.blend_mode()?, opacity };
        let bytes_per_pixel = self.file.header.color_mode.bytes_per_pixel();
        let key = Key::Content(cel.content);

        match self.file.contents[cel.content] {
            Content::RawImage { size, bytes } => {
                let len = (area(size) as usize).saturating_mul(bytes_per_pixel);
                canvas.draw_image(bounds, Fields::new(bytes).bytes(len)?, colors, blend);
            }
            Content::Image { size, compressed } => {
                let packed = Packed { compressed, pixels: area(size), bytes_per_pixel };
                let stored = self.unpacker.get(key, packed, &mut self.memory)?;
                canvas.draw_image(bounds, &stored, colors, blend);
            }
            Content::Tilemap(map) => {
                let tileset = self.tileset_of(cel)?;
                let stored = self.unpack_tileset(tileset)?;
                let packed = Packed {
                    compressed: map.compressed,
                    pixels: area(map.size),
                    bytes_per_pixel: size_of::<u32>(),
                };
                let cells = self.unpacker.get(key, packed, &mut self.memory)?;
                let tiles = Tiles {
                    cells: cells.as_chunks().0,
                    masks: map.masks,
                    tileset,
                    stored: &stored,
                };
                canvas.draw_tilemap(bounds, &tiles, colors, blend);
            }
            Content::Unknown => return Err(self.unknown_kind(cel)),
        }
        Ok(())
    }

    fn unpack_tileset(&mut self, tileset: &Tileset<'_>) -> Reading<Rc<Vec<u8>>> {
        let Some(compressed) = tileset.compressed else {
            let name = Quoted(&tileset.name);
            return Err(unsupported(format!("the tileset {name} is in another file")));
        };
        let packed = Packed {
            compressed,
            pixels: u64::from(tileset.tiles) * area(tileset.tile_size),
            bytes_per_pixel: self.file.header.color_mode.bytes_per_pixel(),
        };
        self.unpacker.get(Key::Tileset(tileset.id), packed, &mut self.memory)
    }
}
