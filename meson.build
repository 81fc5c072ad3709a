project(
  'ledge', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  compiler.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    # Calls inside the shared library stay direct, so the tick pays nothing for being in one.
    '-fno-semantic-interposition', '-fno-plt',
  ),
  language: 'c',
)

subdir('engine')
subdir('game')
subdir('tests')

install_subdir('assets', install_dir: get_option('datadir') / 'ledge', exclude_directories: 'source')
install_subdir('levels', install_dir: get_option('datadir') / 'ledge')
