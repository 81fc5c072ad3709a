#include "ledge/version.h"

#include "build_configuration.h"

const char *ledge_version(void) {
    return LEDGE_VERSION;
}
