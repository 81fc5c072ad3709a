#include "commands/command.h"

#pragma weak command_convert

int main(int argument_count, char **arguments) {
    const Command *commands[] = {
        &command_play,   &command_sim, &command_check,  &command_solve,  &command_convert,
        &command_render, &command_new, &command_blocks, &command_schema, NULL,
    };
    size_t count = 0;
    for (size_t index = 0; index < LEDGE_COUNT(commands); index++) {
        if (commands[index]) {
            commands[count++] = commands[index];
        }
    }
    commands[count] = NULL;
    return (int)command_main(commands, argument_count, arguments);
}
