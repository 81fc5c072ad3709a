/* Physics profiles: building them all, and then choosing the level's. */
#ifndef LOAD_DEFINITIONS_PROFILES_H
#define LOAD_DEFINITIONS_PROFILES_H

#include "load/files.h"

void ledge_loader_build_profiles(Loader *loader);
void ledge_loader_choose_physics(Loader *loader);

#endif
