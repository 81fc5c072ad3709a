game_sources += files(
  'form.c',
  'inspector.c',
  'layers.c',
  'level.c',
  'pack.c',
  'panels.c',
  'parameter_rows.c',
  'rooms.c',
  'schema_rows.c',
  'size.c',
)
