#include "load/outline.h"

#include "load/game.h"
#include "json/build.h"

#include <stdlib.h>

enum {
    INVENTED_START_ROW = -1024
};

void ledge_loader_mention(const LevelFile *file, LedgeMention mention) {
    Loader *loader = file->loader;
    LedgeOutline *outline = loader->outline;
    if (!outline || !mention.value || file->shipped) {
        return;
    }
    if (file == loader->main) {
        LOADER_APPEND(loader, outline->mentions, mention);
    } else if (mention.type != LEDGE_AREA) {
        outline->placing_file = ledge_arena_copy_text(&outline->arena, file->document->source.path);
    }
}

void ledge_loader_invent_start(Loader *loader) {
    const Definition *player = ledge_catalogue_find(&loader->kinds, LOADER_PLAYER);
    if (!loader->outline || loader->has_player || !player || player->index == LEDGE_NONE ||
        player->type->role != LEDGE_ROLE_PLAYER) {
        return;
    }
    LedgeSpawn start = {
        .place.at.y = ledge_cell_edge(INVENTED_START_ROW), .kind = player->index, .facing = 1};
    ledge_loader_place(loader, start, (Origin){.value = loader->main->document->root});
    loader->has_invented_start = true;
}

static const char *settings_of(Loader *loader, const LedgeJson *value) {
    if (ledge_json_type(value) != LEDGE_JSON_OBJECT) {
        return NULL;
    }
    LedgeText line = {0};
    ledge_json_format_line(value, &line);
    const char *settings = line.failed ? NULL : ledge_arena_copy_text(&loader->outline->arena, line.data);
    ledge_text_free(&line);
    ledge_loader_has_memory(loader, settings != NULL);
    return settings;
}

void ledge_loader_finish_outline(Loader *loader) {
    LedgeOutline *outline = loader->outline;
    outline->has_start = !loader->has_invented_start;
    for (uint32_t index = 0; index < loader->symbols.count; index++) {
        const Symbol *symbol = &loader->symbols.items[index];
        if (symbol->value) {
            LOADER_APPEND(
                loader, outline->legend,
                (LedgeLegendEntry){symbol->meaning, symbol->file == loader->main ? symbol->value : NULL,
                                   settings_of(loader, symbol->value), symbol->used, symbol->file->shipped});
        }
    }
    for (uint32_t index = 0; index < loader->origins.count; index++) {
        Origin origin = loader->origins.items[index];
        LOADER_APPEND(loader, outline->origins, (LedgeOrigin){origin.value, origin.index});
    }
}

void ledge_outline_free(LedgeOutline *outline) {
    free(outline->legend.items);
    free(outline->origins.items);
    free(outline->mentions.items);
    ledge_arena_free(&outline->arena);
    *outline = (LedgeOutline){0};
}

size_t ledge_json_end_offset(const LedgeDocument *document, const LedgeJson *value) {
    return ledge_json_parsed_end(document, value);
}
