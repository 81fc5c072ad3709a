imports = meson.project_source_root() / 'engine/os/web/page.js'
web_link_arguments = ['-O2', '--js-library', imports, '-sALLOW_MEMORY_GROWTH', '-sTOTAL_STACK=2MB']

# The editor is a program of its own, so that a player downloads none of it.
page_programs = []
foreach name, sources : {'ledge': ['main.c'], 'editor': ['main.c', 'editor/main.c']}
  page_programs += executable(
    name, sources,
    link_with: game_library,
    include_directories: game_headers,
    dependencies: ledge_dependency,
    link_depends: imports,
    link_args: web_link_arguments + [
      '--no-entry', '-sMODULARIZE', '-sEXPORT_NAME=createProgram', '-sENVIRONMENT=web', '-sDYNAMIC_EXECUTION=0',
      '-sEXPORTED_FUNCTIONS=_malloc,_free', '-sEXPORTED_RUNTIME_METHODS=FS,ccall,allocateUTF8',
      # SDL's sound calls these without asking for them.
      '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall',
    ],
  )
endforeach
alias_target('pages', page_programs)
