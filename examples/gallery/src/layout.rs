//! Where each bundle starts on a chip of 4 MB. The build script reads this too.

pub const TITLE: u32 = 0x00_1000;
pub const VALLEY: u32 = 0x04_0000;
pub const PICTURES: u32 = 0x10_0000;
pub const END: u32 = 0x40_0000;
