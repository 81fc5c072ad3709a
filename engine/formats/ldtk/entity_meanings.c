/* What LDtk's entities mean, and where those that are ways to somewhere else lead. */
#include "formats/ldtk/reader.h"

#include <string.h>

#define FIELD_LIMIT 256

#define TELEPORTER "teleporter"
#define DOOR "door"

/* The fields that are set, by name. */
static const LedgeJson *read_fields(LdtkProject *project, const LdtkEntity *entity) {
    LedgeJson *fields = ledge_json_add_object(project->scratch, NULL);
    size_t offset = ledge_json_offset(entity->value);
    const LedgeJson *field = ledge_json_first(ledge_json_get(entity->value, "fieldInstances"));
    for (int seen = 0; field && seen < FIELD_LIMIT; field = ledge_json_next(field), seen++) {
        const char *name = ledge_ldtk_text(field, "__identifier");
        const LedgeJson *value = ledge_ldtk_get(field, "__value");
        bool is_empty = ledge_json_type(value) == LEDGE_JSON_ARRAY && !ledge_json_first(value);
        if (name && value && !is_empty && !ledge_json_get(fields, name)) {
            ledge_json_place(ledge_json_add_copy(fields, name, value), offset);
        }
    }
    return fields;
}

/* A tag such as "enemy" counts as a property that is true. */
static const LedgeJson *read_tags(LdtkProject *project, const LdtkEntity *entity) {
    LedgeJson *tags = ledge_json_add_object(project->scratch, NULL);
    const LedgeJson *tag = ledge_json_first(ledge_json_get(entity->value, "__tags"));
    for (int seen = 0; tag && seen < FIELD_LIMIT; tag = ledge_json_next(tag), seen++) {
        if (ledge_json_string(tag)) {
            ledge_json_add_boolean(tags, ledge_json_string(tag), true);
        }
    }
    return tags;
}

static Meaning meaning_named(LdtkProject *project, const char *name, Subject subject) {
    return (Meaning){.certainty = MEANING_GUESSED,
                     .role = ledge_meanings_role(&project->meanings, name, subject),
                     .name = name};
}

static bool is_called(Meaning meaning, const char *name) {
    return meaning.name && strcmp(meaning.name, name) == 0;
}

static const char *target_of(const LedgeJson *field) {
    return ledge_ldtk_text(ledge_json_type(field) == LEDGE_JSON_ARRAY ? ledge_json_first(field) : field,
                           "entityIid");
}

const LedgeJson *ledge_ldtk_reference(const LdtkEntity *entity) {
    LEDGE_JSON_EACH(field, entity->clues.properties[0]) {
        if (target_of(field)) {
            return field;
        }
    }
    return NULL;
}

/* A door, an exit or a teleporter that refers to another entity leads there. */
static void follow_reference(LdtkProject *project, const NameTable *by_iid, LdtkEntity *entity) {
    bool is_teleporter = is_called(entity->meaning, TELEPORTER);
    bool is_passage = entity->meaning.certainty != MEANING_SAID &&
                      ledge_meanings_name_has(&project->meanings, entity->clues.class_name, "passages");
    const LedgeJson *reference = ledge_ldtk_reference(entity);
    if (!reference || !(entity->meaning.role == ROLE_GOAL || is_teleporter || is_passage ||
                        is_called(entity->meaning, DOOR))) {
        return;
    }
    int32_t target = ledge_names_find(by_iid, target_of(reference));
    if (target == LEDGE_NONE) {
        ledge_json_warning(project->document, reference,
                           "the field \"%s\" refers to an entity that the project does not have",
                           ledge_json_key(reference));
    } else if (entity->meaning.certainty != MEANING_SAID || entity->meaning.role != ROLE_GOAL) {
        entity->destination = project->entities.items[target];
        entity->destination->is_destination = true;
        entity->meaning = is_teleporter ? entity->meaning : meaning_named(project, DOOR, SUBJECT_OBJECT);
        entity->meaning.clue = entity->clues.class_name;
    }
}

