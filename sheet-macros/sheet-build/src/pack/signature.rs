//! What marks a file as written by the packer.

/// Every file that we write is signed, so that we know it again. Its seal says whether it has changed.
pub const SIGNATURE: &str = sheet_formats::atlases::packed::APP;
pub const XML_SIGNATURE: &str = "<!-- Written by sheet pack. -->";
pub const PNG_SIGNATURE: &[u8] = b"tEXtSoftware\0sheet pack";
