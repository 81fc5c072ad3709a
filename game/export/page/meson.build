imports = meson.project_source_root() / 'engine/os/web/page.js'
web_link_arguments = ['-O2', '--js-library', imports, '-sALLOW_MEMORY_GROWTH', '-sTOTAL_STACK=2MB']
page_program = executable(
  'ledge', 'main.c',
  link_with: game_library,
  include_directories: game_headers,
  dependencies: ledge_dependency,
  link_depends: imports,
  link_args: web_link_arguments + [
    '--no-entry', '-sMODULARIZE', '-sEXPORT_NAME=createProgram', '-sENVIRONMENT=web', '-sDYNAMIC_EXECUTION=0',
    '-sEXPORTED_FUNCTIONS=_page_start,_page_frame,_page_leave', '-sEXPORTED_RUNTIME_METHODS=FS,ccall',
    # SDL's sound calls these without asking for them.
    '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall',
  ],
)
