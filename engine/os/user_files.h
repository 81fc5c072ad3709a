/* Where a user's saves lie, and taking turns with other processes to change them. */
#ifndef OS_USER_FILES_H
#define OS_USER_FILES_H

/* Where the user's data is looked for, in a message. */
#ifdef _WIN32
#define OS_DATA_FOLDER_NAME "%APPDATA%"
#else
#define OS_DATA_FOLDER_NAME "$XDG_DATA_HOME or $HOME"
#endif

/* The folder in which programs keep the user's data, for the caller to free; or NULL. It need not exist. */
char *ledge_os_data_folder(void);

/* Makes a folder and those above it that are missing, for this user alone. Gives 0 or an error's number. */
int ledge_os_create_private_folder(const char *path);

typedef struct OsFolderLock OsFolderLock;

/* Waits for the other holder of a folder's lock, which a process also gives up by ending. NULL if the folder
 * cannot be locked, or the holder has hung for seconds. */
OsFolderLock *ledge_os_lock_folder(const char *path);

/* `lock` may be NULL. */
void ledge_os_unlock_folder(OsFolderLock *lock);

#endif
