<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="page.png" width="64" height="64">
  <SubTexture name="café.png" x="10" y="20" width="12" height="8" rotated="true" frameX="-3" frameY="-1" frameWidth="16" frameHeight="20" pivotX="8" pivotY="15"/>
  <SubTexture name="run_2" x="8" y="0" width="8" height="8" flipX="true"/>
  <SubTexture name="run_1" x="0" y="0" width="8" height="8"/>
</TextureAtlas>
