//! The kinds of atlas. `sheet-formats` has a reader for each.

use crate::keywords;

keywords! {
    /// A kind of atlas. It is detected from the content, unless it is given.
    pub enum Format: "format", twin FormatTwin {
        /// Starling, Sparrow and Kenney: `<TextureAtlas>` with `<SubTexture>`.
        StarlingXml = "starling_xml",
        /// TexturePacker's generic XML: `<TextureAtlas>` with `<sprite>`.
        GenericXml = "generic_xml",
        /// TexturePacker's JSON hash and array, Phaser's multiatlas, and PixiJS.
        TexturepackerJson = "texturepacker_json",
        /// The JSON that Aseprite exports.
        AsepriteJson = "aseprite_json",
        /// DragonBones' JSON.
        DragonbonesJson = "dragonbones_json",
        /// libGDX and Spine.
        GdxAtlas = "gdx_atlas",
        /// Cocos2d's property lists.
        CocosPlist = "cocos_plist",
        /// A Tiled tileset.
        TiledTsx = "tiled_tsx",
        /// TOML with a `[FrameTable]`.
        FrameTable = "frame_table",
        /// Lines of `x,y,w,h`, with or without names.
        RectList = "rect_list",
        /// A name on each line, for the cells of a grid.
        NamesList = "names_list",
        /// A bare image: one sprite, or with `cell` a grid of them.
        Grid = "grid",
        /// Aseprite's own files. It needs the feature `aseprite`.
        Aseprite = "aseprite",
        /// A Tiled tileset in JSON.
        TiledTsj = "tiled_tsj",
        /// A Tiled map. As a sheet, it is all the tiles of its tilesets.
        TiledTmx = "tiled_tmx",
        /// A Tiled map in JSON.
        TiledTmj = "tiled_tmj",
        /// An LDtk project. It is only read as a world, with the feature `ldtk`.
        Ldtk = "ldtk",
    }
}
