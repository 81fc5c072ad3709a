/* A temporary working folder for each test, so that a test names its files by relative paths. */
#ifndef TESTS_SCRATCH_FOLDER_H
#define TESTS_SCRATCH_FOLDER_H

#include "support/test.h"

/* A test that runs in a new, empty folder, which is removed afterwards. */
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_folder_enter, scratch_folder_leave)

int scratch_folder_enter(void **state);
int scratch_folder_leave(void **state);

/* Writes a file, and makes its folder if need be. */
void scratch_folder_write(const char *path, const char *text);

/* Writes the start of a PNG: enough to be measured, but not to be drawn. */
void scratch_folder_write_png_header(const char *path, uint32_t width, uint32_t height);

#endif
