#include "content/sprites.h"
