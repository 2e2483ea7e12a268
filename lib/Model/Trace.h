// A trace in memory: the value of each property of each widget at each step of one run.
// lib/Analysis reads it from a file, and nothing changes it afterwards. Its texts and values live
// as long as it does.
#pragma once

#include "Model/TraceStorage.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

#include <cstring>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace guimut {

/// A property's value as canonical JSON text that its trace owns, or none. It is packed, since
/// changes are most of a trace, and each is a value and a smaller number.
struct [[gnu::packed, gnu::aligned(4)]] Value {
  const char *json = nullptr;

  static Value boolean(bool truth) { return {truth ? "true" : "false"}; }
  explicit operator bool() const { return json != nullptr; }
  llvm::StringRef text() const { return json ? json : "null"; }
  bool isTrue() const { return text() == "true"; }
  bool isString() const { return json && *json == '"'; }
  /// Zero for anything but a number.
  double number() const;
  bool operator==(const Value &other) const {
    return json == other.json || (json && other.json && std::strcmp(json, other.json) == 0);
  }
};

/// The values that one property of one widget takes. Steps are counted from 0 in the trace.
struct Timeline {
  struct Change {
    unsigned step;
    Value value;
  };

  /// How many changes happen up to and including the step.
  size_t changesUntil(unsigned step) const;
  Value at(unsigned step) const;
  Value latest() const { return changes.empty() ? Value() : changes.back().value; }

  llvm::StringRef property;
  llvm::ArrayRef<Change> changes;
};

/// Whatever has one path in a trace. A parent that the trace does not list has no values.
struct TraceWidget {
  const Timeline *timeline(llvm::StringRef property) const;
  Value at(llvm::StringRef property, unsigned step) const;
  /// Empty while the widget is absent.
  llvm::StringRef className(unsigned step) const;
  /// The last part of the path.
  llvm::StringRef name() const { return path.substr(path.rfind('/') + 1); }
  /// Whether the widget, or one below it, is there.
  bool isPresent(unsigned step) const { return static_cast<bool>(presence.at(step)); }

  llvm::StringRef path;
  unsigned parent = 0;
  std::vector<unsigned> children;
  Timeline presence;
  /// Sorted by property, with "class" among them. All are without value while it is absent.
  llvm::ArrayRef<Timeline> timelines;
};

struct TraceStep {
  /// As the trace numbers it.
  unsigned number = 0;
  std::string event;
  /// The path of the event's widget.
  std::string target;
  /// The test function that was running, and the place of its check.
  std::string function;
  std::string at;
  /// The widgets that came, went, or have a value other than at the step before.
  std::vector<unsigned> changed;
  /// The widgets that a mutant's effect was applied to.
  std::vector<unsigned> mutated;
  /// A bit for each changed value that is not rendering, by its hash. Similar steps share bits.
  uint64_t signature = 0;
};

/// One run of one process of one test, kept as changes so that its size follows what happened.
struct Trace {
  /// The widget that all windows are children of. Its path is empty.
  static constexpr unsigned root = 0;

  const TraceWidget *find(llvm::StringRef path) const;

  std::filesystem::path file;
  std::string test;
  std::string process;
  /// "qt5", "qt6" or "wx" from the probe, "guitar" for GUITAR's files, and otherwise empty.
  std::string toolkit;
  /// How its pixels and long texts were hashed. Empty if it does not say, as in the first release.
  std::string hash;
  /// When it was recorded, in seconds since 1970, as far as the header and the file tell.
  int64_t started = 0;
  int64_t ended = 0;
  std::vector<TraceStep> steps;
  /// A parent comes before its children.
  std::vector<TraceWidget> widgets;

  llvm::DenseMap<llvm::StringRef, unsigned> widgetByPath;
  std::shared_ptr<TraceStorage> storage = std::make_shared<TraceStorage>();
};

/// Empty for a window.
llvm::StringRef parentPath(llvm::StringRef path);

llvm::StringRef windowPath(llvm::StringRef path);

} // namespace guimut
