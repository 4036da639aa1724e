<TextureAtlas imagePath="atlas.png">
  <SubTexture name="ship" x="0" y="0" width="16" height="16"/>
  <SubTexture name="flame_1" x="16" y="0" width="6" height="8"/>
  <SubTexture name="flame_2" x="24" y="0" width="6" height="8"/>
  <SubTexture name="rock" x="32" y="0" width="16" height="16"/>
  <SubTexture name="planet" x="0" y="16" width="48" height="48"/>
</TextureAtlas>
