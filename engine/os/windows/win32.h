/* What this folder's files share: UTF-16, handles and error numbers. A function that fails sets errno. */
#ifndef OS_WINDOWS_WIN32_H
#define OS_WINDOWS_WIN32_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <stdio.h>

/* The caller frees each of these three. */
wchar_t *ledge_win32_widen(const char *text);
char *ledge_win32_narrow(const wchar_t *text);

/* Absolute, and marked as long if it must be. A device's starts with \\.\ however it was written. */
wchar_t *ledge_win32_path(const char *path);

/* Frees the system's path, and gives it in UTF-8 with "/". */
char *ledge_win32_take_path(wchar_t *path);

/* The last error as an errno, which it also sets. */
int ledge_win32_error(void);

/* Others may still read, write and replace the file, as on other systems. */
HANDLE ledge_win32_open(const char *path, DWORD access, DWORD creation, DWORD flags);

/* Takes over the handle, which may be invalid. */
FILE *ledge_win32_stream(HANDLE handle, const char *mode);

HANDLE ledge_win32_handle(FILE *stream);

#endif
