#include "content/letters.h"

#include "base/utf8.h"

#include <string.h>

#define ZERO_WIDTH_SPACE 0x200B

/* Unicode's canonical pairs for Latin, Greek, Cyrillic and kana: each plain character with the mark makes the
 * accented one at the same index. */
static const struct {
    uint32_t mark;
    const uint_least32_t *plain, *accented;
} accents[] = {
    {0x0300, U"AEIOUaeiouÜüWwÂâĂăÊêÔôƠơƯưYyЕИеи", U"ÀÈÌÒÙàèìòùǛǜẀẁẦầẰằỀềỒồỜờỪừỲỳЀЍѐѝ"},
    {0x0301, U"AEIOUYaeiouyCcLlNnRrSsZzÜüWwÂâĂăÊêÔôƠơƯưΑΕΗΙΟΥΩϊαεηιϋουωГКгк",
     U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźǗǘẂẃẤấẮắẾếỐốỚớỨứΆΈΉΊΌΎΏΐάέήίΰόύώЃЌѓќ"},
    {0x0302, U"AEIOUaeiouCcGgHhJjSsWwYyẠạẸẹỌọ", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷẬậỆệỘộ"},
    {0x0303, U"ANOanoIiUuÂâĂăEeÊêÔôƠơƯưYy", U"ÃÑÕãñõĨĩŨũẪẫẴẵẼẽỄễỖỗỠỡỮữỸỹ"},
    {0x0304, U"AaEeIiOoUuÜü", U"ĀāĒēĪīŌōŪūǕǖ"},
    {0x0306, U"AaEeGgIiOoUuẠạУИиу", U"ĂăĔĕĞğĬĭŎŏŬŭẶặЎЙйў"},
    {0x0307, U"CcEeGgIZz", U"ĊċĖėĠġİŻż"},
    {0x0308, U"AEIOUaeiouyYWwΙΥιυЕІеі", U"ÄËÏÖÜäëïöüÿŸẄẅΪΫϊϋЁЇёї"},
    {0x0309, U"AaÂâĂăEeÊêIiOoÔôƠơUuƯưYy", U"ẢảẨẩẲẳẺẻỂểỈỉỎỏỔổỞởỦủỬửỶỷ"},
    {0x030A, U"AaUu", U"ÅåŮů"},
    {0x030B, U"OoUu", U"ŐőŰű"},
    {0x030C, U"CcDdEeLlNnRrSsTtZzAaIiOoUuÜü", U"ČčĎďĚěĽľŇňŘřŠšŤťŽžǍǎǏǐǑǒǓǔǙǚ"},
    {0x031B, U"OoUu", U"ƠơƯư"},
    {0x0323, U"AaEeIiOoƠơUuƯưYy", U"ẠạẸẹỊịỌọỢợỤụỰựỴỵ"},
    {0x0326, U"SsTt", U"ȘșȚț"},
    {0x0327, U"CcGgKkLlNnRrSsTt", U"ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    {0x0328, U"AaEeIiUu", U"ĄąĘęĮįŲų"},
    {0x3099, U"かきくけこさしすせそたちつてとはひふへほうゝカキクケコサシスセソタチツテトハヒフ",
     U"がぎぐげござじずぜぞだぢづでどばびぶべぼゔゞガギグゲゴザジズゼゾダヂヅデドバビブ"},
    {0x3099, U"ヘホウ", U"ベボヴ"},
    {0x309A, U"はひふへほハヒフヘホ", U"ぱぴぷぺぽパピプペポ"},
};

static const struct {
    uint32_t first, last, likeness;
} likenesses[] = {
    {'\t', '\t', ' '},        {0xA0, 0xA0, ' '},     {0x110, 0x110, 0xD0},     {0x2BC, 0x2BC, 0x2019},
    {0x2000, 0x200A, ' '},    {0x2010, 0x2012, '-'}, {0x2015, 0x2015, 0x2014}, {0x201B, 0x201B, 0x2018},
    {0x201F, 0x201F, 0x201C}, {0x202F, 0x202F, ' '}, {0x2212, 0x2212, '-'},    {0x2606, 0x2606, 0x2605},
    {0x3000, 0x3000, ' '},
};

/* Its index, or the list's length. */
static size_t find(const uint_least32_t *list, uint32_t character) {
    size_t index = 0;
    while (list[index] && list[index] != character) {
        index++;
    }
    return index;
}

static bool is_among(const uint_least32_t *list, uint32_t character) {
    return list[find(list, character)] != 0;
}

static bool compose(uint32_t *character, uint32_t mark) {
    for (size_t row = 0; row < LEDGE_COUNT(accents); row++) {
        if (accents[row].mark == mark && is_among(accents[row].plain, *character)) {
            *character = accents[row].accented[find(accents[row].plain, *character)];
            return true;
        }
    }
    return false;
}

LedgeLetter ledge_letter_next(const char **text) {
    LedgeLetter letter = {.character = ledge_utf8_next(text)};
    for (const char *after = *text; letter.character >= ' '; *text = after) {
        uint32_t mark = ledge_utf8_next(&after);
        if (ledge_character_width(mark) != 0) {
            break;
        }
        bool absorbed = ledge_character_is_unseen(mark) || compose(&letter.character, mark);
        if (!absorbed && letter.mark_count < LEDGE_MARK_LIMIT) {
            letter.marks[letter.mark_count++] = mark;
        }
    }
    return letter;
}

bool ledge_letter_simplify(LedgeLetter *letter) {
    for (size_t row = 0; row < LEDGE_COUNT(accents); row++) {
        uint32_t plain = accents[row].plain[find(accents[row].accented, letter->character)];
        if (plain) {
            memmove(letter->marks + 1, letter->marks, (LEDGE_MARK_LIMIT - 1) * sizeof *letter->marks);
            letter->marks[0] = accents[row].mark;
            letter->mark_count += letter->mark_count < LEDGE_MARK_LIMIT;
            letter->character = plain;
            return true;
        }
    }
    for (size_t row = 0; row < LEDGE_COUNT(likenesses); row++) {
        if (letter->character >= likenesses[row].first && letter->character <= likenesses[row].last) {
            letter->character = likenesses[row].likeness;
            return true;
        }
    }
    return false;
}

bool ledge_character_is_unseen(uint32_t character) {
    bool selects_variant = character >= 0xFE00 && character <= 0xFE0F;
    return character == '\r' || selects_variant ||
           (character > 0xA0 && ledge_character_is_control(character));
}

bool ledge_characters_may_part(uint32_t before, uint32_t after) {
    if (before != ZERO_WIDTH_SPACE && ledge_character_width(before) < 2 && ledge_character_width(after) < 2) {
        return false;
    }
    return !is_among(U"([“‘（「『【〈《", before) &&
           !is_among(U" .,:;!?)]”’…。、，．：；！？）」』】〉》ー々ゃゅょっャュョッ", after);
}
