/* An importer knows how its format gets a goal, and only the review knows whether the level can be won
 * without one. So the importer leaves a note that begins with these words, which the review makes part of its
 * warning, or drops. */
#ifndef LOAD_REVIEW_GOAL_ADVICE_H
#define LOAD_REVIEW_GOAL_ADVICE_H

#define GOAL_ADVICE "to give the map a goal"

#endif
