/* The pictures of a level's tilesets, which may lie outside its folder. A conversion that goes to another
 * folder keeps those in one that is named after it, and so stands on its own. */
#ifndef COMMANDS_CONVERT_PICTURES_H
#define COMMANDS_CONVERT_PICTURES_H

#include "ledge/load.h"

#define CONVERT_ART_SUFFIX ".art"

typedef struct ConvertedPicture {
    const char *source;
    char *target; /* NULL if the converted level finds it where it is */
    bool is_outside;
} ConvertedPicture;

typedef LEDGE_LIST(ConvertedPicture) ConvertedPictures;

/* Lists them, and gives each that moves its new name in `tree`. `out` is NULL if the result goes to no
 * folder. False if memory runs out. */
bool convert_plan_pictures(ConvertedPictures *pictures, const LedgeLevel *level, LedgeJson *tree,
                           const char *in, const char *out);

void convert_free_pictures(ConvertedPictures *pictures);

/* The way to a file that was found from a folder, if its path starts with that; or else NULL. */
const char *convert_way_from(const char *folder, const char *path);

#endif
