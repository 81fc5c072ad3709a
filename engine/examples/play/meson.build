project('play', 'c', meson_version: '>=1.0.0', default_options: ['c_std=c11', 'warning_level=2'])

executable('play', 'play.c', dependencies: dependency('ledge'))
