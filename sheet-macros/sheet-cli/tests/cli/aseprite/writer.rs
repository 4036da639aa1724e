//! Writes Aseprite files, chunk by chunk.

pub type Chunk = Vec<u8>;

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn dwords(dwords: &[u32]) -> Vec<u8> {
    dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect()
}

pub fn text(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

pub fn block(parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [dwords(&[body.len() as u32 + 4]), body].concat()
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

#[derive(Clone, Copy)]
pub struct Header {
    pub size: [u16; 2],
    pub depth: u16,
    pub flags: u16,
    pub transparent_index: u8,
}

pub const RGBA: Header = Header { size: [2, 1], depth: 32, flags: 1, transparent_index: 0 };
pub const GRAY: Header = Header { depth: 16, ..RGBA };
pub const INDEXED: Header = Header { depth: 8, ..RGBA };
pub const COMPOSITED_GROUPS: Header = Header { flags: 3, ..RGBA };

impl Header {
    /// Frame `n` lasts `50 * (n + 1)` ms.
    pub fn file(self, frames: &[Vec<Chunk>]) -> Vec<u8> {
        let [width, height] = self.size;
        let mut file = words(&[0xA5E0, frames.len() as u16, width, height, self.depth, self.flags]);
        file.resize(124, 0);
        file[24] = self.transparent_index;
        for (number, chunks) in (1..).zip(frames) {
            let header = words(&[0xF1FA, chunks.len() as u16, 50 * number, 0, 0, 0]);
            file.extend(block(&[header, chunks.concat()]));
        }
        block(&[file])
    }
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub flags: u16,
    pub kind: u16,
    pub level: u16,
    pub blend_mode: u16,
    pub opacity: u8,
}

pub const LAYER: Layer = Layer { flags: 1, kind: 0, level: 0, blend_mode: 0, opacity: 255 };
pub const BACKGROUND: Layer = Layer { flags: 9, ..LAYER };
pub const REFERENCE: Layer = Layer { flags: 65, ..LAYER };
pub const GROUP: Layer = Layer { kind: 1, ..LAYER };
pub const TILEMAP: Layer = Layer { kind: 2, ..LAYER };

impl Layer {
    pub fn at(self, level: u16) -> Self {
        Self { level, ..self }
    }

    /// A tilemap has tileset 0.
    pub fn chunk(self) -> Chunk {
        self.named("layer")
    }

    pub fn named(self, name: &str) -> Chunk {
        let Self { flags, kind, level, blend_mode, opacity } = self;
        let fields = words(&[0x2004, flags, kind, level, 0, 0, blend_mode, opacity.into(), 0]);
        block(&[fields, text(name), dwords(&[0])])
    }
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: u16,
    pub x: i16,
    pub y: i16,
    pub opacity: u8,
    pub z_index: i16,
}

pub fn cel(layer: u16, x: i16) -> Cel {
    Cel { layer, x, y: 0, opacity: 255, z_index: 0 }
}

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;

impl Cel {
    pub fn chunk(self, kind: u16, body: &[Vec<u8>]) -> Chunk {
        block(&[
            words(&[0x2005, self.layer, self.x as u16, self.y as u16]),
            vec![self.opacity],
            words(&[kind, self.z_index as u16]),
            vec![0; 5],
            body.concat(),
        ])
    }

    pub fn raw(self, size: [u16; 2], pixels: &[u8]) -> Chunk {
        self.chunk(0, &[words(&size), pixels.into()])
    }

    pub fn link(self, frame: u16) -> Chunk {
        self.chunk(1, &[words(&[frame])])
    }

    pub fn image(self, size: [u16; 2], pixels: &[u8]) -> Chunk {
        self.chunk(2, &[words(&size), deflated(pixels)])
    }

    pub fn pixel(self, pixel: &[u8]) -> Chunk {
        self.image([1, 1], pixel)
    }

    pub fn tilemap(self, size: [u16; 2], cells: &[u32]) -> Chunk {
        let masks = dwords(&[FLIP_DIAGONAL - 1, FLIP_X, FLIP_Y, FLIP_DIAGONAL]);
        self.chunk(3, &[words(&size), words(&[32]), masks, vec![0; 10], deflated(&dwords(cells))])
    }
}

/// The flags that Aseprite writes: the tiles are in the file, and tile 0 is the empty one.
pub const EMBEDDED: u32 = 6;

pub fn tileset(flags: u32, [width, height]: [u16; 2], pixels: &[[u8; 4]]) -> Chunk {
    let tiles = pixels.len() as u32 / u32::from(width * height);
    let compressed = deflated(pixels.as_flattened());
    block(&[
        words(&[0x2023]),
        dwords(&[0, flags, tiles]),
        words(&[width, height, 1]),
        vec![0; 14],
        text("ground"),
        dwords(&[compressed.len() as u32]),
        compressed,
    ])
}

pub fn palette(len: u32, first: u32, colors: &[[u8; 4]]) -> Chunk {
    let last = first + colors.len() as u32 - 1;
    let entries =
        colors.iter().flat_map(|color| [words(&[1]), color.into(), text("name")].concat());
    block(&[words(&[0x2019]), dwords(&[len, first, last, 0, 0]), entries.collect()])
}

/// `kind` is 4 for channels of eight bits, and 17 for six.
pub fn old_palette(kind: u16, first: u8, colors: &[[u8; 3]]) -> Chunk {
    block(&[words(&[kind, 1]), vec![first, colors.len() as u8], colors.concat()])
}

/// Each tag has a name, and its first and last frames.
pub fn tags(tags: &[(&str, u32, u32)]) -> Chunk {
    let mut parts = vec![words(&[0x2018, tags.len() as u16, 0, 0, 0, 0])];
    for &(name, from, to) in tags {
        parts.extend([words(&[from as u16, to as u16]), vec![0; 13], text(name)]);
    }
    block(&parts)
}
