engine_sources += files(
  'pack.c',
)
