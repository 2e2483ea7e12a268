// Qt Test's command line cannot tell the objects of one program apart: -functions ends the program
// at the first, and each object fails on the names of the others. A small preloaded library stands
// between the program and QTest::qExec, and lists or runs the cases that a variable names.
#pragma once

namespace guimut::cases {

inline constexpr const char *libraryName = "libguimut-qt-cases.so";

/// Holds `listAll`, or the cases to run, each as Class::function and followed by a space.
inline constexpr const char *variable = "GUIMUT_CASES";
inline constexpr const char *listAll = "?";

// In a listing, each object's functions follow a line of one of these and its class.

inline constexpr const char *objectMark = "guimut: object ";
/// The program does not hand its command line to this one.
inline constexpr const char *deafObjectMark = "guimut: object without arguments ";
/// The program gives this one arguments of its own, which may choose its cases.
inline constexpr const char *fixedObjectMark = "guimut: object with other arguments ";

} // namespace guimut::cases
