/* The tile ids of a layer, in each of Tiled's encodings. */
#ifndef FORMATS_TILED_LAYER_DATA_H
#define FORMATS_TILED_LAYER_DATA_H

#include "ledge/json.h"

/* Reads exactly `count` ids from `data`, which belongs to `layer` or to one of its chunks. It never unpacks
 * more than that. Returns false after reporting why. */
bool ledge_tiled_read_ids(const LedgeDocument *document, const LedgeJson *layer, const LedgeJson *data,
                          uint32_t *ids, size_t count);

/* Reads one id with its flags, which is too large for an int32_t. */
bool ledge_tiled_read_id(const LedgeDocument *document, const LedgeJson *value, uint32_t *id);

/* Gives a layer its "data": an array, or if `packed`, base64 with zlib. It scrambles `ids`. */
void ledge_tiled_add_ids(LedgeJson *layer, uint32_t *ids, size_t count, bool packed);

#endif
