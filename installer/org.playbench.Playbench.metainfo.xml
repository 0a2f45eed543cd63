<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.playbench.Playbench</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Playbench</name>
  <summary>Four programming exercises, made playable</summary>
  <summary xml:lang="es">Cuatro ejercicios de programación, para jugar</summary>
  <description>
    <p>
      A garden under attack, a maze with bombs, a racing championship and a creature battle, each to edit visually
      and export to CSV. It is an unofficial teaching and fan tool, with art of its own.
    </p>
  </description>
  <launchable type="desktop-id">playbench.desktop</launchable>
  <provides>
    <binary>playbench</binary>
    <binary>playbench-cli</binary>
    <mediatype>application/x-playbench</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.1.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
