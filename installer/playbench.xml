<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-playbench">
    <comment>Playbench scenario</comment>
    <comment xml:lang="es">Escenario de Playbench</comment>
    <sub-class-of type="application/json"/>
    <icon name="playbench"/>
    <glob pattern="*.playbench"/>
  </mime-type>
</mime-info>
