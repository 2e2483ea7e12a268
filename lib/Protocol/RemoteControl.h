// How guimut (lib/Explore/Session.h) drives a program through its probe
// (Probe/Core/RemoteControl.h).
//
// guimut listens on the socket that probe::socketVariable names, and drives the first program that
// connects. A command is a verb (Protocol/Verbs.h), a path, a value and a label, each ended by
// fieldTerminator. An answer is one line of JSON:
//
//   {"windows": [path...], "events": [event...]}  when the GUI has settled, at the start and after
//                                                 a command: what a person could do next
//   {"problem": text}                             when the command cannot be done
//   {"widgets": [widget...]}                      to `describe`, with widgets as a trace has them
//
// Between an answer and the next command the program is blocked. It ends when guimut closes the
// connection.
#pragma once

namespace guimut::remote {

inline constexpr char fieldTerminator = '\0';
/// The verb that asks for every widget, and changes nothing.
inline constexpr char describe[] = "describe";

} // namespace guimut::remote

/// Stored graphs spell an event with the same fields, so none of those may change.
namespace guimut::remoteField {

// Of an answer.
inline constexpr char windows[] = "windows";
inline constexpr char events[] = "events";
inline constexpr char problem[] = "problem";
inline constexpr char widgets[] = "widgets";

// Of an event.
inline constexpr char verb[] = "verb";
inline constexpr char path[] = "path";
inline constexpr char value[] = "value";
inline constexpr char label[] = "label";
inline constexpr char caption[] = "caption";

} // namespace guimut::remoteField
