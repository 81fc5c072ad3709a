#include "support/scratch_folder.h"

#include "ledge/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Folders {
    char *previous, *scratch;
} Folders;

int scratch_folder_enter(void **state) {
    const char *parent = getenv("TMPDIR");
    Folders *folders = calloc(1, sizeof *folders);
    *state = folders;
    if (!folders) {
        return -1;
    }
    folders->previous = getcwd(NULL, 0);
    folders->scratch = ledge_path_join(parent && *parent ? parent : "/tmp", "ledge-test-XXXXXX");
    return folders->previous && folders->scratch && mkdtemp(folders->scratch) ? chdir(folders->scratch) : -1;
}

/* Links are removed and never followed. */
static int remove_tree(const char *path) {
    struct stat status;
    DIR *listing = lstat(path, &status) == 0 && S_ISDIR(status.st_mode) ? opendir(path) : NULL;
    if (listing) {
        for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
                char *child = ledge_path_join(path, entry->d_name);
                remove_tree(child);
                free(child);
            }
        }
        closedir(listing);
    }
    return remove(path);
}

int scratch_folder_leave(void **state) {
    Folders *folders = *state;
    int result = chdir(folders->previous) | remove_tree(folders->scratch);
    free(folders->previous);
    free(folders->scratch);
    free(folders);
    return result;
}

static void write_bytes(const char *path, const void *bytes, size_t length) {
    char *folder = ledge_path_folder(path);
    bool made = ledge_folder_create(folder, NULL);
    free(folder);
    assert_true(made && ledge_file_write(path, bytes, length, NULL));
}

void scratch_folder_write(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

void scratch_folder_write_png_header(const char *path, uint32_t width, uint32_t height) {
    unsigned char header[24] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    for (int index = 0; index < 4; index++) {
        header[19 - index] = (unsigned char)(width >> 8 * index);
        header[23 - index] = (unsigned char)(height >> 8 * index);
    }
    write_bytes(path, header, sizeof header);
}
