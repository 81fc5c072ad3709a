/* The standard cast: the enemies, power-ups and goal of docs/entities.md. A program that wants them lists the
 * extension when it loads a level; one with a cast of its own leaves it out.
 *
 *     const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
 *     LedgeLoadOptions options = {.extensions = extensions}; */
#ifndef LEDGE_CAST_H
#define LEDGE_CAST_H

#include "ledge/extension.h"

LEDGE_BEGIN_API

extern const LedgeExtension ledge_cast_extension;

LEDGE_END_API

#endif
