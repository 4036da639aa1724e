//! Layers, and their places in groups.

use sheet_model::limits;
use sheet_model::wording::Quoted;

use super::blend::BlendMode;
use super::fields::{Fields, Reading, unsupported};
use super::header::{ColorMode, Header};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Image,
    Group,
    Tilemap { tileset: u32 },
}

#[derive(Debug)]
pub struct Layer {
    pub name: String,
    pub kind: Kind,
    /// The group that it is in, which is an earlier layer.
    pub parent: Option<usize>,
    /// Its own eye is open, whatever its group's is.
    pub is_visible: bool,
    pub is_reference: bool,
    /// Whether it is drawn. Unless `layers` chooses, that is when it is visible, as is each group
    /// above it, and it is no reference layer.
    pub is_shown: bool,
    pub is_background: bool,
    /// `None` for a mode that Aseprite has gained since this was written.
    blend_mode: Option<BlendMode>,
    pub opacity: u8,
    /// The group on whose picture it is drawn. `None` is the frame itself.
    pub drawn_on: Option<usize>,
    /// Its place among the layers that are drawn there, to which a cel's z-index is added.
    pub order: i32,
}

impl Layer {
    pub fn blend_mode(&self) -> Reading<BlendMode> {
        self.blend_mode.ok_or_else(|| {
            unsupported(format!("the layer {} has an unknown blend mode", Quoted(&self.name)))
        })
    }
}

struct LayerChunk {
    flags: u16,
    kind: Kind,
    /// How many groups it is in.
    level: u16,
    blend_mode: u16,
    opacity: u8,
    name: String,
}

impl LayerChunk {
    const VISIBLE: u16 = 1;
    const BACKGROUND: u16 = 8;
    const REFERENCE: u16 = 64;

    fn parse(mut fields: Fields<'_>) -> Reading<Self> {
        let flags = fields.word()?;
        let kind = fields.word()?;
        let level = fields.word()?;
        let _default_size = fields.size()?;
        let blend_mode = fields.word()?;
        let opacity = fields.byte()?;
        let _reserved = fields.bytes(3)?;
        let name = fields.string()?;
        let kind = match kind {
            1 => Kind::Group,
            2 => Kind::Tilemap { tileset: fields.dword()? },
            // A layer of an unknown kind is refused at its first cel that is drawn.
            _ => Kind::Image,
        };
        Ok(Self { flags, kind, level, blend_mode, opacity, name })
    }
}

/// Builds the tree of layers, which a file gives as a list with levels.
#[derive(Default)]
pub struct Layers {
    layers: Vec<Layer>,
    /// The groups that the next layer may be in, from the outermost.
    open_groups: Vec<OpenGroup>,
    top_level_layers: i32,
}

struct OpenGroup {
    index: usize,
    children: i32,
}

impl Layers {
    pub fn add(&mut self, fields: Fields<'_>, header: &Header) -> Reading<()> {
        let chunk = LayerChunk::parse(fields)?;
        let index = self.layers.len();
        self.open_groups.truncate(chunk.level.into());
        if header.composites_groups && self.open_groups.len() > limits::NESTING {
            return Err(unsupported(format!(
                "the layer {} is in more than {} groups",
                Quoted(&chunk.name),
                limits::NESTING
            )));
        }

        let (parent, siblings) = match self.open_groups.last_mut() {
            Some(group) => (Some(group.index), &mut group.children),
            None => (None, &mut self.top_level_layers),
        };
        *siblings += 1;
        let (drawn_on, order) =
            if header.composites_groups { (parent, *siblings) } else { (None, index as i32) };

        let is_visible = chunk.flags & LayerChunk::VISIBLE != 0;
        let is_reference = chunk.flags & LayerChunk::REFERENCE != 0;
        let is_shown =
            is_visible && !is_reference && parent.is_none_or(|parent| self.layers[parent].is_shown);
        let is_background = chunk.flags & LayerChunk::BACKGROUND != 0;
        let has_opacity = header.has_layer_opacity && !is_background;
        let blend_mode = match BlendMode::from_number(chunk.blend_mode) {
            _ if is_background => Some(BlendMode::Normal),
            Some(BlendMode::Hsl(_)) if header.color_mode == ColorMode::Grayscale => {
                Some(BlendMode::Normal)
            }
            mode => mode,
        };

        if chunk.kind == Kind::Group {
            self.open_groups.push(OpenGroup { index, children: 0 });
        }
        self.layers.push(Layer {
            name: chunk.name,
            kind: chunk.kind,
            parent,
            is_visible,
            is_reference,
            is_shown,
            is_background,
            blend_mode,
            opacity: if has_opacity { chunk.opacity } else { u8::MAX },
            drawn_on,
            order,
        });
        Ok(())
    }

    pub fn finish(self) -> Vec<Layer> {
        self.layers
    }
}
