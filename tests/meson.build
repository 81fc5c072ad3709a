cmocka = dependency('cmocka', version: '>=1.1.2', required: get_option('tests').require(sdl.found(), error_message: 'they need SDL')) # cmocka_set_test_filter
if not cmocka.found()
  subdir_done()
endif

support_sources = files(
  'support/block_scenario.c',
  'support/creature.c',
  'support/desk.c',
  'support/editing.c',
  'support/loading.c',
  'support/messages.c',
  'support/obstacle_course.c',
  'support/playthrough.c',
  'support/random_play.c',
  'support/rig.c',
  'support/scenario.c',
  'support/scratch_folder.c',
  'support/show.c',
)
test_arguments = ['-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())]
tested = declare_dependency(link_with: game_library, include_directories: game_headers, dependencies: [engine_dependency, threads])
test_support = static_library('support', support_sources, c_args: test_arguments, dependencies: [tested, cmocka, sdl])
test_dependency = declare_dependency(
  link_with: test_support,
  compile_args: test_arguments,
  include_directories: include_directories('.'),
  dependencies: [tested, cmocka, sdl, compiler.find_library('m', required: false)],
)
test_environment = {
  'LEDGE': ledge.full_path(),
  'LEDGE_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'SDL_AUDIODRIVER': 'dummy',
}

# By folder, whose first part is the suite: each name is FOLDER/NAME_test.c, or .py.
programs = {
  'unit': [
    'audio',
    'base',
    'board',
    'document_edits',
    'document_files',
    'drawing',
    'file',
    'json',
    'load_definitions',
    'load_level',
    'load_mistakes',
    'load_states',
    'pattern',
    'replay',
    'replay_party',
    'shapes',
    'text',
    'tiled_record',
    'window',
    'windows_icon',
  ],
  'scenario': [
    'agile',
    'abilities',
    'arrivals',
    'attacks',
    'block_details',
    'changed_level',
    'checkpoints',
    'crates',
    'crossings',
    'encounters',
    'foes',
    'framing',
    'hashes',
    'hero',
    'library',
    'motion',
    'movement',
    'own_types',
    'party',
    'party_rules',
    'platforms',
    'profiles',
    'rooms',
    'standard_blocks',
    'state_motions',
    'state_rules',
    'stomps',
    'surfaces',
    'vocabulary',
    'walkers',
  ],
  'scenario/editor': [
    'editor_panels',
    'editor_screen',
    'editor_tools',
    'verdict',
  ],
  'scenario/game': [
    'authoring',
    'identity',
    'journey',
    'lantern_road',
    'menus',
    'progress',
    'saves',
    'scenes',
    'seats',
    'stored',
    'tittle',
  ],
  'scenario/solver': [
    'danger',
    'impossible',
    'solver',
    'solver_effort',
    'solver_slices',
    'solver_states',
    'stuck',
    'unlikely_wins',
  ],
  'scenario/view': [
    'camera',
    'party_view',
    'view',
    'view_hero',
    'words',
  ],
  'property': [
    'carrying',
    'crowds',
    'design',
    'document',
    'geometry',
    'grid',
    'mechanisms',
    'merge',
    'party_play',
    'proofs',
    'states',
    'wander',
  ],
}
scripts = {
  'end_to_end': [
    'aseprite_file',
    'art',
    'blocks',
    'campaign',
    'check',
    'course',
    'command_line',
    'docs_examples',
    'editor_window',
    'examples',
    'export',
    'import',
    'ldtk',
    'level_manual',
    'link',
    'new_game',
    'outputs',
    'own_art',
    'pack_identity',
    'plugin',
    'program',
    'real_window',
    'render',
    'scenery',
    'sim_players',
    'solve',
    'sound_sources',
    'speech',
    'tiled',
    'themes',
    'tile_art',
    'tiled_advice',
    'tiled_art',
    'tiled_files',
    'tiled_meaning',
    'tiled_overlay',
    'tiled_shapes',
    'tiled_world',
    'tutorial',
    'two_players',
    'tittle_levels',
  ],
  'toolchain': [
    'api',
    'determinism',
    'layers',
  ],
}

foreach folder, names : programs
  foreach name : names
    program = executable(name + '_test', folder / name + '_test.c', dependencies: test_dependency)
    test(name, program, suite: folder.split('/')[0], env: test_environment, timeout: 300)
  endforeach
endforeach

pad_player = executable('pad_player', 'end_to_end/pad_player.c', dependencies: test_dependency)

python = find_program('python3')
foreach suite, names : scripts
  foreach name : names
    test(name, python, args: files(suite / name + '_test.py'), depends: [ledge, generated_for_install, pad_player],
         suite: suite, env: test_environment, timeout: 300)
  endforeach
endforeach

searches = {'depends': ledge, 'env': test_environment, 'timeout': 1200, 'priority': 1}
winnable = files('end_to_end/winnable_test.py')
test('difficulty', python, args: files('end_to_end/difficulty_test.py'), suite: 'search', kwargs: searches)
test('winnable', python, args: [winnable, 'WinnableTest'], suite: 'search', kwargs: searches)
test('thorough', python, args: [winnable, 'ThoroughTest'], suite: 'thorough', kwargs: searches)
add_test_setup('quick', is_default: true, exclude_suites: ['thorough'])

subdir('bench')
subdir('fuzz')
subdir('release-1.0')
