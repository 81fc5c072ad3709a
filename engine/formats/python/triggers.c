/* The file's "checkpoint" rectangles, which become warps, the goal, hidden boxes and the lever. */
#include "formats/python/reader.h"

/* In the source's pixels. */
#define PLAYER_WIDTH 32
#define BOX_HEIGHT 40

static int32_t middle_column(const Entry *trigger) {
    return ledge_python_column(trigger->x + (trigger->width - PYTHON_TILE) / 2);
}

/* The lowest row in which a body can stand and touch the trigger, or LEDGE_NONE. */
static int32_t footing_in(const PythonLevel *level, const Entry *trigger) {
    int32_t top = ledge_max(ledge_python_row(trigger->y), 0);
    for (int32_t row = ledge_min(ledge_python_row(trigger->y + trigger->height), PYTHON_ROWS - 1); row >= top;
         row--) {
        if (ledge_sketch_has_footing(&level->sketch, &level->strip, middle_column(trigger), row)) {
            return row;
        }
    }
    return LEDGE_NONE;
}

static void add_finish(const PythonLevel *level, const Entry *trigger) {
    const Room *room = ledge_python_room_for(level, trigger, middle_column(trigger));
    int32_t row = footing_in(level, trigger);
    if (room) {
        ledge_python_add_entity(room, ledge_json_get(level->sketch.palette.root, "finish"), trigger,
                                middle_column(trigger), row == LEDGE_NONE ? PYTHON_ROWS - 1 : row);
    }
}

/* Returns whether the player comes up out of a pipe there. */
static bool add_destination(const PythonLevel *level, const Entry *trigger, LedgeJson *warp) {
    const Entry *map = &level->maps.items[trigger->map_index];
    const Room *room = ledge_python_room_at(level, ledge_python_column(map->start_x));
    const Pipe *pipe = ledge_python_pipe_at(level, map->start_x + map->player_x + PLAYER_WIDTH / 2.0,
                                            map->player_y + PYTHON_TILE / 2);
    bool comes_up = trigger->type == TRIGGER_COME_UP && pipe && pipe->entry->type != PIPE_FROM_LEFT;
    LedgeCell cell =
        comes_up ? (LedgeCell){pipe->corner.column, pipe->corner.row - 1} : ledge_python_arrival(level, map);
    ledge_json_add_string(warp, "area", room->name);
    ledge_sketch_add_place(warp, "to", cell.column - room->first + (comes_up ? 0.5 : 0), cell.row);
    return comes_up;
}

/* Touching it was enough in the source. The nearest thing here is a way through that the player chooses. */
static void add_open_warp(const PythonLevel *level, const Room *room, const Entry *trigger) {
    int32_t row = footing_in(level, trigger);
    if (row == LEDGE_NONE) {
        ledge_json_warning(
            level->document, trigger->value,
            "this change of map is left out: it is neither in a pipe that can be entered nor on a floor");
        return;
    }
    ledge_json_warning(level->document, trigger->value,
                       "this change of map is in no pipe, so it becomes a door");
    add_destination(level, trigger,
                    ledge_python_add_entity(room, ledge_json_get(level->sketch.table.root, "open_warp"),
                                            trigger, middle_column(trigger), row));
}

static Pipe *pipe_around(const PythonLevel *level, const Entry *trigger) {
    Pipe *pipe =
        ledge_python_pipe_at(level, trigger->x + trigger->width / 2.0, trigger->y + trigger->height / 2.0);
    return pipe && pipe->entry->type != PIPE_PLAIN ? pipe : NULL;
}

static void add_warp(const PythonLevel *level, const Entry *trigger) {
    Pipe *pipe = pipe_around(level, trigger);
    const Room *room =
        ledge_python_room_for(level, trigger, pipe ? pipe->corner.column : middle_column(trigger));
    if (!room) {
        return;
    }
    if (!pipe) {
        add_open_warp(level, room, trigger);
        return;
    }
    if (pipe->leads_somewhere) {
        ledge_json_warning(level->document, trigger->value,
                           "this is left out: its pipe leads somewhere already");
        return;
    }
    pipe->leads_somewhere = true;
    bool lying = pipe->entry->type == PIPE_FROM_LEFT;
    LedgeJson *warp = ledge_python_add_entity(room, ledge_json_get(level->sketch.table.root, "pipe_warp"),
                                              trigger, pipe->corner.column + (lying ? -1 : 0.5),
                                              pipe->corner.row + (lying ? 1 : -1));
    ledge_json_add_string(warp, "enter", lying ? "right" : "down");
    ledge_json_add_string(warp, "exit", add_destination(level, trigger, warp) ? "up" : "none");
}

static void add_lever(PythonLevel *level, const Entry *trigger) {
    LedgeCell cell =
        ledge_python_free_cell(level, ledge_python_column(trigger->x), trigger->y + trigger->height);
    Room *room = ledge_python_room_for(level, trigger, cell.column);
    if (room) {
        room->has_lever = true;
        ledge_python_draw_block(level, trigger, cell, ledge_python_character(level, "lever"));
    }
}

static const Entry *find_trigger(const PythonLevel *level, TriggerType type) {
    EACH_ENTRY(trigger, level->triggers) {
        if (trigger->type == (int32_t)type) {
            return trigger;
        }
    }
    return NULL;
}

static void add_trigger(PythonLevel *level, const Entry *trigger, TriggerType finish) {
    LedgeCell box = {ledge_python_column(trigger->x),
                     ledge_python_row(trigger->y + trigger->height - BOX_HEIGHT)};
    if (trigger->type == (int32_t)finish) {
        add_finish(level, trigger);
    } else if (trigger->type == TRIGGER_HIDDEN_LIFE) {
        ledge_python_draw_block(level, trigger, box, ledge_python_character(level, "hidden_life"));
    } else if (trigger->type == TRIGGER_COME_UP || trigger->type == TRIGGER_GO_TO) {
        add_warp(level, trigger);
    } else if (trigger->type == TRIGGER_END_FIGHT) {
        add_lever(level, trigger);
    } else if (trigger->type == TRIGGER_WALK_IN && !pipe_around(level, trigger)) {
        ledge_json_warning(level->document, trigger->value,
                           "this walk into a pipe is left out: there is no pipe here");
    }
}

void ledge_python_add_triggers(PythonLevel *level) {
    const LedgeDocument *document = level->document;
    TriggerType finish = find_trigger(level, TRIGGER_POLE) ? TRIGGER_POLE : TRIGGER_GATE;
    EACH_ENTRY(trigger, level->triggers) {
        add_trigger(level, trigger, finish);
    }
    for (const Pipe *pipe = level->pipe_list; pipe < level->pipe_list + level->pipes.count; pipe++) {
        if (pipe->entry && pipe->entry->type != PIPE_PLAIN && !pipe->leads_somewhere) {
            ledge_json_warning(
                document, pipe->entry->value,
                "this pipe cannot be entered: no checkpoint of type 5 or 6 in it says where it leads");
        }
    }
    const Entry *wake = find_trigger(level, TRIGGER_WAKE);
    if (wake) {
        ledge_report(
            document->diagnostics, LEDGE_NOTE, &document->source, ledge_json_offset(wake->value),
            "checkpoints that wake enemies are not carried over: an enemy wakes as the player nears it");
    }
}
