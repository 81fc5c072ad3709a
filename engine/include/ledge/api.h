/* What every public header wraps its declarations in, after its includes. The library exports exactly what
 * stands between the two macros, and a C++ program sees it with C linkage. */
#ifndef LEDGE_API_H
#define LEDGE_API_H

#ifdef __GNUC__
#define LEDGE_VISIBILITY_PUSH _Pragma("GCC visibility push(default)")
#define LEDGE_VISIBILITY_POP _Pragma("GCC visibility pop")
#else
#define LEDGE_VISIBILITY_PUSH
#define LEDGE_VISIBILITY_POP
#endif

#ifdef __cplusplus
#define LEDGE_BEGIN_API LEDGE_VISIBILITY_PUSH extern "C" {
#define LEDGE_END_API \
    }                 \
    LEDGE_VISIBILITY_POP
#else
#define LEDGE_BEGIN_API LEDGE_VISIBILITY_PUSH
#define LEDGE_END_API LEDGE_VISIBILITY_POP
#endif

/* A struct's value from all its fields in order, which the two languages spell differently. */
#ifdef __cplusplus
#define LEDGE_LITERAL(type, ...) (type{__VA_ARGS__})
#else
#define LEDGE_LITERAL(type, ...) ((type){__VA_ARGS__})
#endif

#endif
