// How guimut (lib/Explore/Session.h) drives a program through its probe
// (Probe/Core/RemoteControl.h).
//
// guimut listens on the socket that probe::socketVariable names, and drives the first program that
// connects. A command is a verb, a path, a value, a label and a second path, each ended by
// fieldTerminator. The verb is a step's (Protocol/Verbs.h) or one of those below. An answer is one
// line of JSON. The first comes unasked, and each comes when the GUI has settled:
//
//   {"windows": [path...], "widgets": [change...], "removed": [path...], "pending": [work...],
//    "events": [event...], "sideEffects": [event...], "quiet": milliseconds}
//   {"problem": text}     when the step cannot be done
//
// Between an answer and the next command the program is blocked. Its timers fire only when a
// command lets them, so that the speed of the machine does not decide what a step finds. The
// program ends when guimut closes the connection.
#pragma once

#include <string>
#include <string_view>

namespace guimut::remote {

inline constexpr char fieldTerminator = '\0';

/// In milliseconds. A person takes longer than this from one step to the next.
inline constexpr int shortTimer = 500;

/// What exploring types where nothing else is called for. Most validators let some of it through.
inline constexpr const char *sampleText = "Test42";

/// All that is told of a copy to the clipboard, which may be that of a password.
inline constexpr char copied[] = "true";

/// Lets short timers and animations end, and each short repeating timer tick once.
inline constexpr char finish[] = "finish";
/// Lets the program run for `label` milliseconds, with the timers of at most `value` milliseconds,
/// or `path` if they repeat.
inline constexpr char wait[] = "wait";
/// Answers have the `paint` of the widgets from now on if `value` is withPaint, and else not.
inline constexpr char look[] = "look";
/// Says that a test has checked the widget, so that a campaign tries its mutants on that test
/// first. It gets no answer.
inline constexpr char checked[] = "checked";
/// Saves the shown windows in the folder `value`. Each gets the file's name as its `picture`.
inline constexpr char picture[] = "picture";

/// Words in probe::detailVariable, for what costs time to answer: the events that are possible, and
/// the `paint` of each widget.
inline constexpr char withEvents[] = "events";
inline constexpr char withPaint[] = "paint";

/// The problem of a step whose widget is not there, and what follows if one with another text is.
inline constexpr char missing[] = "is missing";
inline constexpr char otherText[] = "; the one in its place reads ";

/// The bits of a widget's `facts`.
enum Fact : unsigned {
  /// A person could see it, if need be by opening a menu.
  Shown = 1,
  /// A part of the toolkit's own, or one that only repeats another widget.
  Helper = 2,
  /// It shows more than its properties say, as a drawing does.
  Canvas = 4,
  PasswordField = 8,
  /// Its password is too long for a random one to come out the same twice.
  LongPassword = 16,
};

/// The kinds of `pending` work.
inline constexpr char timer[] = "timer";
inline constexpr char repeatingTimer[] = "repeating";
inline constexpr char animation[] = "animation";
/// A thread or a child process that the step has woken, and that sleeps now.
inline constexpr char worker[] = "worker";

/// An event's part in a form.
namespace role {
/// Types a valid text into an empty field, or over one that has a text.
inline constexpr char fill[] = "fill";
inline constexpr char replace[] = "replace";
/// Gives a value at the end of a range, or past it.
inline constexpr char boundary[] = "boundary";
inline constexpr char submit[] = "submit";
} // namespace role

/// What the paths of unnamed siblings have in common.
inline std::string withoutOrdinals(std::string_view path) {
  std::string bare;
  bool inOrdinal = false;
  for (const char letter : path)
    if (inOrdinal = letter == '#' || (inOrdinal && letter != '/'); !inOrdinal)
      bare += letter;
  return bare;
}

} // namespace guimut::remote

/// Stored graphs spell an event with the same fields, so none of those may change.
namespace guimut::remoteField {

// Of an answer.
inline constexpr char windows[] = "windows";
inline constexpr char events[] = "events";
inline constexpr char problem[] = "problem";
/// The widgets that are new or have changed, as a trace has them, and with the two fields below.
inline constexpr char widgets[] = "widgets";
inline constexpr char removed[] = "removed";
inline constexpr char pending[] = "pending";
/// Those since the last answer, each as the step that would expect it.
inline constexpr char sideEffects[] = "sideEffects";
/// After `wait`: for how long nothing can happen, as far as the probe can tell.
inline constexpr char quiet[] = "quiet";

// Of a widget.
inline constexpr char facts[] = "facts";
/// A hash of its pixels, also where a trace leaves them out.
inline constexpr char paint[] = "paint";
/// How often the text of a password field has changed.
inline constexpr char passwordChanges[] = "passwordChanges";

// Of pending work.
inline constexpr char kind[] = "kind";
inline constexpr char milliseconds[] = "milliseconds";

// Of an event.
inline constexpr char verb[] = "verb";
inline constexpr char path[] = "path";
inline constexpr char value[] = "value";
inline constexpr char label[] = "label";
inline constexpr char caption[] = "caption";
inline constexpr char role[] = "role";

} // namespace guimut::remoteField
