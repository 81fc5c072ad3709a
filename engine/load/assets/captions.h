/* Words that a level shows, and whether its fonts can show them. */
#ifndef LOAD_ASSETS_CAPTIONS_H
#define LOAD_ASSETS_CAPTIONS_H

#include "load/files.h"

bool ledge_loader_read_caption(LevelFile *file, const LedgeJson *value, const char **caption);

/* Warns of the characters of a string that no font has. */
void ledge_loader_check_lettering(const LevelFile *file, const LedgeJson *value);

#endif
