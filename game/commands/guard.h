/* Keeps a command's outputs from destroying anything. Before it writes, a command tells a guard all that it
 * reads and writes. An output may not be an input or another output, nor replace somebody's work of another
 * kind: a level, a pack, definitions or a script. Files are told by their content, through any link. */
#ifndef COMMANDS_GUARD_H
#define COMMANDS_GUARD_H

#include "commands/command.h"

typedef enum OutputKind {
    OUTPUT_PNG,
    OUTPUT_GIF,
    OUTPUT_REPLAY,
    OUTPUT_SCHEMA,
    OUTPUT_LEVEL, /* a level is somebody's work, so whoever renews one keeps a copy */
    OUTPUT_TILED_MAP,
} OutputKind;

typedef struct Output {
    OutputKind kind;
    const char *path;
} Output;

/* Start it as {.invocation = invocation}. The paths must last until it is asked. */
typedef struct Guard {
    const Invocation *invocation;
    LEDGE_LIST(Output) outputs;
    LEDGE_LIST(const char *) levels;
    LedgeLoadRecord inputs;
    bool out_of_memory;
} Guard;

/* These two pass over a NULL path. */
void guard_output(Guard *guard, OutputKind kind, const char *path);
void guard_input(Guard *guard, const char *path);

/* A level, a pack or a folder, with every file that it uses. NULL is the campaign. */
void guard_level(Guard *guard, const char *path);

/* Whether every output may be written; if not, it has said why. It frees the guard. */
bool guard_allows(Guard *guard);

#endif
