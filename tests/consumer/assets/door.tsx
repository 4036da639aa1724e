<tileset>
  <tile id="7">
    <image width="8" height="8"/>
    <animation>
      <frame tileid="7" duration="100"/>
      <frame tileid="2" duration="0"/>
      <frame tileid="7" duration="100"/>
    </animation>
  </tile>
  <tile id="2"><image width="8" height="8"/></tile>
</tileset>
