/* One tree may be made from several files, as a world is from its maps. A source then annexes the others:
 * their offsets follow on from its own, and a message at such an offset names the file and line that it is
 * in. */
#ifndef BASE_ANNEX_H
#define BASE_ANNEX_H

#include "ledge/source.h"

/* The first offset that is neither the source's nor one of its annexes'. */
size_t ledge_source_end(const LedgeSource *source);

/* Takes `other` over and zeroes it. Its offsets then count from what ledge_source_end gave before. False if
 * memory runs out. */
bool ledge_source_annex(LedgeSource *source, LedgeSource *other);

/* The source or annex that an offset is in. The offset becomes one of that. */
const LedgeSource *ledge_source_owner(const LedgeSource *source, size_t *offset);

#endif
