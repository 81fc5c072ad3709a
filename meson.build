project(
  'ledge', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

compiler = meson.get_compiler('c')
for_web = host_machine.system() == 'emscripten'
for_windows = host_machine.system() == 'windows'
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  compiler.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    # Calls inside the shared library stay direct, so the tick pays nothing for being in one.
    '-fno-semantic-interposition', '-fno-plt',
  ),
  language: 'c',
)
if for_windows
  if not get_option('runtime')
    error('For Windows there is only the runtime: ./run export GAME --windows')
  endif
  # MinGW's own printf is the standard's, but the compiler would check formats against Microsoft's.
  add_project_arguments('-include', meson.project_source_root() / 'engine/os/windows/libc.h', '-Wno-format', language: 'c')
  # As much stack as other systems give, for every thread.
  add_project_link_arguments('-static', '-Wl,--stack,8388608', language: 'c')
endif
if get_option('fuzz')
  if compiler.get_id() != 'clang'
    error('-Dfuzz=true needs clang: configure a new build folder with CC=clang')
  endif
  # Tracing each comparison would slow every other test of this build; the dictionary does that job.
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-coverage=trace-cmp,stack-depth', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

subdir('engine')
subdir('game')
if for_web
  subdir('game/export/page')
endif
subdir(get_option('runtime') ? 'tests/exports' : 'tests')

install_subdir('assets', install_dir: get_option('datadir') / 'ledge', exclude_directories: 'source')
install_subdir('levels', install_dir: get_option('datadir') / 'ledge')
