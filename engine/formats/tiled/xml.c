#include "formats/tiled/xml.h"

#include "base/names.h"
#include "formats/tiled/notation.h"

#include <expat.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ATTRIBUTE_LIMIT 64

typedef struct Element {
    char name[16];
    LedgeJson *node; /* NULL inside an element that does not matter */
} Element;

typedef struct XmlReader {
    LedgeDocument *document;
    XML_Parser parser;
    Element open[LEDGE_JSON_DEPTH_LIMIT];
    size_t depth, value_count;
    LedgeText text; /* of the innermost element */
    const char *refusal;
} XmlReader;

/* An element that becomes an item of a list in its parent. */
typedef struct Listing {
    const char *element, *list, *type;
} Listing;

static const Listing listings[] = {
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},
    {"object", "objects", NULL},
    {"chunk", "chunks", NULL},
    {"frame", "animation", NULL},
    {"property", "properties", NULL},
};

/* An element that only marks the shape of its object. */
static const char *const shape_marks[] = {"ellipse", "capsule", "point", NULL};

/* clang-format off */
static const char *const numeric_attributes[] = {
    "id", "gid", "firstgid", "x", "y", "width", "height", "offsetx", "offsety", "tilewidth", "tileheight",
    "rotation", "opacity", "parallaxx", "parallaxy", "parallaxoriginx", "parallaxoriginy", "margin",
    "spacing", "columns", "tilecount", "tileid", "duration", NULL};
/* clang-format on */
static const char *const boolean_attributes[] = {"infinite", "visible", "repeatx", "repeaty", NULL};

static bool is(const char *name, const char *other) {
    return name && strcmp(name, other) == 0;
}

static size_t current_offset(const XmlReader *reader) {
    XML_Index offset = XML_GetCurrentByteIndex(reader->parser);
    return offset > 0 && (size_t)offset <= reader->document->source.length ? (size_t)offset : 0;
}

static void refuse(XmlReader *reader, const char *reason) {
    reader->refusal = reason;
    XML_StopParser(reader->parser, XML_FALSE);
}

/* strtod would follow the locale. Returns the end of the number, or NULL if there is none. */
static const char *read_decimal(const char *text, double *number) {
    double sign = *text == '-' ? -1 : 1;
    double digits = 0;
    double exponent = 0;
    bool fraction = false;
    bool any = false;
    for (text += *text == '-'; (*text >= '0' && *text <= '9') || (*text == '.' && !fraction); text++) {
        if (*text != '.') {
            digits = digits * 10 + (*text - '0');
            exponent -= fraction;
            any = true;
        }
        fraction |= *text == '.';
    }
    if (*text == 'e') {
        char *end = NULL;
        exponent += (double)strtol(text + 1, &end, 10);
        text = end;
    }
    *number = sign * (exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent));
    return any && isfinite(*number) ? text : NULL;
}

/* What is no number stays a string, for the reader of the map to object to. */
static void add_number(LedgeJson *parent, const char *key, const char *text) {
    double number = 0;
    const char *end = read_decimal(text, &number);
    if (end && *end == '\0') {
        ledge_json_add_number(parent, key, number);
    } else {
        ledge_json_add_string(parent, key, text);
    }
}

static const char *attribute(const XML_Char **attributes, const char *name) {
    while (*attributes && !is(*attributes, name)) {
        attributes += 2;
    }
    return *attributes ? attributes[1] : NULL;
}

static void add_attributes(XmlReader *reader, LedgeJson *node, const XML_Char **attributes) {
    const char *type = attribute(attributes, "type");
    for (size_t count = 0; *attributes && count < ATTRIBUTE_LIMIT; attributes += 2, count++) {
        const char *key = attributes[0];
        bool numeric = is(key, "value") && (is(type, "int") || is(type, "float") || is(type, "object"));
        reader->value_count++;
        if (numeric || ledge_name_is_listed(key, numeric_attributes)) {
            add_number(node, key, attributes[1]);
        } else if (ledge_name_is_listed(key, boolean_attributes) || (is(key, "value") && is(type, "bool"))) {
            ledge_json_add_boolean(node, key, is(attributes[1], "1") || is(attributes[1], "true"));
        } else {
            ledge_json_add_string(node, key, attributes[1]);
        }
    }
}

