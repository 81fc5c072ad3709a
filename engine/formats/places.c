#include "formats/places.h"

#include "ledge/map.h"

#include <math.h>

double ledge_places_shorten(double cells) {
    for (int32_t scale = 1; scale <= 100000000; scale *= 10) {
        double shorter = round(cells * scale) / scale;
        if (round(shorter * LEDGE_TILE) == round(cells * LEDGE_TILE)) {
            return shorter;
        }
    }
    return cells;
}

LedgeJson *ledge_places_add(LedgeJson *parent, const char *key, double column, double row) {
    LedgeJson *place = ledge_json_add_array(parent, key);
    ledge_json_add_number(place, NULL, ledge_places_shorten(column));
    ledge_json_add_number(place, NULL, ledge_places_shorten(row));
    return place;
}
