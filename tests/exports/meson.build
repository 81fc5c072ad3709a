# Programs that the tests of exports run on a runtime's own build of the engine.
link_arguments = for_web ? web_link_arguments + ['-sENVIRONMENT=node', '-sNODERAWFS', '-sSINGLE_FILE', '-sEXIT_RUNTIME', '--pre-js', meson.current_source_dir() / 'node_environment.js'] : []
foreach name, source : {'pinned_runs': '../toolchain/pinned_runs.c', 'workload': '../bench/workload.c'}
  executable(
    name, source,
    link_with: game_library,
    include_directories: [game_headers, '..'],
    dependencies: engine_dependency,
    link_args: link_arguments,
    build_by_default: false,
  )
endforeach
