/* The files of a pack's save, for the code behind saves/save.h. */
#ifndef GAME_SAVES_SAVE_FILES_H
#define GAME_SAVES_SAVE_FILES_H

#include "saves/save.h"

/* Joins a level's key and a hero's kind, in the key of that hero's times. */
#define KEY_AS " as "

typedef struct SaveMerge {
    Save *save;
    Journey stored; /* the one that the file holds */
} SaveMerge;

/* The target of the first two is a SaveMerge, and of the last a Save. */
extern const StoredFormat save_format, save_course_format, save_gem_format;

/* The members of a document's "levels". */
const LedgeJson *save_levels_of(const LedgeDocument *document);

/* The record that such a member belongs to, which is added if need be. NULL after reporting why. */
LevelRecord *save_record_for(Save *save, const LedgeDocument *document, const LedgeJson *member);

/* The index of the record that has a key now, or LEDGE_NONE. */
int32_t save_find_record(const Save *save, const char *key);

/* There is one game under way: that of whoever last got further, died or began anew. */
const Journey *save_journey_to_write(const SaveMerge *merge, bool merging);

/* Gives each renamed level its ghost. */
void save_move_ghosts(const Save *save);

/* Appends a file name that a person can recognise, and that no other path has. */
void save_append_name_for(LedgeText *name, const char *path);

/* For the caller to free; NULL if nothing is saved. */
char *save_ghost_path(const Save *save, uint32_t index);

#endif
