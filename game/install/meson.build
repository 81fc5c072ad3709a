# What a desktop and a distribution expect beside the program.
data = get_option('datadir')
install_data(meson.project_source_root() / 'LICENSE', install_dir: data / 'doc/ledge')
install_data('ledge.desktop', install_dir: data / 'applications')

generated_for_install = []
if meson.can_run_host_binaries()
  generated_for_install += custom_target(
    output: 'ledge.1',
    command: [find_program('python3'), files('manual.py'), ledge, '@OUTPUT@'],
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
if meson.can_run_host_binaries() and sdl.found()
  sprites = meson.project_source_root() / 'assets/sprites'
  generated_for_install += custom_target(
    output: 'ledge.png',
    input: [sprites / 'sprites.json', sprites / 'interface.png'],
    command: [executable('draw_icon', 'draw_icon.c', dependencies: ledge_dependency), '@INPUT0@', '@OUTPUT@'],
    install: true,
    install_dir: data / 'icons/hicolor/256x256/apps',
  )
endif
