<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="page.png" width="64" height="64">
  <sprite n="café.png" x="10" y="20" w="12" h="8" r="y" oX="3" oY="1" oW="16" oH="20" pX="0.5" pY="0.75"/>
  <sprite n="run_2" x="8" y="0" w="8" h="8"/>
  <sprite n="run_1" x="0" y="0" w="8" h="8"/>
</TextureAtlas>
