//! Stands in for the hardware: an ST7789 that is known only by the bytes on its bus.

const SET_COLUMNS: u8 = 0x2A;
const SET_ROWS: u8 = 0x2B;
const WRITE_MEMORY: u8 = 0x2C;

/// The first and the last column, or row, of a window.
#[derive(Clone, Copy, Default)]
struct Limits {
    first: usize,
    last: usize,
}

#[derive(Default)]
pub struct Panel {
    /// The picture, in RGB565.
    pub pixels: Vec<u16>,
    /// How many windows have been opened.
    pub windows: usize,
    width: usize,
    command: u8,
    /// The bytes since the command, or since the last whole pixel.
    data: Vec<u8>,
    columns: Limits,
    rows: Limits,
    /// The pixels that the open window has taken.
    written: usize,
}

impl Panel {
    pub fn new(width: u16, height: u16) -> Self {
        let width = usize::from(width);
        Self { pixels: vec![0; width * usize::from(height)], width, ..Self::default() }
    }

    pub fn receive(&mut self, is_data: bool, bytes: &[u8]) {
        for &byte in bytes {
            self.receive_byte(is_data, byte);
        }
    }

    fn receive_byte(&mut self, is_data: bool, byte: u8) {
        if !is_data {
            self.command = byte;
            self.data.clear();
            if byte == WRITE_MEMORY {
                self.windows += 1;
                self.written = 0;
            }
            return;
        }
        self.data.push(byte);
        match (self.command, self.data.as_slice()) {
            (SET_COLUMNS, &[a, b, c, d]) => self.columns = limits([a, b], [c, d]),
            (SET_ROWS, &[a, b, c, d]) => self.rows = limits([a, b], [c, d]),
            (WRITE_MEMORY, &[high, low]) => self.write(u16::from_be_bytes([high, low])),
            // The rest set up the panel, or have more bytes to come.
            _ => {}
        }
    }

    fn write(&mut self, pixel: u16) {
        let width = self.columns.last - self.columns.first + 1;
        let x = self.columns.first + self.written % width;
        let y = self.rows.first + self.written / width;
        assert!(y <= self.rows.last, "more pixels came than the window holds");
        self.pixels[y * self.width + x] = pixel;
        self.written += 1;
        self.data.clear();
    }
}

fn limits(first: [u8; 2], last: [u8; 2]) -> Limits {
    Limits { first: u16::from_be_bytes(first).into(), last: u16::from_be_bytes(last).into() }
}
