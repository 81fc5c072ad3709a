# The libraries of a runtime, as archives that Ledge's own build finds through pkg-config. Their own build systems
# spend longer on configuring than this takes to compile the parts that Ledge uses.
project('libraries', 'c', meson_version: '>=1.0.0', default_options: ['optimization=2', 'debug=false', 'warning_level=0'])
add_project_arguments('-w', '-DNDEBUG', '-ffunction-sections', '-fdata-sections', language: 'c')

sources = get_option('sources')
system = host_machine.system()

sdl_files = [
  'src/*.c', 'src/atomic/*.c', 'src/audio/*.c', 'src/cpuinfo/*.c', 'src/events/SDL_*.c', 'src/file/*.c',
  'src/joystick/*.c', 'src/stdlib/*.c', 'src/thread/*.c', 'src/timer/*.c', 'src/video/*.c',
]
sdl = {
  'emscripten': {
    'files': sdl_files + ['src/audio/emscripten/*.c', 'src/joystick/emscripten/*.c', 'src/thread/generic/*.c', 'src/timer/unix/*.c'],
    'flags': ['-Os', '-include', meson.current_source_dir() / 'sdl_web.h'],
  },
}[system]
sdl_headers = '-I' + sources / 'libsdl2/include'

# By pkg-config name. `headers` is a folder in the package, `flags` are for compiling it, and `link` for its users.
libraries = {
  'sdl2': sdl + {'package': 'libsdl2', 'headers': 'include'},
  'SDL2_image': {
    'package': 'libsdl2-image',
    'files': ['IMG.c', 'IMG_[a-z]*.c'],
    'flags': [sdl_headers, '-DLOAD_PNG', '-DUSE_STBIMAGE', '-DSDL_IMAGE_SAVE_PNG=0', '-DSDL_IMAGE_SAVE_JPG=0'],
  },
  'SDL2_mixer': {
    'package': 'libsdl2-mixer',
    'headers': 'include',
    'files': ['src/*.c', 'src/codecs/load_*.c', 'src/codecs/mp3utils.c', 'src/codecs/music_wav.c', 'src/codecs/music_ogg_stb.c'],
    'flags': [
      sdl_headers, '-I' + sources / 'libsdl2-mixer/src', '-I' + sources / 'libsdl2-mixer/src/codecs',
      '-DMUSIC_WAV', '-DMUSIC_OGG', '-DOGG_USE_STB',
    ],
  },
  'libcjson': {'package': 'cjson', 'files': ['cJSON.c'], 'flags': ['-DENABLE_LOCALES', '-DCJSON_HIDE_SYMBOLS']},
  'zlib': {
    'package': 'zlib',
    'files': ['adler32.c', 'compress.c', 'crc32.c', 'deflate.c', 'inf*.c', 'trees.c', 'uncompr.c', 'zutil.c'],
  },
  'libzstd': {
    'package': 'libzstd',
    'headers': 'lib',
    'files': ['lib/common/*.c', 'lib/decompress/*.c'],
    'flags': ['-Os', '-DZSTD_DISABLE_ASM', '-DZSTD_NO_INLINE', '-DHUF_FORCE_DECOMPRESS_X1', '-DZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT'],
  },
  'expat': {
    'package': 'expat',
    'headers': 'expat/lib',
    'files': ['expat/lib/xmlparse.c', 'expat/lib/xmlrole.c', 'expat/lib/xmltok.c'],
    # Its salt guards servers against colliding names. A game reads only its own maps.
    'flags': ['-Os', '-I' + meson.current_build_dir(), '-DXML_POOR_ENTROPY'],
  },
}
configure_file(output: 'expat_config.h', configuration: {'BYTEORDER': 1234, 'XML_CONTEXT_BYTES': 1024, 'XML_GE': 1, 'XML_DTD': 1, 'XML_NS': 1})

describe = find_program('describe.py')
foreach name, library : libraries
  folder = sources / library['package']
  headers = '-I' + folder / library.get('headers', '.')
  found = run_command(describe, folder, library['files'], check: true).stdout().strip().split('\n')
  files = []
  foreach line : found
    if line.endswith('.c')
      files += line
    endif
  endforeach
  import('pkgconfig').generate(
    static_library(name, files, c_args: [headers, library.get('flags', [])], pic: false, install: true),
    filebase: name,
    version: found[0],
    extra_cflags: headers.replace(' ', '\\ '),
    libraries: library.get('link', []),
  )
endforeach
