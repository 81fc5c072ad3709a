/* The compiler puts this before every file of a build for Windows, so that the C library's own functions
 * take UTF-8 there as they do elsewhere. Windows would read their text in the local code page. */
#ifndef OS_WINDOWS_LIBC_H
#define OS_WINDOWS_LIBC_H

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* 260 is the limit in UTF-16 units, and only for a path that is not marked as long. */
#undef PATH_MAX
#define PATH_MAX 4096

/* Always binary. */
FILE *ledge_os_fopen(const char *path, const char *mode);
#define fopen(path, mode) ledge_os_fopen(path, mode)

/* A file, or an empty folder. */
int ledge_os_remove(const char *path);
#define remove(path) ledge_os_remove(path)

/* It replaces a file. */
int ledge_os_rename(const char *from, const char *to);
#define rename(from, to) ledge_os_rename(from, to)

char *ledge_os_getenv(const char *name);
#define getenv(name) ledge_os_getenv(name)

char *ledge_os_strndup(const char *text, size_t limit);
#define strndup(text, limit) ledge_os_strndup(text, limit)

/* start.c has the real one. */
int ledge_os_main(int count, char **arguments);
#define main(...) ledge_os_main(__VA_ARGS__)
#define SDL_MAIN_HANDLED

#endif
