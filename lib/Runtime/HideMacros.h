// Sets aside macros that would break the runtime's headers and the toolkit's that they include.
// guimut puts this before a header that a mutated file includes, and RestoreMacros.h after it.
#pragma GCC system_header

// Programs define these themselves.
#pragma push_macro("max")
#undef max
#pragma push_macro("min")
#undef min
#pragma push_macro("new")
#undef new
#pragma push_macro("check")
#undef check
#pragma push_macro("verify")
#undef verify

// Xlib
#pragma push_macro("Above")
#undef Above
#pragma push_macro("Always")
#undef Always
#pragma push_macro("Below")
#undef Below
#pragma push_macro("Bool")
#undef Bool
#pragma push_macro("Complex")
#undef Complex
#pragma push_macro("Convex")
#undef Convex
#pragma push_macro("CursorShape")
#undef CursorShape
#pragma push_macro("Expose")
#undef Expose
#pragma push_macro("False")
#undef False
#pragma push_macro("FocusIn")
#undef FocusIn
#pragma push_macro("FocusOut")
#undef FocusOut
#pragma push_macro("FontChange")
#undef FontChange
#pragma push_macro("GrayScale")
#undef GrayScale
#pragma push_macro("KeyPress")
#undef KeyPress
#pragma push_macro("KeyRelease")
#undef KeyRelease
#pragma push_macro("None")
#undef None
#pragma push_macro("Status")
#undef Status
#pragma push_macro("Success")
#undef Success
#pragma push_macro("True")
#undef True
#pragma push_macro("Unsorted")
#undef Unsorted

// curses
#pragma push_macro("border")
#undef border
#pragma push_macro("box")
#undef box
#pragma push_macro("clear")
#undef clear
#pragma push_macro("erase")
#undef erase
#pragma push_macro("move")
#undef move
#pragma push_macro("refresh")
#undef refresh
#pragma push_macro("scroll")
#undef scroll
#pragma push_macro("timeout")
#undef timeout
