<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by sheet pack. -->
<TextureAtlas imagePath="packed.png" width="16" height="21">
  <SubTexture name="run_0.png" x="0" y="0" width="16" height="21" frameX="-6" frameY="-6" frameWidth="26" frameHeight="28"/>
  <RelatedAtlas path="packed-1.xml"/>
</TextureAtlas>
