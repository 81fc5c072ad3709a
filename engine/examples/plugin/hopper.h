#ifndef HOPPER_H
#define HOPPER_H

#include <ledge/entity.h>

extern const LedgeEntityType hopper_type;

#endif
