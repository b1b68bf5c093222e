<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilewise.Tilewise</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tilewise</name>
  <summary>Slide the tiles, and see how a computer would</summary>
  <description>
    <p>
      A sliding-tile puzzle from 2×2 to 20×20, with numbers or your own pictures, a daily puzzle and records.
      Up to 4×4, a hint is a move on the shortest way.
    </p>
    <p>
      A coach and short lessons teach you to solve it. For students of heuristic search, the Lab steps through
      any strategy node by node. It can also run unattended, as an exhibit on a touch screen.
    </p>
  </description>
  <launchable type="desktop-id">tilewise.desktop</launchable>
  <provides>
    <binary>tilewise</binary>
    <binary>tilewise-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
