<tileset name="page" tilewidth="4" tileheight="4" objectalignment="top" tilerendersize="grid">
 <image source="page.png"/>
 <tile id="1"><objectgroup><object template="bat.tx"/></objectgroup><animation><frame tileid="2" duration="10"/></animation></tile>
</tileset>
