#include "view/font.h"

#include "content/sprites.h"

#include <string.h>

/* The shipped small font, whose proportions any other is taken to have. */
#define USUAL_HEIGHT 9
#define USUAL_BASELINE 7

/* How many of those rows an accent is raised by: over a small letter, over a tall one, and over another. */
#define LIFT_SMALL 2
#define LIFT_TALL 4
#define LIFT_STACKED 3

#define LARGEST_SCALE 1024

#define BOX 0x7F
#define DOTLESS_I 0x131
#define DOTLESS_J 0x237

static int32_t span(const LedgeFace *face, int32_t pixels) {
    return (int32_t)(((int64_t)pixels * face->scale + LEDGE_ONE / 2) / LEDGE_ONE);
}

static LedgeFace face_of(LedgeSprites *sprites, const LedgeSprite *sprite, int32_t scale) {
    LedgeFace face = {.sprite = sprite,
                      .table = ledge_sprites_glyphs(sprites, sprite),
                      .scale = LEDGE_TILE / ledge_sprites_art_tile(sprites, sprite->sheet) * scale};
    int32_t usual = (sprite->height * USUAL_BASELINE + USUAL_HEIGHT / 2) / USUAL_HEIGHT;
    face.height = ledge_max(span(&face, sprite->height), 1);
    face.baseline = span(&face, face.table && face.table->baseline ? face.table->baseline : usual);
    return face;
}

/* The shipped letters, at the largest size that fits over a baseline, but no less than their own. */
static LedgeFace latin_face(LedgeSprites *sprites, const LedgeSprite *latin, int32_t baseline, int32_t scale,
                            bool is_large) {
    if (!latin) {
        return (LedgeFace){0};
    }
    int32_t times = ledge_max(baseline / scale / USUAL_BASELINE, is_large ? 2 : 1);
    const LedgeSprite *large = times % 2 ? NULL : ledge_sprites_find(sprites, NULL, "font.large.latin");
    return large ? face_of(sprites, large, times / 2 * scale) : face_of(sprites, latin, times * scale);
}

LedgeFont ledge_font_get(LedgeSprites *sprites, LedgeTextStyle style) {
    int32_t scale = ledge_clamp(style.scale, 1, LARGEST_SCALE);
    const LedgeSprite *latin = ledge_sprites_find(sprites, NULL, "font.latin");
    LedgeFace small = face_of(sprites, ledge_sprites_get(sprites, NULL, "font"), scale);
    LedgeFont font = {.faces[LEDGE_FACE_CHOSEN] = small};
    if (style.large) {
        LedgeFace large = face_of(sprites, ledge_sprites_get(sprites, NULL, "font.large"), scale);
        font.faces[LEDGE_FACE_CHOSEN] = large;
        if (latin && small.sprite->sheet != latin->sheet) {
            int32_t times = ledge_max((large.height + small.height / 2) / small.height, 1);
            /* A game that has only a small font of its own shows no other. */
            font.faces[large.sprite->sheet == latin->sheet ? LEDGE_FACE_CHOSEN : LEDGE_FACE_SMALL] =
                face_of(sprites, small.sprite, ledge_min(times * scale, LARGEST_SCALE));
        }
    }
    font.height = font.faces[LEDGE_FACE_CHOSEN].height;
    font.faces[LEDGE_FACE_LATIN] =
        latin_face(sprites, latin, font.faces[LEDGE_FACE_CHOSEN].baseline, scale, style.large);
    return font;
}

LedgeFont ledge_font_of_typeface(LedgeSprites *sprites, LedgeTypeface typeface) {
    LedgeFont font = ledge_font_get(sprites, (LedgeTextStyle){0});
    LedgeFace face = face_of(sprites, typeface.sprite, 1);
    int32_t density = ledge_max(typeface.density, 1);
    face.scale /= density;
    face.height /= density;
    face.baseline /= density;
    font.faces[LEDGE_FACE_SMALL] = font.faces[LEDGE_FACE_CHOSEN];
    font.faces[LEDGE_FACE_CHOSEN] = face;
    font.height = face.height;
    return font;
}

static bool find_glyph(const LedgeFace *face, uint32_t character, LedgeGlyph *glyph) {
    if (face->table) {
        const LedgeGlyph *found = ledge_glyph_table_find(face->table, character);
        *glyph = found ? *found : (LedgeGlyph){0};
        return found != NULL;
    }
    *glyph = (LedgeGlyph){character, (int32_t)character - ' ', 0, face->sprite ? face->sprite->width : 0};
    return face->sprite && character >= ' ' && character <= BOX && glyph->column < face->sprite->frames;
}

static bool has_letter(const LedgeFace *face, const LedgeLetter *letter) {
    LedgeGlyph glyph;
    bool has = find_glyph(face, letter->character, &glyph);
    for (size_t index = 0; has && index < letter->mark_count; index++) {
        has = find_glyph(face, letter->marks[index], &glyph);
    }
    return has;
}