static void add_points(XmlReader *reader, LedgeJson *list, const char *text) {
    while (text && *text && reader->value_count <= LEDGE_JSON_VALUE_LIMIT) {
        double x = 0;
        double y = 0;
        text = read_decimal(text, &x);
        text = text && *text == ',' ? read_decimal(text + 1, &y) : NULL;
        if (!text) {
            refuse(reader, "these points are not pairs of numbers");
            return;
        }
        LedgeJson *point = ledge_json_add_object(list, NULL);
        ledge_json_add_number(point, "x", x);
        ledge_json_add_number(point, "y", y);
        reader->value_count += 3;
        text += strspn(text, " ");
    }
}

static LedgeJson *open_node(XmlReader *reader, LedgeJson *node, const char *type,
                            const XML_Char **attributes) {
    ledge_json_place(node, current_offset(reader));
    if (type) {
        ledge_json_add_string(node, "type", type);
    }
    add_attributes(reader, node, attributes);
    return node;
}

static void add_image(LedgeJson *owner, const XML_Char **attributes) {
    const char *source = attribute(attributes, "source");
    const char *width = attribute(attributes, "width");
    const char *height = attribute(attributes, "height");
    const char *transparent = attribute(attributes, "trans");
    if (!source && attribute(attributes, "format")) {
        ledge_json_ensure_object(owner, TILED_EMBEDDED_KEY);
    }
    if (!source || ledge_json_get(owner, "image")) {
        return;
    }
    ledge_json_add_string(owner, "image", source);
    if (width && height) {
        add_number(owner, "imagewidth", width);
        add_number(owner, "imageheight", height);
    }
    if (transparent) {
        ledge_json_add_string(owner, "transparentcolor", transparent);
    }
}

static bool holds_value(const char *element) {
    return is(element, "property") || is(element, "item");
}

/* Returns the node that the element's children belong to. */
static LedgeJson *open_child(XmlReader *reader, const Element *parent, const char *name,
                             const XML_Char **attributes) {
    if (is(name, "tile") && (is(parent->name, "data") || is(parent->name, "chunk"))) {
        const char *id = attribute(attributes, "gid");
        add_number(ledge_json_ensure_array(parent->node, "data"), NULL, id ? id : "0");
        return NULL;
    }
    if (is(parent->name, "template")) {
        return open_node(reader,
                         ledge_json_ensure_object(parent->node, is(name, "object") ? "object" : "tileset"),
                         NULL, attributes);
    }
    if (is(name, "tileoffset") || (is(name, "objectgroup") && is(parent->name, "tile"))) {
        return open_node(reader, ledge_json_ensure_object(parent->node, name), NULL, attributes);
    }
    if (is(name, "item") && holds_value(parent->name)) {
        LedgeJson *item = ledge_json_add_object(ledge_json_ensure_array(parent->node, "value"), NULL);
        return open_node(reader, item, NULL, attributes);
    }
    if (is(name, "properties") || is(name, "data") || is(name, "animation")) {
        add_attributes(reader,
                       is(parent->name, "layer") && !ledge_json_get(parent->node, "encoding") ? parent->node
                                                                                              : NULL,
                       attributes);
        return parent->node;
    }
    if (is(name, "polyline") || is(name, "polygon")) {
        add_points(reader, ledge_json_ensure_array(parent->node, name), attribute(attributes, "points"));
    } else if (is(name, "text")) {
        ledge_json_ensure_object(parent->node, name);
    } else if (is(name, "image")) {
        add_image(parent->node, attributes);
    } else if (ledge_name_is_listed(name, shape_marks) && !ledge_json_get(parent->node, name)) {
        ledge_json_add_boolean(parent->node, name, true);
    }
    for (const Listing *listing = listings; listing < listings + LEDGE_COUNT(listings); listing++) {
        if (is(name, listing->element)) {
            LedgeJson *item =
                ledge_json_add_object(ledge_json_ensure_array(parent->node, listing->list), NULL);
            return open_node(reader, item, listing->type, attributes);
        }
    }
    return NULL;
}

