/* A program's start on Windows. It has no console of its own, so it prints to the one that started it; and
 * after a double click, when there is none, what it said before failing goes into a message box. */
#include "os/files.h"
#include "os/windows/win32.h"

#include <fcntl.h>
#include <io.h>

#undef main

enum {
    MESSAGE_SIZE = 2000, /* a box with more would not fit the screen */
};

/* The C library's own parser, which also expands wildcards, as no shell here does. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__declspec(dllimport) int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment,
                                         int expands, int *start_information);

static UINT code_page_before;

static bool is_open(FILE *stream) {
    return _fileno(stream) >= 0 && GetFileType(ledge_win32_handle(stream)) != FILE_TYPE_UNKNOWN;
}

static bool reopen(FILE *stream, const wchar_t *path, const wchar_t *mode) {
    /* Wine reopens no stream that has never had a descriptor. */
    if (_fileno(stream) < 0) {
        stream->_file = _open("NUL", _O_RDWR);
    }
    return _wfreopen(path, mode, stream) != NULL;
}

static void restore_console(void) {
    (void)fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

/* A stream that leads to a file or a pipe stays as it is. */
static void join_console(void) {
    bool has_input = is_open(stdin);
    bool has_output = is_open(stdout);
    bool has_errors = is_open(stderr);
    if (!AttachConsole(ATTACH_PARENT_PROCESS) && GetConsoleOutputCP() == 0) {
        return;
    }
    (void)(has_input || reopen(stdin, L"CONIN$", L"r"));
    (void)(has_output || reopen(stdout, L"CONOUT$", L"w+"));
    (void)(has_errors || reopen(stderr, L"CONOUT$", L"w+"));
    code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    for (FILE **stream = (FILE *[]){stdout, stderr, NULL}; *stream; stream++) {
        DWORD mode;
        if (GetConsoleMode(ledge_win32_handle(*stream), &mode)) {
            SetConsoleMode(ledge_win32_handle(*stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}

/* Sends standard error to a file that goes with the program. */
static bool collect_messages(void) {
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH];
    return GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"ldg", 0, path) &&
           reopen(stderr, path, L"w+bD");
}

static void show_messages(bool collected) {
    static const char advice[] = "\nIf the game is still in its .zip, unpack all of it first.";
    char text[MESSAGE_SIZE + sizeof advice] = "The game could not go on. Start it from a console to see why.";
    wchar_t wide[sizeof text];
    size_t length = collected && fseek(stderr, 0, SEEK_SET) == 0 ? fread(text, 1, MESSAGE_SIZE, stderr) : 0;
    memcpy(text + (length ? length : strlen(text)), advice, sizeof advice);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, sizeof text);
    char *path = ledge_os_program_path();
    wchar_t *title = path ? ledge_win32_widen(strrchr(path, '/') + 1) : NULL;
    MessageBoxW(NULL, wide, title, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    free(title);
    free(path);
}

/* They last as long as the program. */
static char **arguments;

/* Returns how many there are, or 0 without memory. */
static int read_arguments(void) {
    int count = 0;
    wchar_t **wide;
    wchar_t **environment;
    if (__wgetmainargs(&count, &wide, &environment, TRUE, &(int){0}) != 0) {
        return 0;
    }
    arguments = calloc((size_t)count + 1, sizeof *arguments);
    for (int index = 0; arguments && index < count; index++) {
        arguments[index] = ledge_win32_narrow(wide[index]);
        if (!arguments[index]) {
            return 0;
        }
    }
    return arguments ? count : 0;
}

int main(void) {
    join_console();
    bool unheard = !is_open(stderr);
    bool collected = unheard && collect_messages();
    (void)(is_open(stdout) || reopen(stdout, L"NUL", L"w"));
    for (FILE **stream = (FILE *[]){stdin, stdout, stderr, NULL}; *stream; stream++) {
        (void)(is_open(*stream) && _setmode(_fileno(*stream), _O_BINARY));
    }
    /* Unbuffered, printf would hand a console each byte of a character by itself. */
    (void)(is_open(stdout) && setvbuf(stdout, NULL, _IOFBF, BUFSIZ));
    /* Into a pipe or a file, Windows would keep messages back. */
    (void)(is_open(stderr) && setvbuf(stderr, NULL, _IONBF, 0));

    int count = read_arguments();
    int status = count > 0 ? ledge_os_main(count, arguments) : EXIT_FAILURE;
    /* A file that is dropped on the program is one argument. With more, nobody may be there to answer. */
    if (status != EXIT_SUCCESS && unheard && count <= 2) {
        show_messages(collected);
    }
    return status;
}
