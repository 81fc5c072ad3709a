#include "json/annex.h"

#include "base/annex.h"
#include "json/node.h"

void ledge_json_shift(LedgeJson *value, size_t distance) {
    cJSON *node = (cJSON *)value;
    if (node) {
        size_t offset = (ledge_json_offset(value) + distance) & NODE_OFFSET_MASK;
        node->valueint = (node->valueint & ~NODE_OFFSET_MASK) | (int)offset;
    }
    LEDGE_JSON_EACH(child, value) {
        ledge_json_shift(child, distance);
    }
}

bool ledge_document_annex(LedgeDocument *document, LedgeDocument *other, const LedgeJson *name) {
    size_t start = ledge_source_end(&document->source);
    if (start + ledge_source_end(&other->source) > NODE_OFFSET_MASK) {
        ledge_json_error(document, name, "with this one, the files hold more than the limit of 128 MiB");
        return false;
    }
    if (!ledge_source_annex(&document->source, &other->source)) {
        ledge_json_error(document, name, "out of memory");
        return false;
    }
    ledge_json_shift(other->root, start);
    return true;
}
