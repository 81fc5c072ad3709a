# Another system gets a folder of its own, which implements the same headers.
os_sources = files(
  'posix/files.c',
  for_web ? 'web/libraries.c' : 'posix/libraries.c',
  'posix/process.c',
  'posix/temporaries.c',
  'posix/threads.c',
  'posix/user_files.c',
)
engine_sources += os_sources
