#include "content/faults.h"

#include "ledge/file.h"

#include <string.h>

#define OGG_FIRST_PACKET 28

/* What a sound file holds, going by its first bytes. */
typedef struct AudioFormat {
    const char *name;      /* NULL if it is not known */
    const char *extension; /* under which it plays as music; NULL if it cannot play at all */
} AudioFormat;

const char *ledge_audio_file_fault(const char *path) {
    char signature[4] = {0};
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return "cannot be read";
    }
    bool known = fread(signature, sizeof signature, 1, stream) == 1 &&
                 (memcmp(signature, "RIFF", 4) == 0 || memcmp(signature, "OggS", 4) == 0);
    bool small = fseek(stream, (long)LEDGE_FILE_SIZE_LIMIT, SEEK_SET) != 0 || fgetc(stream) == EOF;
    (void)fclose(stream);
    if (!small) {
        return "is larger than the limit of 64 MiB";
    }
    return known ? NULL : "is neither a WAV nor an OGG file";
}

static AudioFormat find_format(const char *path) {
    /* An Ogg file's first page holds one short packet, which names the codec. */
    static const struct {
        size_t offset;
        const char *signature;
        AudioFormat format;
    } formats[] = {
        {0, "RIFF", {"WAV", ".wav"}},
        {OGG_FIRST_PACKET, "\1vorbis", {"Ogg Vorbis", ".ogg"}},
        {OGG_FIRST_PACKET, "OpusHead", {"Opus", ".opus"}},
        {OGG_FIRST_PACKET, "\177FLAC", {"Ogg FLAC", NULL}},
        {OGG_FIRST_PACKET, "Speex", {"Speex", NULL}},
        {OGG_FIRST_PACKET, "\200theora", {"Theora video", NULL}},
    };
    char start[OGG_FIRST_PACKET + 8] = {0};
    FILE *stream = fopen(path, "rb");
    size_t length = stream ? fread(start, 1, sizeof start, stream) : 0;
    if (stream) {
        (void)fclose(stream);
    }
    for (size_t index = 0; length == sizeof start && index < LEDGE_COUNT(formats); index++) {
        const char *signature = formats[index].signature;
        if (memcmp(start + formats[index].offset, signature, strlen(signature)) == 0) {
            return formats[index].format;
        }
    }
    return (AudioFormat){0};
}

AudioDoubt ledge_audio_file_doubt(const char *path, bool is_music) {
    AudioFormat format = find_format(path);
    AudioDoubt doubt = {LEDGE_WARNING, ""};
    /* The mixer tells an effect's format by its content, but music's by these extensions. */
    bool by_extension =
        is_music && (ledge_path_has_extension(path, ".ogg") || ledge_path_has_extension(path, ".wav") ||
                     ledge_path_has_extension(path, ".opus"));
    if (format.extension && by_extension && !ledge_path_has_extension(path, format.extension)) {
        (void)snprintf(
            doubt.text, sizeof doubt.text,
            "is %s, and cannot play under that name; encode it as its name says, or end the name in %s",
            format.name, format.extension);
    } else if (format.name && !format.extension) {
        (void)snprintf(doubt.text, sizeof doubt.text, "is %s, which cannot play; encode it as Ogg Vorbis",
                       format.name);
    } else if (format.name && strcmp(format.name, "Opus") == 0) {
        doubt = (AudioDoubt){
            LEDGE_NOTE,
            "is Opus, which cannot play where SDL_mixer was built without it; Ogg Vorbis is safer"};
    }
    return doubt;
}