static void XMLCALL start_element(void *context, const XML_Char *name, const XML_Char **attributes) {
    XmlReader *reader = context;
    if (reader->depth == LEDGE_COUNT(reader->open) || ++reader->value_count > LEDGE_JSON_VALUE_LIMIT) {
        refuse(reader, "this is past the limits of 64 levels of nesting and 4 million values");
        return;
    }
    Element *element = &reader->open[reader->depth++];
    *element = (Element){0};
    (void)snprintf(element->name, sizeof element->name, "%s", name);
    ledge_text_clear(&reader->text);
    if (element == reader->open) {
        element->node = open_node(reader, reader->document->root, name, attributes);
    } else if (element[-1].node) {
        element->node = open_child(reader, element - 1, name, attributes);
    }
}

/* JSON has the members of a class as an object, and one with none, or an empty list, as an empty one. */
static void close_value(LedgeJson *node, const char *text) {
    const char *type = ledge_json_string(ledge_json_get(node, "type"));
    LedgeJson *members = ledge_json_get(node, "properties");
    if (ledge_json_get(node, "value")) {
        return;
    }
    if (is(type, "list")) {
        ledge_json_add_array(node, "value");
    } else if (is(type, "class") || members) {
        LedgeJson *value = ledge_json_add_object(node, "value");
        LEDGE_JSON_EACH(member, members) {
            const char *key = ledge_json_string(ledge_json_get(member, "name"));
            if (key && ledge_json_get(member, "value")) {
                ledge_json_add_copy(value, key, ledge_json_get(member, "value"));
            }
        }
        if (members) {
            ledge_json_remove(node, members);
        }
    } else {
        ledge_json_add_string(node, "value", text);
    }
}

static void XMLCALL end_element(void *context, const XML_Char *name) {
    XmlReader *reader = context;
    if (reader->refusal) {
        return;
    }
    LedgeJson *node = reader->open[--reader->depth].node;
    const char *text = reader->text.failed ? NULL : ledge_text_string(&reader->text);
    if (node && holds_value(name)) {
        close_value(node, text);
    } else if ((is(name, "data") || is(name, "chunk")) && !ledge_json_get(node, "data") &&
               !ledge_json_get(node, "chunks")) {
        ledge_json_add_string(node, "data", text);
    }
    ledge_text_clear(&reader->text);
}

static void XMLCALL add_text(void *context, const XML_Char *text, int length) {
    ledge_text_append_bytes(&((XmlReader *)context)->text, text, (size_t)length);
}

/* Tiled names its DTD at most. Declarations of a file's own could make a small file expand without end. */
static void XMLCALL start_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                                  const XML_Char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        refuse(context, "a file from Tiled has no declarations of its own");
    }
}

bool ledge_tiled_parse_xml(LedgeDocument *document) {
    /* The source is UTF-8 by now, whatever its first line says. */
    XmlReader reader = {.document = document, .parser = XML_ParserCreate("UTF-8")};
    const LedgeSource *source = &document->source;
    document->root = ledge_json_new_object();
    bool parsed = false;
    if (reader.parser) {
        XML_SetUserData(reader.parser, &reader);
        XML_SetElementHandler(reader.parser, start_element, end_element);
        XML_SetCharacterDataHandler(reader.parser, add_text);
        XML_SetStartDoctypeDeclHandler(reader.parser, start_doctype);
        parsed = XML_Parse(reader.parser, source->text, (int)source->length, XML_TRUE) == XML_STATUS_OK;
    }
    if (!reader.parser || !ledge_json_is_complete(document->root)) {
        ledge_report_file(document->diagnostics, LEDGE_ERROR, source->path, "out of memory");
        parsed = false;
    } else if (!parsed) {
        ledge_report(document->diagnostics, LEDGE_ERROR, source, current_offset(&reader),
                     "cannot read this XML: %s",
                     reader.refusal ? reader.refusal : XML_ErrorString(XML_GetErrorCode(reader.parser)));
    }
    XML_ParserFree(reader.parser);
    ledge_text_free(&reader.text);
    return parsed;
}
