//! What the output must know of the target. A macro can't see that, so the runtime chooses.

use sheet_codegen::emit::ByteOrder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    LittleEndian,
    BigEndian,
    /// Every one is little-endian.
    SixteenBit,
}

impl Target {
    pub fn order(self) -> ByteOrder {
        match self {
            Self::LittleEndian | Self::SixteenBit => ByteOrder::Little,
            Self::BigEndian => ByteOrder::Big,
        }
    }
}
