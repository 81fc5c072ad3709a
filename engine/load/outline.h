/* What a load notes for ledge_level_draft. Each does nothing in any other load. */
#ifndef LOAD_OUTLINE_H
#define LOAD_OUTLINE_H

#include "ledge/outline.h"
#include "load/files.h"

void ledge_loader_mention(const LevelFile *file, LedgeMention mention);

/* Gives a draft that has no player one that is out of sight. */
void ledge_loader_invent_start(Loader *loader);

/* Call it once the level is built. */
void ledge_loader_finish_outline(Loader *loader);

#endif
