# The libraries of a runtime, as archives that Ledge's own build finds through pkg-config. Their own build systems
# spend longer on configuring than this takes to compile the parts that Ledge uses.
project('libraries', 'c', meson_version: '>=1.0.0', default_options: ['optimization=2', 'debug=false', 'warning_level=0'])
add_project_arguments('-w', '-DNDEBUG', '-ffunction-sections', '-fdata-sections', language: 'c')

sources = get_option('sources')
system = host_machine.system()
describe = find_program('describe.py')

sdl_files = [
  'src/*.c', 'src/atomic/*.c', 'src/audio/*.c', 'src/cpuinfo/*.c', 'src/events/SDL_*.c', 'src/file/*.c',
  'src/joystick/*.c', 'src/stdlib/*.c', 'src/thread/*.c', 'src/timer/*.c', 'src/video/*.c',
]
sdl_desktop_files = sdl_files + [
  'src/audio/disk/*.c', 'src/audio/dummy/*.c', 'src/render/*.c', 'src/render/software/*.c', 'src/video/dummy/*.c',
]

# Wayland's protocols come as XML.
protocols = []
if system == 'linux' and not get_option('core')
  scanner = find_program('wayland-scanner', native: true)
  found = run_command(describe, sources / 'libsdl2', 'wayland-protocols/*.xml', check: true).stdout().strip().split('\n')
  foreach file : found
    foreach part, ending : file.endswith('.xml') ? {'client-header': '-client-protocol.h', 'private-code': '-protocol.c'} : {}
      protocols += custom_target(input: file, output: '@BASENAME@' + ending, command: [scanner, part, '@INPUT@', '@OUTPUT@'])
    endforeach
  endforeach
endif

sdl = {
  'windows': {
    'files': sdl_desktop_files + [
      'src/audio/wasapi/*.c', 'src/audio/winmm/*.c', 'src/core/windows/*.c', 'src/joystick/windows/*.c', 'src/loadso/windows/*.c',
      'src/render/direct3d/*.c', 'src/thread/generic/SDL_syscond.c', 'src/thread/windows/*.c', 'src/timer/windows/*.c',
      'src/video/windows/*.c',
    ],
    'flags': ['-O1', '-include', meson.current_source_dir() / 'sdl_windows.h'],
    'link': ['-limm32', '-lsetupapi', '-lversion', '-lwinmm'],
  },
  'linux': {
    'files': sdl_desktop_files + [
      'src/audio/alsa/*.c', 'src/audio/pulseaudio/*.c', 'src/core/linux/SDL_evdev*.c', 'src/core/linux/SDL_[stu]*.c',
      'src/core/unix/*.c', 'src/events/imKStoUCS.c', 'src/joystick/linux/*.c', 'src/joystick/steam/*.c', 'src/loadso/dlopen/*.c',
      'src/misc/*.c', 'src/misc/unix/*.c', 'src/render/opengl/*.c',
      'src/thread/pthread/*.c', 'src/timer/unix/*.c', 'src/video/wayland/*.c', 'src/video/x11/*.c',
    ],
    'generated': protocols,
    'flags': ['-O1', '-D_GNU_SOURCE', '-I/usr/include/libdecor-0', '-include', meson.current_source_dir() / 'sdl_linux.h'],
  },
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
    'flags': [sdl_headers, '-DLOAD_PNG', '-DLOAD_GIF', '-DLOAD_JPG', '-DUSE_STBIMAGE',
              '-DSDL_IMAGE_SAVE_PNG=0', '-DSDL_IMAGE_SAVE_JPG=0'],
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

foreach name, library : libraries
  if get_option('core') and name not in ['libcjson', 'zlib']
    continue
  endif
  folder = sources / library['package']
  headers = '-I' + folder / library.get('headers', '.')
  found = run_command(describe, folder, library['files'], check: true).stdout().strip().split('\n')
  files = library.get('generated', [])
  foreach line : found
    if line.endswith('.c')
      files += line
    endif
  endforeach
  import('pkgconfig').generate(
    static_library(name, files, c_args: [headers, library.get('flags', [])], pic: system == 'linux', install: true),
    filebase: name,
    version: found[0],
    extra_cflags: headers.replace(' ', '\\ '),
    libraries: library.get('link', []),
  )
endforeach
