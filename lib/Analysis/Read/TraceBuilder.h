#pragma once

#include "Model/Trace.h"

#include "llvm/Support/Error.h"

namespace guimut {

namespace traceLimits {
/// Of a line of JSON, and of a whole XML file.
constexpr size_t mebibytes = 256;
/// Of JSON values, of XML containers and of the parts of a path.
constexpr unsigned depth = 256;
constexpr size_t propertiesPerWidget = 4096;
} // namespace traceLimits

/// Turns what a reader finds, step by step and widget by widget, into a Trace.
class TraceBuilder {
public:
  /// Whether a step lists all that there is, or only what changed.
  enum class Listing { Whole, Changes };

  TraceBuilder(Trace &trace, Listing listing);

  void beginStep(TraceStep step);
  /// Must come before the step's widgets, since a new widget may take the path.
  void removeWidget(llvm::StringRef path);
  /// A path that one step lists twice is taken for two widgets.
  llvm::Error beginWidget(llvm::StringRef path);
  /// `json` is the canonical text of the value; "null" drops the property.
  llvm::Error set(llvm::StringRef property, llvm::StringRef json);
  void endWidget();
  void markMutated(llvm::StringRef path);
  void endStep();
  /// Gives the widgets their timelines. Nothing can be added after it.
  void finish();

  /// Appends the text as a JSON string, spelled the same way for every reader.
  static void appendQuoted(llvm::StringRef text, std::string &json);

private:
  /// A timeline that may still grow.
  struct Draft {
    Value latest() const { return changes.empty() ? Value() : changes.back().value; }

    llvm::StringRef property;
    llvm::SmallVector<Timeline::Change, 2> changes;
  };

  struct Bookkeeping {
    Draft presence;
    /// Sorted by property.
    std::vector<Draft> timelines;
    /// One more than the last step that listed it, and than the last that changed it.
    unsigned listedAt = 0;
    unsigned changedAt = 0;
    /// How many widgets share its path in the last step that listed it.
    unsigned duplicates = 0;
    /// How many widgets exist at or below its path.
    unsigned population = 0;
    bool exists = false;
  };

  unsigned step() const { return trace.steps.size() - 1; }
  unsigned findOrAdd(llvm::StringRef path);
  void assign(unsigned widget, Draft &timeline, llvm::StringRef json);
  void setExistence(unsigned widget, bool exists);
  void remove(unsigned widget);
  Timeline save(const Draft &draft);

  Trace &trace;
  const Listing listing;
  TraceStorage &storage;
  std::vector<Bookkeeping> bookkeeping;
  std::vector<unsigned> listedBefore;
  std::vector<unsigned> listedNow;
  unsigned current = 0;
  /// Which timelines of the current widget were set.
  std::vector<char> given;
};

} // namespace guimut
