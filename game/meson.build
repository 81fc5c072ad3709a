game_sources = files(run_command('sh', '-c', 'find . -name "*.c" -not -name main.c | sort', check: true).stdout().split())
game_headers = include_directories('.')

# Everything but main(), so that the tests drive the same code.
game_library = static_library('game', game_sources, dependencies: [ledge_dependency, threads])
game_dependency = declare_dependency(
  link_whole: game_library,
  include_directories: game_headers,
  dependencies: [ledge_dependency, threads],
)

ledge = executable(
  'ledge', 'main.c',
  dependencies: game_dependency,
  install: true,
  install_rpath: '$ORIGIN/..' / get_option('libdir'),
)
