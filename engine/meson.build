has_plugins = get_option('plugins').require(not for_web and not for_windows, error_message: 'this system has none').allowed()
# A page's threads would need special headers from its server.
has_threads = get_option('threads').require(not for_web, error_message: 'this system has none').allowed()
threads = has_threads and not for_windows ? dependency('threads') : declare_dependency()

# Beside each version is the newest thing that the code uses.
sdl = dependency('sdl2', version: '>=2.0.22', required: get_option('sdl'), include_type: 'system') # SDL_HINT_VIDEODRIVER
image = dependency('SDL2_image', version: '>=2.0.0', required: get_option('sdl'), include_type: 'system') # IMG_Load
sound = get_option('sound').require(sdl.found(), error_message: 'it needs SDL')
mixer = dependency('SDL2_mixer', version: '>=2.6.0', required: sound, include_type: 'system') # Mix_MusicDuration
cgif = dependency('cgif', version: '>=0.1.0', required: get_option('gif'), include_type: 'system') # CGIF_OK
zstd = dependency('libzstd', version: '>=1.0.0', required: get_option('tiled')) # the stable format
expat = dependency('expat', version: '>=1.95.8', required: get_option('tiled')) # XML_StopParser
engine_dependencies = [
  sdl,
  image,
  dependency('libcjson', version: '>=1.7.13', include_type: 'system'), # the result of cJSON_AddItemToArray
  dependency('zlib', version: '>=1.2.1'), # inflating gzip
  zstd,
  expat,
  has_plugins ? dependency('dl') : [],
  compiler.find_library('m', required: false),
  threads,
  mixer,
  cgif,
]

public_headers = include_directories('include')
private_headers = include_directories('.')

# The data is found relative to the library, so an installed tree can be moved.
library_to_prefix = ''
foreach folder : get_option('libdir').split('/')
  library_to_prefix += '../'
endforeach

configuration = configuration_data()
configuration.set_quoted('LEDGE_VERSION', meson.project_version())
configuration.set_quoted('LEDGE_DATA_FROM_LIBRARY', library_to_prefix + get_option('datadir') / 'ledge')
configuration.set_quoted('LEDGE_DATA_INSTALLED', get_option('prefix') / get_option('datadir') / 'ledge')
configuration.set_quoted('LEDGE_DATA_IN_SOURCE', get_option('runtime') ? '/' : meson.project_source_root())
configuration.set10('LEDGE_IS_RUNTIME', get_option('runtime'))
configuration.set10('LEDGE_HAS_SDL', sdl.found())
configuration.set10('LEDGE_HAS_ZSTD', zstd.found())
configuration.set10('LEDGE_HAS_MIXER', mixer.found())
configuration.set10('LEDGE_HAS_GIF', cgif.found())
configure_file(output: 'build_configuration.h', configuration: configuration)

engine_sources = []
subdir('os')
subdir('base')
subdir('sim')
subdir('platformer')
subdir('cast')
subdir('json')
subdir('content')
subdir('load')
subdir('formats')
subdir('analysis')
subdir('view')
subdir('sdl')

# Compiled once. Programs get the shared library, which exports only what the public headers declare; tests link the
# archive, and so reach private functions too.
engine_archive = static_library(
  'engine', engine_sources,
  include_directories: [public_headers, private_headers],
  dependencies: engine_dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: not get_option('runtime'),
)
engine_dependency = declare_dependency(link_with: engine_archive, include_directories: [public_headers, private_headers])
if get_option('runtime')
  ledge_dependency = engine_dependency
  if has_plugins
    # The program answers to the library's name, and exports its functions, so a plugin needs no other file.
    ledge_dependency = declare_dependency(
      link_whole: engine_archive,
      link_args: ['-Wl,-soname,libledge.so.1', '-Wl,--export-dynamic-symbol=ledge_*'],
      include_directories: [public_headers, private_headers],
      dependencies: engine_dependencies,
    )
  endif
  os_archive = []
  subdir_done()
endif

# Most commands use no SDL, and loading it is most of what starting costs. See the script.
lazy_libraries = []
lazy_sdl = []
nm = find_program('nm', required: false)
if host_machine.system() == 'linux' and nm.found()
  lazy_libraries = [find_program('python3'), files('os/posix/lazy_libraries.py'), '@OUTPUT@', '@INPUT@', '--nm', nm]
endif
if lazy_libraries.length() > 0 and sdl.found()
  words = []
  folders = []
  foreach prefix, library : {'SDL_': [sdl, 'SDL'], 'IMG_': [image, 'SDL_image'], 'Mix_': [mixer, 'SDL_mixer']}
    if library[0].found()
      words += ['--library', prefix, library[1] + '.h', 'lib@0@-2.0.so.0'.format(library[1].replace('SDL', 'SDL2'))]
      folders += ['-isystem', library[0].get_variable('includedir', default_value: '/usr/include') / 'SDL2']
    endif
  endforeach
  lazy_sdl = custom_target(input: engine_archive, output: 'lazy_sdl.c', command: [lazy_libraries, words, '--', compiler.cmd_array(), folders])
endif

libledge = shared_library(
  'ledge', lazy_sdl,
  link_whole: engine_archive,
  dependencies: engine_dependencies,
  link_args: compiler.get_supported_link_arguments('-Wl,-Bsymbolic-functions'),
  soversion: 1,
  install: true,
)
ledge_dependency = declare_dependency(link_with: libledge, include_directories: public_headers)
# The system's calls are no part of the API, so the program links a copy of those that it needs.
os_archive = static_library('os', objects: engine_archive.extract_objects(os_sources))

install_subdir('include/ledge', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  name: 'ledge',
  description: 'A deterministic platformer engine',
  libraries: ['-L${libdir}', '-lledge'],
)
