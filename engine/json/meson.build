engine_sources += files(
  'brackets.c',
  'annex.c',
  'build.c',
  'check_keys.c',
  'document.c',
  'read.c',
  'scanner.c',
  'skim.c',
  'structure.c',
  'tokens.c',
  'value.c',
  'write.c',
)
