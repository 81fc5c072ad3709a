#include "commands/command.h"
#include "commands/guard.h"

#include "ledge/file.h"
#include "ledge/render.h"
#include "os/files.h"
#include "scenes/map/chart.h"

#include <string.h>

static CommandStatus report_unknown_area(const Invocation *invocation, const LedgeLevel *level,
                                         const char *name) {
    LedgeSuggestion suggestion = {.given = name};
    for (uint32_t index = 0; index < level->map.area_count; index++) {
        ledge_suggestion_offer(&suggestion, level->map.areas[index].name);
    }
    return invocation_misuse(invocation, "the level has no room named \"%s\"%s", name, suggestion.hint);
}

static CommandStatus render(const Invocation *invocation, const LedgeLevel *level) {
    LedgeRenderOptions options = {.ruler = invocation_option(invocation, "ruler") != NULL};
    const char *name = invocation_option(invocation, "area");
    int32_t area = name ? ledge_level_find_area(level, name) : 0;
    if (area == LEDGE_NONE) {
        return report_unknown_area(invocation, level, name);
    }
    options.area = name ? &level->map.areas[area] : NULL;
    LedgeDiagnostics diagnostics = {0};
    const char *out = invocation->operands[1];
    bool saved = invocation_option(invocation, "plain")
                     ? ledge_render_plain(level, area, out, &diagnostics)
                     : ledge_render_level(level, options, out, &diagnostics);
    bool failed = diagnostics.errors > 0;
    report_messages(&diagnostics);
    return saved && !failed ? COMMAND_DONE : COMMAND_FAILED;
}

static CommandStatus render_map(const Invocation *invocation) {
    const char *path = invocation->operands[0];
    LedgeLoadOptions options = invocation_load_options(invocation);
    LedgeDiagnostics diagnostics = {0};
    Pack pack;
    bool loaded = pack_load(&pack, path, &options, &diagnostics);
    if (loaded && !pack.map) {
        ledge_report_file(&diagnostics, LEDGE_ERROR, pack.file ? pack.file : path,
                          "this pack has no \"map\" to draw; name one of its levels instead");
    }
    bool saved = loaded && pack.map &&
                 chart_save(&pack, invocation_option(invocation, "ruler") != NULL, invocation->operands[1],
                            &diagnostics) &&
                 diagnostics.errors == 0;
    report_messages(&diagnostics);
    pack_free(&pack);
    return saved ? COMMAND_DONE : COMMAND_FAILED;
}

static CommandStatus run(const Invocation *invocation) {
    const char *out = invocation->operands[1];
    if (!ledge_path_has_extension(out, ".png") && strncmp(out, "/dev/", strlen("/dev/")) != 0) {
        return invocation_misuse(invocation, "the picture's name must end in .png");
    }
    if (invocation_option(invocation, "plain") && invocation_option(invocation, "ruler")) {
        return invocation_misuse(invocation, "--plain draws nothing but the tiles, so it has no --ruler");
    }
    Guard guard = {.invocation = invocation};
    guard_level(&guard, invocation->operands[0]);
    guard_output(&guard, OUTPUT_PNG, out);
    if (!guard_allows(&guard)) {
        return COMMAND_MISUSED;
    }
    if (!ledge_os_is_stream(invocation->operands[0]) && pack_is_pack(invocation->operands[0])) {
        return render_map(invocation);
    }
    LedgeLevel *level = invocation_load_level(invocation, invocation->operands[0]);
    CommandStatus status = level ? render(invocation, level) : COMMAND_FAILED;
    ledge_level_destroy(level);
    return status;
}

static const CommandOption options[] = {
    {"ruler", NULL, "Number the columns and rows"},
    {"area", "NAME", "Draw only this room; the first is named main"},
    {"plain", NULL, "Draw only one room's tile layers, as a map's editor does"},
    {0},
};

const Command command_render = {
    .name = "render",
    .summary = "Draw a picture of a whole level",
    .usage = "LEVEL OUT.png",
    .details = "Rooms go one under another. Invisible blocks are outlined, and paths and warps are marked.\n"
               "Of a pack, it draws the world map.",
    .minimum_operands = 2,
    .maximum_operands = 2,
    .options = options,
    .loads_levels = true,
    .run = run,
};
