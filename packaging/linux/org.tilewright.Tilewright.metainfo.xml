<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilewright.Tilewright</id>
  <name>Tilewright</name>
  <summary>Design, playtest and print board game scenarios</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tilewright is an editor for your own Catan islands and Carcassonne tile sets. It checks the design against the
      rules as you draw, lets bots play it thousands of times, and prints true-size tiles with a rulebook.
    </p>
    <p>It is an unofficial tool, and the fan expansions that it knows are for personal use only.</p>
  </description>
  <launchable type="desktop-id">org.tilewright.Tilewright.desktop</launchable>
  <provides>
    <binary>tilewright</binary>
    <mediatype>application/x-tilewright-scenario</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
