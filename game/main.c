#include "commands/command.h"

static const Command *const commands[] = {
    &command_play,    &command_edit,   &command_sim, &command_check,  &command_solve,
    &command_convert, &command_render, &command_new, &command_blocks, &command_schema,
    &command_export,  &command_link,   NULL,
};

int main(int argument_count, char **arguments) {
    return (int)command_main(commands, argument_count, arguments);
}
