/* LDtk's projects, as one level: see docs/ldtk.md. */
#ifndef FORMATS_LDTK_PROJECT_H
#define FORMATS_LDTK_PROJECT_H

#include "ledge/load.h"

bool ledge_is_ldtk_project(const LedgeJson *root);

/* Whether it is one of a project's external levels, which means nothing alone. */
bool ledge_is_ldtk_level(const LedgeJson *root);

/* Replaces the root of either with a level's tree. `overlay` is the level that names it, or NULL. */
bool ledge_import_ldtk_project(LedgeDocument *document, const LedgeDocument *overlay,
                               const LedgeLoadOptions *options);

#endif
