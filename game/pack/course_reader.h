/* What the files that read a pack's course and map share. */
#ifndef GAME_PACK_COURSE_READER_H
#define GAME_PACK_COURSE_READER_H

#include "pack/reader.h"

/* What a route says in place of a level to end the game. */
#define END_WORD "end"

typedef struct LevelEntry {
    const LedgeJson *value;
} LevelEntry;

typedef struct CourseReader {
    const PackReader *reader;
    Pack *pack;
    const LedgeDocument *document;  /* NULL for a folder */
    LEDGE_LIST(LevelEntry) entries; /* each level's, in "levels" */
    LEDGE_LIST(Route) routes;
    bool forgives; /* a level that does not load is only a warning */
    bool out_of_memory;
} CourseReader;

/* routes.c: lays the routes that the entries give, and the usual ones for the rest. */
void course_read_routes(CourseReader *course);
void course_add_route(CourseReader *course, Route route);

/* course_review.c: warns of what would stop a player, and puts a stand-in there. */
void course_review(CourseReader *course);

/* map_file.c: reads a [column, row] of the map, as the pixel in the middle of that cell. */
bool map_read_place(const LedgeDocument *document, const LedgeJson *value, LedgePoint *place);

/* Reads "map", and lays it out. */
void map_read(CourseReader *course, const LedgeJson *value);

#endif
