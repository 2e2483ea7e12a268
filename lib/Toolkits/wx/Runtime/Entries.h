// GUIMUT_WX_ENTRIES((id, effect), EVT_MOUSE_EVENTS(f)) adds a Link to each entry of an event table
// macro that makes several. Each entry ends in a comma, so the last argument is empty.
#ifndef GUIMUT_RUNTIME_WX_ENTRIES_H
#define GUIMUT_RUNTIME_WX_ENTRIES_H

#define GUIMUT_WX_ENTRIES(site, ...)                                                               \
  GUIMUT_WX_APPLY(GUIMUT_WX_COUNT(__VA_ARGS__), site, __VA_ARGS__)
#define GUIMUT_WX_APPLY(count, site, ...) GUIMUT_WX_PASTE(count)(site, __VA_ARGS__)
#define GUIMUT_WX_PASTE(count) GUIMUT_WX_##count
#define GUIMUT_WX_COUNT(...)                                                                       \
  GUIMUT_WX_PICK(__VA_ARGS__, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, \
                 6, 5, 4, 3, 2, 1, 0, 0)
#define GUIMUT_WX_PICK(e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, e10, e11, e12, e13, e14, e15, e16,  \
                       e17, e18, e19, e20, e21, e22, e23, e24, count, ...)                         \
  count

// NOLINTNEXTLINE(bugprone-macro-parentheses): the site brings its own.
#define GUIMUT_WX_1(site, entry, ...) ::guimut::wx::Link site + entry,
#define GUIMUT_WX_2(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_1(site, __VA_ARGS__)
#define GUIMUT_WX_3(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_2(site, __VA_ARGS__)
#define GUIMUT_WX_4(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_3(site, __VA_ARGS__)
#define GUIMUT_WX_5(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_4(site, __VA_ARGS__)
#define GUIMUT_WX_6(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_5(site, __VA_ARGS__)
#define GUIMUT_WX_7(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_6(site, __VA_ARGS__)
#define GUIMUT_WX_8(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_7(site, __VA_ARGS__)
#define GUIMUT_WX_9(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_8(site, __VA_ARGS__)
#define GUIMUT_WX_10(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_9(site, __VA_ARGS__)
#define GUIMUT_WX_11(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_10(site, __VA_ARGS__)
#define GUIMUT_WX_12(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_11(site, __VA_ARGS__)
#define GUIMUT_WX_13(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_12(site, __VA_ARGS__)
#define GUIMUT_WX_14(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_13(site, __VA_ARGS__)
#define GUIMUT_WX_15(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_14(site, __VA_ARGS__)
#define GUIMUT_WX_16(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_15(site, __VA_ARGS__)
#define GUIMUT_WX_17(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_16(site, __VA_ARGS__)
#define GUIMUT_WX_18(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_17(site, __VA_ARGS__)
#define GUIMUT_WX_19(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_18(site, __VA_ARGS__)
#define GUIMUT_WX_20(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_19(site, __VA_ARGS__)
#define GUIMUT_WX_21(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_20(site, __VA_ARGS__)
#define GUIMUT_WX_22(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_21(site, __VA_ARGS__)
#define GUIMUT_WX_23(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_22(site, __VA_ARGS__)
#define GUIMUT_WX_24(site, entry, ...) GUIMUT_WX_1(site, entry, ) GUIMUT_WX_23(site, __VA_ARGS__)

#endif
