#pragma once

#include "Analysis/Pair/WidgetPairing.h"
#include "Model/Property.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

/// One trace as it stands at the step that the comparison has reached.
struct TraceCursor {
  struct Node {
    std::vector<unsigned> children;
    /// The differences whose last span is still going on.
    llvm::SmallVector<unsigned, 2> open;
    /// Where its timelines' entries start in `passed`.
    size_t firstTimeline = 0;
    unsigned partner = unpaired;
    bool present = false;
    bool everPresent = false;
    bool regrouped = false;
    bool stale = false;
  };

  explicit TraceCursor(const Trace &trace) : trace(trace), nodes(trace.widgets.size()) {
    size_t timelines = 0;
    for (auto [node, widget] : llvm::zip(nodes, trace.widgets))
      node.firstTimeline = std::exchange(timelines, timelines + widget.timelines.size());
    passed.resize(timelines);
  }

  /// Goes on from where it last stood, since searching long timelines misses the cache.
  Value valueOf(unsigned index, size_t timeline) {
    const auto &changes = trace.widgets[index].timelines[timeline].changes;
    unsigned &count = passed[nodes[index].firstTimeline + timeline];
    while (count < changes.size() && changes[count].step <= step)
      ++count;
    return count ? changes[count - 1].value : Value();
  }

  /// Says whether a widget came or went.
  bool advanceTo(unsigned target) {
    bool regrouped = false;
    for (step = target; next <= target; ++next)
      for (const unsigned index : trace.steps[next].changed) {
        Node &node = nodes[index];
        touch(index);
        if (node.present == trace.widgets[index].isPresent(step))
          continue;
        node.present = !node.present;
        node.everPresent = true;
        Node &parent = nodes[trace.widgets[index].parent];
        parent.children.push_back(index);
        regrouped = parent.regrouped = true;
      }
    return regrouped;
  }

  Siblings childrenOf(unsigned index) {
    std::vector<unsigned> &children = nodes[index].children;
    llvm::erase_if(children, [&](unsigned child) { return !nodes[child].present; });
    llvm::sort(children);
    children.erase(llvm::unique(children), children.end());
    return {trace, step, children};
  }

  void touch(unsigned index) {
    if (!std::exchange(nodes[index].stale, true))
      stale.push_back(index);
  }

  void setPartner(unsigned index, unsigned partner) {
    if (std::exchange(nodes[index].partner, partner) == partner)
      return;
    nodes[index].regrouped = true;
    touch(index);
  }

  void unpair(unsigned index) {
    setPartner(index, unpaired);
    for (const unsigned child : childrenOf(index).widgets)
      unpair(child);
  }

  bool lists(unsigned index) const {
    return index != unpaired && trace.widgets[index].at(property::className, step);
  }

  const Trace &trace;
  std::vector<Node> nodes;
  /// How many changes of each timeline have been passed.
  std::vector<unsigned> passed;
  /// The widgets to compare again.
  std::vector<unsigned> stale;
  unsigned step = 0;
  unsigned next = 0;
};

} // namespace guimut
