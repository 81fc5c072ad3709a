/* The library's release, for a program to show. What a plugin must match is LEDGE_API_VERSION, in
 * ledge/extension.h, and each stored format has a version of its own. */
#ifndef LEDGE_VERSION_H
#define LEDGE_VERSION_H

#include "ledge/api.h"

LEDGE_BEGIN_API

/* Such as "1.0.0". */
const char *ledge_version(void);

LEDGE_END_API

#endif
