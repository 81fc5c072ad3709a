/* Each level's ghost is a replay beside save.json. */
#include "ledge/file.h"
#include "saves/save_files.h"

#include <stdlib.h>

static char *path_for(const Save *save, const char *file, const char *player) {
    if (!save->file.path) {
        return NULL;
    }
    LedgeText path = {0};
    ledge_text_append_bytes(&path, save->file.path,
                            (size_t)(ledge_path_name(save->file.path) - save->file.path));
    save_append_name_for(&path, file);
    if (player) {
        ledge_text_append(&path, "-");
        save_append_name_for(&path, player);
    }
    ledge_text_append(&path, ".replay");
    return ledge_text_take(&path);
}

char *save_ghost_path(const Save *save, uint32_t index) {
    return path_for(save, save->pack->levels.items[index].file, save_player_in(save, (int32_t)index));
}

/* All are read first, since one level may have taken another's name. */
void save_move_ghosts(const Save *save) {
    LedgeReplay *ghosts = calloc(save->renamings.count, sizeof *ghosts);
    for (uint32_t index = 0; ghosts && index < save->renamings.count; index++) {
        char *path = path_for(save, save->renamings.items[index].from, save->player);
        if (path) {
            ledge_replay_read(&ghosts[index], path, NULL);
        }
        free(path);
    }
    for (uint32_t index = 0; ghosts && index < save->renamings.count; index++) {
        char *path = path_for(save, save->renamings.items[index].to, save->player);
        if (path && ghosts[index].has_level_hash) {
            ledge_replay_write(&ghosts[index], path, NULL);
        }
        free(path);
        ledge_replay_free(&ghosts[index]);
    }
    free(ghosts);
}

bool save_read_ghost(const Save *save, int32_t index, const LedgeLevel *level, LedgeReplay *ghost) {
    *ghost = LEDGE_EMPTY_SCRIPT;
    char *path = save_ghost_path(save, (uint32_t)index);
    bool fits = path && ledge_replay_read(ghost, path, NULL) && ghost->has_level_hash &&
                ghost->level_hash == level->hash;
    if (!fits) {
        ledge_replay_free(ghost);
    }
    free(path);
    return fits;
}

static bool is_unreadable(const char *path) {
    char *bytes = ledge_file_read(path, NULL, NULL);
    bool unreadable = !bytes && !stored_file_is_absent(path);
    free(bytes);
    return unreadable;
}

void save_offer_ghost(const Save *save, int32_t index, const LedgeLevel *level, const LedgeReplay *run) {
    char *path = save_ghost_path(save, (uint32_t)index);
    OsFolderLock *lock = stored_file_lock(&save->file);
    LedgeReplay ghost;
    if (save_read_ghost(save, index, level, &ghost) ? run->ticks < ghost.ticks
                                                    : path && !is_unreadable(path)) {
        ledge_replay_write(run, path, NULL);
    }
    ledge_os_unlock_folder(lock);
    ledge_replay_free(&ghost);
    free(path);
}
