# A system's folder implements the headers, and none/ stands in for what a system or a build lacks.
if for_windows
  os_sources = files(
    'windows/clock.c',
    'windows/files.c',
    'windows/libc.c',
    'windows/process.c',
    'windows/start.c',
    'windows/temporaries.c',
    'windows/user_files.c',
    'windows/win32.c',
  )
else
  os_sources = files(
    'posix/clock.c',
    'posix/endings.c',
    'posix/files.c',
    'posix/process.c',
    'posix/temporaries.c',
    'posix/user_files.c',
  )
endif
system_folder = for_windows ? 'windows' : 'posix'
os_sources += files(
  has_plugins ? 'posix/libraries.c' : 'none/libraries.c',
  has_threads ? system_folder / 'threads.c' : 'none/threads.c',
)
engine_sources += os_sources