/* The first face that has the letter in any spelling, which it leaves in `letter`; or NULL. */
static const LedgeFace *find_face(const LedgeFont *font, LedgeLetter *letter, bool with_marks) {
    for (const LedgeFace *face = font->faces; face < font->faces + LEDGE_FACE_COUNT; face++) {
        LedgeLetter spelling = *letter;
        do {
            spelling.mark_count = with_marks ? spelling.mark_count : 0;
            if (has_letter(face, &spelling)) {
                *letter = spelling;
                return face;
            }
        } while (face->sprite && ledge_letter_simplify(&spelling));
    }
    return NULL;
}

/* The combining marks from the grave to the double grave. The rest hang below or beside. */
static bool is_above(uint32_t mark) {
    return mark <= 0x30F;
}

static bool is_tall(uint32_t character) {
    static const uint32_t small[] = {0xE6, 0xF8, DOTLESS_I, 0x153, 0x1A1, 0x1B0, DOTLESS_J};
    for (size_t index = 0; index < LEDGE_COUNT(small); index++) {
        if (character == small[index]) {
            return false;
        }
    }
    return character > 'z' || !strchr("acegmnopqrsuvwxyz", (int)character);
}

/* How far a mark is drawn above its frame's place. A game's own font has drawn it where it belongs. */
static int32_t lift_of(const LedgeFont *font, const LedgeSetLetter *set, size_t mark) {
    const LedgeLetter *letter = &set->letter;
    if (set->face != &font->faces[LEDGE_FACE_LATIN] || !is_above(letter->marks[mark])) {
        return 0;
    }
    int32_t rows = is_tall(letter->character) ? LIFT_TALL : LIFT_SMALL;
    for (size_t index = 0; index < mark; index++) {
        rows += is_above(letter->marks[index]) ? LIFT_STACKED : 0;
    }
    return rows * set->face->baseline / USUAL_BASELINE;
}

/* An accent takes the place of a dot. */
static void remove_dot(const LedgeFace *face, LedgeLetter *letter) {
    LedgeGlyph glyph;
    uint32_t dotless = letter->character == 'i' ? DOTLESS_I : letter->character == 'j' ? DOTLESS_J : 0;
    for (size_t index = 0; dotless && index < letter->mark_count; index++) {
        if (is_above(letter->marks[index]) && find_glyph(face, dotless, &glyph)) {
            letter->character = dotless;
        }
    }
}

LedgeSetLetter ledge_font_set(const LedgeFont *font, LedgeLetter letter) {
    if (ledge_character_is_unseen(letter.character)) {
        return (LedgeSetLetter){.letter.character = letter.character};
    }
    const LedgeFace *face = find_face(font, &letter, true);
    face = face ? face : find_face(font, &letter, false);
    if (!face) {
        letter = (LedgeLetter){.character = ledge_character_is_control(letter.character) ? BOX : '?'};
        face = find_face(font, &letter, false);
    }
    if (!face) {
        return (LedgeSetLetter){0};
    }
    LedgeSetLetter set = {face, letter, 0, 0};
    remove_dot(set.face, &set.letter);
    LedgeGlyph glyph;
    find_glyph(set.face, set.letter.character, &glyph);
    set.width = span(set.face, glyph.width);
    for (size_t index = 0; index < letter.mark_count; index++) {
        /* The top row of an accent's frame is nearly always empty. */
        set.overhang =
            ledge_max(set.overhang, lift_of(font, &set, index) - set.face->baseline / USUAL_BASELINE);
    }
    return set;
}

static void draw_glyph(LedgeDrawList *list, const LedgeFace *face, uint32_t character, LedgePoint place,
                       LedgeColor color) {
    const LedgeSprite *sprite = face->sprite;
    LedgeGlyph glyph;
    if (character == ' ') {
        return;
    }
    find_glyph(face, character, &glyph);
    ledge_draw_sprite_stretched(list, sprite,
                                (LedgeRectangle){glyph.column * sprite->width, glyph.row * sprite->height,
                                                 sprite->width, sprite->height},
                                (LedgeRectangle){place.x, place.y, span(face, sprite->width), face->height},
                                (LedgeSpriteStyle){.tint = color});
}

void ledge_font_draw(const LedgeFont *font, LedgeDrawList *list, const LedgeSetLetter *set, LedgePoint place,
                     LedgeColor color) {
    if (!set->face) {
        return;
    }
    place.y += font->faces[LEDGE_FACE_CHOSEN].baseline - set->face->baseline;
    draw_glyph(list, set->face, set->letter.character, place, color);
    for (size_t index = 0; index < set->letter.mark_count; index++) {
        draw_glyph(list, set->face, set->letter.marks[index],
                   (LedgePoint){place.x, place.y - lift_of(font, set, index)}, color);
    }
}
