game_sources += files(
  'panels.c',
)
