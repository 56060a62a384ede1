<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rainbowlife.rainbowlife</id>
  <name>Rainbow Life</name>
  <summary>Explore the Game of Life in colour</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Rainbow Life is a Game of Life explorer in which every live cell has a colour, and a newborn inherits the
      average of its parents'. Draw, run, scrub back in time, try other rules, and export pictures and animations.
    </p>
  </description>
  <launchable type="desktop-id">rainbowlife.desktop</launchable>
  <provides>
    <binary>rainbowlife</binary>
    <binary>rainbowlife-cli</binary>
  </provides>
  <releases>
    <release version="2.0.0" date="2027-01-01"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
