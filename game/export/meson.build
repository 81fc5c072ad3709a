# A runtime only plays. Archives are for the machine that a game is made on.
archives = get_option('runtime') ? dependency('', required: false) : dependency('libarchive', version: '>=3.2.0', required: false, include_type: 'system')
game_sources += files(
  'archive.c',
  'bundle.c',
  'contents.c',
  'exported.c',
  'folder.c',
  'icon.c',
  'names.c',
  'needs.c',
  'page.c',
  'program.c',
  'runtime.c',
)
export_dependency = declare_dependency(
  compile_args: '-DEXPORT_HAS_ARCHIVES=@0@'.format(archives.found().to_int()),
  dependencies: [dependency('zlib'), archives],
)
