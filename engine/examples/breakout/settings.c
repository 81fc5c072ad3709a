/* Reads settings.json: the numbers by a parameter table, and the rows of bricks by hand. */
#include "breakout.h"

static const LedgeParameter PARAMETERS[] = {
    {LEDGE_PARAMETER(Settings, ball_speed, LEDGE_NUMBER), .minimum = LEDGE_FIXED(30),
     .maximum = LEDGE_FIXED(30000), .initial = LEDGE_FIXED(170),
     .description = "Pixels a second, at a serve."},
    {LEDGE_PARAMETER(Settings, speed_gain, LEDGE_NUMBER), .maximum = LEDGE_FIXED(100),
     .initial = LEDGE_FIXED(1.5), .description = "Added to the ball's speed by each brick."},
    {LEDGE_PARAMETER(Settings, paddle_speed, LEDGE_NUMBER), .minimum = LEDGE_FIXED(30),
     .maximum = LEDGE_FIXED(30000), .initial = LEDGE_FIXED(330), .description = "Pixels a second."},
    {LEDGE_PARAMETER(Settings, paddle_width, LEDGE_NUMBER), .minimum = LEDGE_FIXED(8),
     .maximum = LEDGE_FIXED(WIDTH - 2 * WALL), .initial = LEDGE_FIXED(48), .description = "Pixels."},
    {LEDGE_PARAMETER(Settings, serve_angle, LEDGE_NUMBER), .minimum = LEDGE_FIXED(-STEEPEST_DEGREES),
     .maximum = LEDGE_FIXED(STEEPEST_DEGREES), .initial = LEDGE_FIXED(20),
     .description = "Degrees to the right of straight up."},
    {LEDGE_PARAMETER(Settings, lives, LEDGE_INTEGER), .minimum = 1, .maximum = 9, .initial = 3,
     .description = "Balls in a game."},
    {LEDGE_PARAMETER(Settings, brick_score, LEDGE_INTEGER), .maximum = 10000, .initial = 10,
     .description = "Points for a brick."},
    {0},
};

static void read_row(Settings *settings, const LedgeDocument *document, const LedgeJson *value, int32_t row) {
    const char *text = "";
    ledge_json_read_string(document, value, &text);
    for (int32_t column = 0; text[column] != '\0'; column++) {
        int32_t colour = text[column] - '1';
        if (column == COLUMNS || (text[column] != '.' && (colour < 0 || colour >= COLOURS))) {
            ledge_report(document->diagnostics, LEDGE_ERROR, &document->source,
                         ledge_json_character_offset(document, value, (size_t)column),
                         "a row has up to %d characters, each '.' or a colour from 1 to %d", COLUMNS,
                         COLOURS);
            return;
        }
        if (text[column] != '.') {
            LedgeBox box = {(WALL + column * BRICK_WIDTH) * LEDGE_ONE,
                            (BRICKS_TOP + row * BRICK_HEIGHT) * LEDGE_ONE, BRICK_WIDTH * LEDGE_ONE,
                            BRICK_HEIGHT * LEDGE_ONE};
            settings->bricks[settings->brick_count++] = (Brick){.box = box, .colour = colour};
        }
    }
}

static void read_bricks(Settings *settings, const LedgeDocument *document) {
    const LedgeJson *rows = ledge_json_require(document, document->root, "bricks");
    if (!ledge_json_expect(document, rows, LEDGE_JSON_ARRAY)) {
        return;
    }
    int32_t row = 0;
    LEDGE_JSON_EACH(value, rows) {
        if (row == MOST_ROWS) {
            ledge_json_error(document, value, "there is room for only %d rows of bricks", MOST_ROWS);
            return;
        }
        read_row(settings, document, value, row++);
    }
    if (settings->brick_count == 0 && ledge_document_is_sound(document)) {
        ledge_json_error(document, rows, "there are no bricks to break");
    }
}

bool settings_load(Settings *settings, const char *path, LedgeDiagnostics *diagnostics) {
    *settings = (Settings){0};
    ledge_parameters_initialise(PARAMETERS, settings);
    LedgeDocument document;
    if (ledge_document_read(&document, path, diagnostics) &&
        ledge_document_check_format(&document, 1) == LEDGE_FORMAT_READABLE) {
        ledge_json_read_struct(&document, document.root, PARAMETERS, (const char *[]){"bricks", NULL},
                               settings, NULL);
        read_bricks(settings, &document);
    }
    bool sound = ledge_document_is_sound(&document);
    ledge_document_free(&document);
    return sound;
}
