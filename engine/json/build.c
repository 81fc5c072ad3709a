#include "json/build.h"

#include "json/node.h"

#include <stdlib.h>
#include <string.h>

static LedgeJson *attach(LedgeJson *parent, const char *key, cJSON *node) {
    cJSON *container = (cJSON *)parent;
    bool attached = cJSON_IsObject(container) ? cJSON_AddItemToObject(container, key, node)
                                              : cJSON_AddItemToArray(container, node);
    if (attached) {
        return (LedgeJson *)node;
    }
    cJSON_Delete(node);
    if (container) {
        container->valueint |= NODE_INCOMPLETE;
    }
    return NULL;
}

static LedgeJson *add(LedgeJson *parent, const char *key, cJSON *node) {
    if (node) {
        node->valueint = (int)ledge_json_offset(parent);
    }
    return attach(parent, key, node);
}

LedgeJson *ledge_json_new_object(void) {
    return (LedgeJson *)cJSON_CreateObject();
}

LedgeJson *ledge_json_new_array(void) {
    return (LedgeJson *)cJSON_CreateArray();
}

LedgeJson *ledge_json_add_object(LedgeJson *parent, const char *key) {
    return add(parent, key, cJSON_CreateObject());
}

LedgeJson *ledge_json_add_array(LedgeJson *parent, const char *key) {
    return add(parent, key, cJSON_CreateArray());
}

LedgeJson *ledge_json_ensure_array(LedgeJson *object, const char *key) {
    LedgeJson *member = ledge_json_get(object, key);
    return member ? member : ledge_json_add_array(object, key);
}

LedgeJson *ledge_json_ensure_object(LedgeJson *object, const char *key) {
    LedgeJson *member = ledge_json_get(object, key);
    return member ? member : ledge_json_add_object(object, key);
}

LedgeJson *ledge_json_add_string(LedgeJson *parent, const char *key, const char *string) {
    return add(parent, key, string ? cJSON_CreateString(string) : NULL);
}

LedgeJson *ledge_json_add_number(LedgeJson *parent, const char *key, double number) {
    return add(parent, key, cJSON_CreateNumber(number));
}

LedgeJson *ledge_json_add_boolean(LedgeJson *parent, const char *key, bool truth) {
    return add(parent, key, cJSON_CreateBool(truth));
}

LedgeJson *ledge_json_add_fixed(LedgeJson *parent, const char *key, LedgeFixed number) {
    LedgeNumberText decimal = ledge_fixed_print(number);
    /* Reading the digits without their point keeps the locale out of it. */
    char *point = strchr(decimal.text, '.');
    double scale = 1;
    for (; point && *point; point++) {
        *point = point[1];
        scale *= *point ? 10 : 1;
    }
    return ledge_json_add_number(parent, key, (double)strtoll(decimal.text, NULL, 10) / scale);
}

LedgeJson *ledge_json_add_copy(LedgeJson *parent, const char *key, const LedgeJson *original) {
    if (!original) {
        return NULL;
    }
    cJSON *copy = cJSON_Duplicate(node_of(original), true);
    if (copy) {
        cJSON_free(copy->string);
        copy->string = NULL;
    }
    return attach(parent, key, copy);
}

LedgeJson *ledge_json_place(LedgeJson *value, size_t offset) {
    cJSON *node = (cJSON *)value;
    if (node) {
        node->valueint =
            (node->valueint & (NODE_BROKEN | NODE_INCOMPLETE)) | (int)(offset & NODE_OFFSET_MASK);
    }
    LEDGE_JSON_EACH(child, value) {
        ledge_json_place(child, offset);
    }
    return value;
}

LedgeJson *ledge_json_place_line(LedgeJson *string, size_t offset) {
    if (ledge_json_place(string, offset)) {
        ((cJSON *)string)->valueint |= NODE_LINE;
    }
    return string;
}

void ledge_json_remove(LedgeJson *container, LedgeJson *item) {
    cJSON_Delete(cJSON_DetachItemViaPointer((cJSON *)container, (cJSON *)item));
}

bool ledge_json_is_complete(const LedgeJson *root) {
    LEDGE_JSON_EACH(child, root) {
        if (!ledge_json_is_complete(child)) {
            return false;
        }
    }
    return root && !(node_of(root)->valueint & NODE_INCOMPLETE);
}

void ledge_json_free(LedgeJson *root) {
    cJSON_Delete((cJSON *)root);
}
