cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

support_sources = files(run_command('sh', '-c', 'find support -name "*.c" | sort', check: true).stdout().split())
test_arguments = ['-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())]
test_support = static_library('support', support_sources, c_args: test_arguments, include_directories: private_headers, dependencies: [game_dependency, cmocka, sdl])
test_dependency = declare_dependency(
  link_with: test_support,
  compile_args: test_arguments,
  include_directories: [include_directories('.'), private_headers],
  dependencies: [game_dependency, cmocka, sdl, compiler.find_library('m', required: false)],
)
test_environment = {
  'LEDGE': ledge.full_path(),
  'LEDGE_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'SDL_AUDIODRIVER': 'dummy',
}

foreach source : run_command('sh', '-c', 'find . -name "*_test.c" | sort | cut -c3-', check: true).stdout().split()
  name = source.split('/')[-1].replace('_test.c', '')
  test(name, executable(name + '_test', source, dependencies: test_dependency),
       suite: source.split('/')[0], env: test_environment, timeout: 300)
endforeach

python = find_program('python3')
foreach source : run_command('sh', '-c', 'find . -name "*_test.py" | sort | cut -c3-', check: true).stdout().split()
  name = source.split('/')[-1].replace('_test.py', '')
  test(name, python, args: files(source), depends: ledge,
       suite: source.split('/')[0], env: test_environment, timeout: 300)
endforeach

if import('fs').exists('bench/meson.build')
  subdir('bench')
endif
if import('fs').exists('fuzz/meson.build')
  subdir('fuzz')
endif
