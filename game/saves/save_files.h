/* The files of a pack's save, for the code behind saves/save.h. */
#ifndef GAME_SAVES_SAVE_FILES_H
#define GAME_SAVES_SAVE_FILES_H

#include "saves/save.h"

typedef struct SaveMerge {
    Save *save;
    Journey stored; /* the one that the file holds */
} SaveMerge;

/* The target of the first is a SaveMerge, and of the second a Save. */
extern const StoredFormat save_format, save_gem_format;

/* Appends a file name that a person can recognise, and that no other path has. */
void save_append_name_for(LedgeText *name, const char *path);

/* For the caller to free; NULL if nothing is saved. */
char *save_ghost_path(const Save *save, uint32_t index);

#endif
