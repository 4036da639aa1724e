<TextureAtlas imagePath="atlas.png">
  <SubTexture name="ship" x="0" y="0" width="16" height="16"/>
  <SubTexture name="flame_1" x="16" y="0" width="6" height="8" frameX="-1" frameY="0" frameWidth="8" frameHeight="12"/>
  <SubTexture name="flame_2" x="24" y="0" width="6" height="8" frameX="-1" frameY="0" frameWidth="8" frameHeight="12"/>
</TextureAtlas>
