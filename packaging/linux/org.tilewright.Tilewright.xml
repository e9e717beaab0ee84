<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Plain *.yaml stays YAML: claiming it would relabel every other program's files. -->
  <mime-type type="application/x-tilewright-scenario">
    <comment>Tilewright scenario</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="org.tilewright.Tilewright"/>
    <glob pattern="*.tilewright.yaml"/>
    <magic priority="60">
      <match type="string" offset="0:1024" value="game: catan"/>
      <match type="string" offset="0:1024" value="game: carcassonne"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-tilewright-shared">
    <comment>Shared Tilewright scenario</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.tilewright.Tilewright"/>
    <glob pattern="*.tilewright"/>
  </mime-type>
</mime-info>
