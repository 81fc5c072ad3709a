# With -Dfuzz=true each target is a libFuzzer program, and its test is a short seeded pass that starts from the
# kept inputs. In any other build the test only replays them.
fuzzing = get_option('fuzz')
fuzz_support = static_library('fuzz_support', 'fuzz.c', 'extremes.c', dependencies: tested)
fuzz_mutator = static_library('fuzz_mutator', 'mutator.c', dependencies: tested)
fuzz_main = static_library('fuzz_main', 'kept_inputs.c', dependencies: tested)

fuzzers = {}
foreach name : ['json', 'level', 'definitions', 'replay', 'picture', 'sprites']
  fuzzers += {name: executable(
    name + '_fuzzer', name + '_fuzzer.c',
    c_args: test_arguments,
    link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
    link_with: fuzz_support,
    link_whole: fuzzing ? fuzz_mutator : fuzz_main,
    dependencies: tested,
  )}
endforeach

# A folder of inputs: its target, and the runs of its seeded pass.
fuzz_passes = {
  'json': ['json', 3000],
  'level': ['level', 300],
  'definitions': ['definitions', 100],
  'replay': ['replay', 1000],
  'picture': ['picture', 1000],
  'sprites': ['sprites', 200],
  'text': ['level', 100],
  'python': ['level', 150],
  'tiled': ['level', 150],
  'ldtk': ['level', 150],
}
foreach folder, pass : fuzz_passes
  inputs = meson.current_source_dir() / 'inputs' / folder
  arguments = [inputs]
  if fuzzing
    # Given files and not a folder, libFuzzer keeps what it finds in memory, so each pass is the same.
    seeds = run_command('find', inputs, '-type', 'f', check: true).stdout().strip().split('\n')
    arguments = [
      '-seed=1', '-runs=@0@'.format(pass[1]), '-max_len=16384', '-timeout=60', '-verbosity=0',
      '-dict=' + meson.current_source_dir() / 'words.dict', '-seed_inputs=' + ','.join(seeds),
    ]
  endif
  test('fuzz_' + folder, fuzzers[pass[0]], args: arguments, suite: 'fuzz', timeout: 300,
       env: {'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1'})
endforeach

# A seed that stopped loading would leave the simulation unfuzzed, and no pass would notice.
test('fuzz_seeds_load', ledge, suite: 'fuzz', args: ['check', files(
  'inputs/level/plain.json', 'inputs/level/rooms.json', 'inputs/level/machines.json', 'inputs/level/hero.json',
  'inputs/level/tile_art.json', 'inputs/text/mixed.txt',
  'inputs/python/everything.json', 'inputs/python/fortress.json',
  'inputs/tiled/encodings.tmj', 'inputs/tiled/infinite.tmj', 'inputs/tiled/map.tmx',
  'inputs/tiled/art.tmj', 'inputs/tiled/decoration.tmj',
  'inputs/tiled/joined.world',
)])
