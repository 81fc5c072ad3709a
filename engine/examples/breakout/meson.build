project('breakout', 'c', meson_version: '>=1.0.0', default_options: ['c_std=c11', 'warning_level=2'])

# The program reads its files from this folder, or if that has gone, from these copies beside it.
foreach name : ['settings.json', 'bricks.txt']
  import('fs').copyfile(name)
endforeach

executable(
  'breakout', 'game.c', 'pilot.c', 'view.c',
  c_args: '-DDATA_FOLDER="@0@"'.format(meson.current_source_dir()),
  dependencies: dependency('ledge'),
)
