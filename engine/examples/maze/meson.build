project('maze', 'c', meson_version: '>=1.0.0', default_options: ['c_std=c11', 'warning_level=2'])

executable(
  'maze', 'game.c', 'ghost.c', 'main.c', 'map.c', 'pilot.c', 'view.c',
  # So that the program finds its files from any folder.
  c_args: '-DDATA_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: dependency('ledge'),
)
