#include "json/skim.h"

#include <string.h>

bool ledge_json_skim_keys(char *text, const char *member, void (*take)(void *context, const char *key),
                          void *context) {
    int depth = 0;
    bool inside = false;
    bool found = false;
    for (char *place = text; *place; place++) {
        if (*place == '"') {
            const char *string = place + 1;
            place += 1 + strcspn(string, "\"\\");
            bool escaped = *place == '\\';
            while (place[0] == '\\' && place[1]) {
                place += 2 + strcspn(place + 2, "\"\\");
            }
            if (*place != '"' || (escaped && depth <= 2)) {
                return false;
            }
            *place = '\0';
            bool is_key = depth <= 2 && place[1 + strspn(place + 1, " \t\r\n")] == ':';
            if (is_key && depth == 1) {
                inside = strcmp(string, member) == 0;
                found |= inside;
            } else if (is_key && inside) {
                take(context, string);
            }
        } else if (*place == '{' || *place == '[') {
            depth++;
        } else if (*place == '}' || *place == ']') {
            depth--;
        } else if (*place == '/') {
            return false;
        }
    }
    return found && depth == 0;
}
