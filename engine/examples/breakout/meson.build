project('breakout', 'c', meson_version: '>=1.0.0', default_options: ['c_std=c11', 'warning_level=2'])

executable(
  'breakout', 'game.c', 'main.c', 'pilot.c', 'settings.c', 'view.c',
  # So that the program finds its files from any folder.
  c_args: '-DDATA_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: dependency('ledge'),
)
