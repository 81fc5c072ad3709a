# A runtime only plays. Archives are for the machine that a game is made on.
archives = get_option('runtime') ? dependency('', required: false) : dependency('libarchive', version: '>=3.2.0', required: false, include_type: 'system')
game_sources += files(
  'archive.c',
  'bundle.c',
  'contents/check.c',
  'contents/contents.c',
  'contents/files.c',
  'contents/needs.c',
  'contents/paths.c',
  'exported.c',
  'folder.c',
  'icon.c',
  'names.c',
  'page.c',
  'program.c',
  'runtime.c',
  'windows_icon.c',
)
configure_file(output: 'export_configuration.h', configuration: {'EXPORT_HAS_ARCHIVES': archives.found().to_int()})
export_dependency = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: [dependency('zlib'), archives, archives.found() ? dependency('dl', required: false) : []],
)
