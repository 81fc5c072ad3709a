blank_icon = custom_target(output: 'blank.ico', command: [find_program('blank_icon.py'), '@OUTPUT@'])
resources = import('windows').compile_resources(
  'ledge.rc',
  depends: blank_icon,
  depend_files: 'ledge.manifest',
  include_directories: include_directories('.'),
)
