<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by sheet pack. -->
<TextureAtlas imagePath="packed-1.png" width="6" height="15">
  <SubTexture name="fire/flame_1.png" x="0" y="0" width="6" height="8"/>
  <SubTexture name="fire/flame_2.png" x="0" y="9" width="6" height="6" frameX="0" frameY="0" frameWidth="6" frameHeight="8"/>
</TextureAtlas>
