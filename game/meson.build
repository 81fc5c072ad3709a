game_sources = files(
  'commands/blocks.c',
  'commands/blocks_catalogue.c',
  'commands/check.c',
  'commands/command.c',
  'commands/convert.c',
  'commands/convert_pictures.c',
  'commands/convert_tileset.c',
  'commands/edit.c',
  'commands/export.c',
  'commands/guard.c',
  'commands/help.c',
  'commands/invocation.c',
  'commands/link.c',
  'commands/new.c',
  'commands/new_folder.c',
  'commands/play.c',
  'commands/render.c',
  'commands/schema.c',
  'commands/sim.c',
  'commands/solve/solve.c',
  'commands/solve/abilities.c',
  'commands/solve/jobs.c',
  'commands/solve/map.c',
  'commands/solve/report.c',
  'commands/solve/task.c',
  'commands/trace.c',
  'controls.c',
  'film.c',
  'game.c',
  'game_identity.c',
  'hud.c',
  'hud_bars.c',
  'link/alone.c',
  'link/coding.c',
  'link/link.c',
  'pack/course_review.c',
  'pack/folder.c',
  'pack/identity.c',
  'pack/identity_keys.c',
  'pack/keys.c',
  'pack/levels.c',
  'pack/map_file.c',
  'pack/map_island.c',
  'pack/map_layout.c',
  'pack/name_list.c',
  'pack/pack.c',
  'pack/pack_file.c',
  'pack/reader.c',
  'pack/references.c',
  'pack/schema.c',
  'pictures.c',
  'pack/routes.c',
  'play/checkpoints.c',
  'play/gems.c',
  'play/pack_reload.c',
  'play/playfield.c',
  'play/recorder.c',
  'play/tools.c',
  'play/transplant.c',
  'play/visit.c',
  'play/watch.c',
  'playback.c',
  'report.c',
  'saves/course_json.c',
  'saves/ghosts.c',
  'saves/level_key.c',
  'saves/playthrough.c',
  'saves/save.c',
  'saves/save_json.c',
  'saves/settings.c',
  'saves/standing.c',
  'saves/stored_file.c',
  'scenes/bindings.c',
  'scenes/card.c',
  'scenes/credits.c',
  'scenes/ending.c',
  'scenes/game_over.c',
  'scenes/hero.c',
  'scenes/levels.c',
  'scenes/look.c',
  'scenes/map/chart.c',
  'scenes/map/map.c',
  'scenes/map/poster.c',
  'scenes/map/traveller.c',
  'scenes/menu.c',
  'scenes/new_game.c',
  'scenes/options.c',
  'scenes/pause.c',
  'scenes/play.c',
  'scenes/pointer.c',
  'scenes/results.c',
  'scenes/showcase.c',
  'scenes/story.c',
  'scenes/time_up.c',
  'scenes/title.c',
  'scenes/widgets.c',
)
subdir('editor')
game_headers = include_directories('.')
subdir('export')

# Everything but main(), so that the tests drive the same code.
game_library = static_library('game', game_sources, include_directories: [public_headers, private_headers], dependencies: [threads, export_dependency])
game_dependency = declare_dependency(
  link_whole: game_library,
  link_with: os_archive,
  include_directories: game_headers,
  dependencies: [ledge_dependency, threads],
)

lazy_archive = []
if archives.found() and lazy_libraries.length() > 0
  lazy_archive = custom_target(
    input: game_library,
    output: 'lazy_archive.c',
    command: [
      lazy_libraries,
      '--library', 'archive_entry_', 'archive_entry.h', 'libarchive.so.13',
      '--library', 'archive_', 'archive.h', 'libarchive.so.13',
      '--', compiler.cmd_array(), '-I' + archives.get_variable('includedir', default_value: '/usr/include'),
    ],
  )
endif

resources = []
if for_windows
  subdir('export/runtime/windows')
endif
ledge = executable(
  'ledge', 'main.c', resources, lazy_archive,
  win_subsystem: 'windows',
  dependencies: [game_dependency, export_dependency],
  install: true,
  install_rpath: get_option('runtime') ? '' : '$ORIGIN/..' / get_option('libdir'),
)
if not get_option('runtime')
  subdir('install')
endif
