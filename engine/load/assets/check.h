/* Checks of a level's own sounds, which need no SDL. Each returns NULL, or words that follow the
 * file's name in a message, such as "cannot be read". */
#ifndef LOAD_ASSETS_CHECK_H
#define LOAD_ASSETS_CHECK_H

/* Only the signature and the size are checked. */
const char *ledge_audio_file_fault(const char *path);

/* What a sound file holds, going by its first bytes. */
typedef struct AudioFormat {
    const char *name;      /* NULL if it is not known */
    const char *extension; /* under which it plays as music; NULL if it cannot play at all */
} AudioFormat;

AudioFormat ledge_audio_file_format(const char *path);

#endif
