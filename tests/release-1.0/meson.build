# Code written against 1.0.0, on the shared library alone.
# Descriptors grow at their end, so one that is written by position leaves the newer fields zero, as it should.
frozen_plugin = shared_module(
  'frozen_plugin', 'plugin.c',
  name_prefix: '', c_args: '-Wno-missing-field-initializers', dependencies: ledge_dependency,
)
frozen_interface = static_library('frozen_interface', 'layout.c', 'symbols.c', include_directories: public_headers)
foreach name : ['level_client', 'toolkit_client']
  client = executable(
    name, name + '.c',
    c_args: test_arguments, link_with: frozen_interface, dependencies: [ledge_dependency, cmocka],
  )
  test(name, client, args: frozen_plugin.full_path(), depends: frozen_plugin, suite: 'release',
       workdir: meson.current_build_dir(), env: test_environment, timeout: 300)
endforeach
