/* Marks the rare part of a function that runs on every tick. Inlined, it would make the usual path save and
 * restore its registers too. `./run benchmark costs` shows whether a use pays. */
#ifndef LEDGE_BASE_OUT_OF_LINE_H
#define LEDGE_BASE_OUT_OF_LINE_H

#define LEDGE_OUT_OF_LINE __attribute__((noinline))

#endif