/* Where levels are joined by their edges, or another door leads to it, a door is only a door. */
static void disbelieve_door(LdtkProject *project, LdtkEntity *entity) {
    const LdtkLevel *level = entity->layer->level;
    bool is_joined = ledge_ldtk_room(project, level)->level_count > 1 &&
                     (level->layout == LDTK_FREE || level->layout == LDTK_GRID_VANIA);
    if (!ledge_meaning_is(entity->meaning, DOOR) || entity->meaning.certainty == MEANING_SAID ||
        !(is_joined || entity->is_destination)) {
        return;
    }
    if (!entity->is_destination) {
        ledge_meanings_warn_of_doubt(&project->meanings, entity->meaning.clue, "leads nowhere", "goal",
                                     entity->value);
    }
    entity->meaning = ledge_meaning_from_table(&project->meanings, MEANING_SCENERY, NULL);
}

/* Of levels that touch and each have a start and a goal, the goal of one leads on to the next. */
static void chain_levels(LdtkProject *project) {
    for (uint32_t index = project->levels.count; index-- > 0;) {
        LdtkLevel *level = project->levels.items[index];
        LdtkRoom *room = ledge_ldtk_room(project, level);
        if (level->start && level->has_goal) {
            level->next_start = room->first_stage;
            room->first_stage = level->start;
        }
    }
}

/* The same goes for rooms. */
static LdtkEntity *next_start(const LdtkProject *project, const LdtkLevel *level) {
    const LdtkRoom *room = ledge_ldtk_room(project, level);
    if (level->next_start) {
        return level->next_start;
    }
    for (const LdtkRoom *next = room + 1; room->start && next < project->rooms + project->room_count;
         next++) {
        if (next->start && next->has_goal) {
            return next->start;
        }
    }
    return NULL;
}

void ledge_ldtk_link_rooms(LdtkProject *project) {
    EACH(LdtkLevel, level, project->levels) {
        level->has_goal = false;
    }
    EACH(LdtkEntity, entity, project->entities) {
        disbelieve_door(project, entity);
        entity->layer->level->has_goal |= entity->meaning.role == ROLE_GOAL;
        ledge_ldtk_room(project, entity->layer->level)->has_goal |= entity->meaning.role == ROLE_GOAL;
    }
    chain_levels(project);
    EACH(LdtkEntity, entity, project->entities) {
        LdtkEntity *next =
            entity->meaning.role == ROLE_GOAL ? next_start(project, entity->layer->level) : NULL;
        if (next) {
            entity->destination = next;
            entity->meaning = meaning_named(project, TELEPORTER, SUBJECT_TILE);
            entity->meaning.clue = entity->clues.class_name;
        }
        ledge_meanings_note(&project->meanings, &entity->clues, entity->meaning, entity->value);
    }
}

void ledge_ldtk_interpret_entities(LdtkProject *project) {
    NameTable by_iid = {0};
    for (uint32_t index = 0; index < project->entities.count; index++) {
        LdtkEntity *entity = project->entities.items[index];
        const char *iid = ledge_ldtk_text(entity->value, "iid");
        entity->clues = (Clues){.subject = SUBJECT_OBJECT,
                                .class_name = ledge_ldtk_text(entity->value, "__identifier"),
                                .layer = entity->layer->meaning};
        entity->clues.properties[0] = read_fields(project, entity);
        entity->clues.properties[1] = read_tags(project, entity);
        entity->meaning = ledge_meaning_of(&project->meanings, &entity->clues);
        ledge_meanings_have_memory(&project->meanings, !iid || ledge_names_set(&by_iid, iid, (int32_t)index));
    }
    EACH(LdtkEntity, entity, project->entities) {
        LdtkLevel *level = entity->layer->level;
        follow_reference(project, &by_iid, entity);
        level->has_goal |= entity->meaning.role == ROLE_GOAL;
        if (entity->meaning.role == ROLE_START &&
            (!level->start || entity->meaning.rank < level->start->meaning.rank)) {
            level->start = entity;
        }
    }
    ledge_names_free(&by_iid);
}
