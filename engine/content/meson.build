engine_sources += files(
  'aseprite.c',
  'faults.c',
  'glyph_table.c',
  'loose_sprites.c',
  'own_sprites.c',
  'pack.c',
  'poses.c',
  'sheets.c',
  'sprite_entry.c',
  'sprite_index.c',
  'sprites.c',
  'stand_ins.c',
)
