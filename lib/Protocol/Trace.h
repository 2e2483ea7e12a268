// The trace format, which the probe writes and lib/Analysis reads. A trace is JSON Lines: a header,
// and then one line for each step. docs/probe.md and docs/analyzer.md say what each field holds.
// What a release has written must open in every later one, so no name here may change.
#pragma once

#include <string_view>

namespace guimut::traceFormat {

inline constexpr char name[] = "guimut-trace";
inline constexpr int version = 1;
inline constexpr char extension[] = ".jsonl";
/// With this encoding a step lists only what changed. With none, it lists every widget in full.
inline constexpr char changesEncoding[] = "changes";

/// How the probe hashes pixels and long texts. Values from traces that do not name the same hash
/// cannot be compared, so any change to what is hashed, or how, needs a new name.
inline constexpr char hash[] = "xxh3";

/// A longer text is cut to so many bytes, and ended with cutMark, a hash of the whole and ')'.
inline constexpr size_t longestText = 4096;
inline constexpr char cutMark[] = "... (hash ";

/// The part of a text, or of its JSON, that is the same whichever hash its trace has.
inline std::string_view withoutHash(std::string_view text) {
  return text.size() > longestText ? text.substr(0, text.rfind(cutMark)) : text;
}

} // namespace guimut::traceFormat

namespace guimut::traceField {

// Of the header.
inline constexpr char format[] = "format";
inline constexpr char version[] = "version";
inline constexpr char encoding[] = "encoding";
inline constexpr char test[] = "test";
inline constexpr char process[] = "process";
inline constexpr char toolkit[] = "toolkit";
inline constexpr char time[] = "time";
inline constexpr char hash[] = "hash";

// Of a step.
inline constexpr char step[] = "step";
inline constexpr char event[] = "event";
inline constexpr char target[] = "target";
inline constexpr char function[] = "function";
inline constexpr char at[] = "at";
inline constexpr char widgets[] = "widgets";
inline constexpr char removed[] = "removed";
inline constexpr char mutated[] = "mutated";

// Of a widget.
inline constexpr char path[] = "path";
inline constexpr char className[] = "class";
inline constexpr char properties[] = "properties";

} // namespace guimut::traceField
