/* The warning about switches that something follows and nothing toggles. */
#include "load/loader.h"
#include "load/review/review.h"
#include "platformer/fixtures/fixtures.h"

static void visit_toggle(Loader *loader, const Reference *reference, const BlockUse *use, void *context) {
    (void)loader;
    (void)use;
    bool *toggled = context;
    if (reference->switch_index != LEDGE_NONE && reference->toggles) {
        toggled[reference->switch_index] = true;
    }
}

typedef struct Toggler {
    const LedgeKind *kind;
    bool *toggled;
} Toggler;

static void note_toggle(void *context, const LedgeParameter *parameter, const void *field) {
    const Toggler *toggler = context;
    int32_t named = parameter->type == LEDGE_SWITCH ? *(const int32_t *)field : LEDGE_NONE;
    if (named != LEDGE_NONE && named != ledge_deck_switch(toggler->kind)) {
        toggler->toggled[named] = true;
    }
}

static void note_entity_toggles(const LedgeLevel *level, Toggler toggler) {
    for (uint32_t index = 0; index < level->kind_count; index++) {
        toggler.kind = &level->kinds[index];
        if (level->kind_is_used[index]) {
            ledge_kind_visit_fields(level, toggler.kind, note_toggle, &toggler);
        }
    }
}

LedgeSuggestion ledge_loader_suggest_toggled(const Loader *loader, const bool *toggled, int32_t idle) {
    const LedgeLevel *level = loader->level;
    LedgeSuggestion suggestion = {.given = level->switch_names[idle]};
    for (uint32_t index = 0;
         index < level->switch_count && !ledge_diagnostics_are_full(loader->diagnostics, LEDGE_WARNING);
         index++) {
        if (toggled[index]) {
            ledge_suggestion_offer(&suggestion, level->switch_names[index]);
        }
    }
    return suggestion;
}

static void warn_of_waiting_platforms(const Loader *loader, const bool *toggled) {
    const LedgeLevel *level = loader->level;
    for (const LedgeSpawn *spawn = level->map.spawns; spawn < level->map.spawns + level->map.spawn_count;
         spawn++) {
        const LedgeKind *kind = &level->kinds[spawn->kind];
        int32_t followed = ledge_deck_switch(kind);
        if (followed != LEDGE_NONE && !toggled[followed]) {
            LedgeSuggestion suggestion = ledge_loader_suggest_toggled(loader, toggled, followed);
            ledge_loader_report_at(loader, LEDGE_WARNING, loader->origins.items[spawn->origin],
                                   "nothing in the level toggles the switch \"%s\", so this %s never moves%s",
                                   suggestion.given, kind->name, suggestion.hint);
        }
    }
}

/* A shipped block's switch is reported where the level first has the block. */
static void visit_watcher(Loader *loader, const Reference *reference, const BlockUse *use, void *context) {
    const bool *toggled = context;
    if (reference->switch_index == LEDGE_NONE || toggled[reference->switch_index]) {
        return;
    }
    LedgeSuggestion suggestion = ledge_loader_suggest_toggled(loader, toggled, reference->switch_index);
    if (!reference->file->shipped) {
        ledge_json_warning(reference->file->document, reference->value,
                           "nothing in the level toggles the switch \"%s\"%s", suggestion.given,
                           suggestion.hint);
    } else if (use->origin.value) {
        ledge_loader_report_at(loader, LEDGE_WARNING, use->origin,
                               "nothing in the level toggles the switch \"%s\", which this %s follows",
                               suggestion.given, use->definition->name);
    }
}

void ledge_loader_warn_of_idle_switches(Loader *loader) {
    bool *toggled = ledge_arena_allocate(&loader->scratch, loader->level->switch_count, sizeof *toggled);
    if (toggled) {
        ledge_loader_visit_references(loader, visit_toggle, toggled);
        note_entity_toggles(loader->level, (Toggler){.toggled = toggled});
        ledge_loader_note_lock_toggles(loader->level, toggled);
        ledge_loader_visit_references(loader, visit_watcher, toggled);
        warn_of_waiting_platforms(loader, toggled);
        ledge_loader_warn_of_framing(loader, toggled);
    }
}
