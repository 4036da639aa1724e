<tileset tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="atlas.png" trans="ff00fe" width="48" height="64"/>
</tileset>
