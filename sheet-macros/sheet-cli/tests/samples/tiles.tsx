<?xml version="1.0" encoding="UTF-8"?>
<tileset name="café" tilewidth="8" tileheight="8" margin="1" spacing="2" tilecount="6" columns="3">
  <image source="tiles.png" width="29" height="19" trans="ff00ff"/>
  <tile id="4">
    <animation>
      <frame tileid="4" duration="100"/>
      <frame tileid="1" duration="250"/>
    </animation>
  </tile>
</tileset>
