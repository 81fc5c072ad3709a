#include "load/assets/check.h"

#include "ledge/file.h"

#include <string.h>

#define OGG_FIRST_PACKET 28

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

AudioFormat ledge_audio_file_format(const char *path) {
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
