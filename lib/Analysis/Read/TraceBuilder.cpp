#include "Analysis/Read/TraceBuilder.h"

#include "Model/Property.h"
#include "Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace guimut {

TraceBuilder::TraceBuilder(Trace &trace, Listing listing)
    : trace(trace), listing(listing), storage(*trace.storage), bookkeeping(1) {
  trace.widgets.emplace_back();
  trace.widgetByPath[""] = Trace::root;
}

void TraceBuilder::appendQuoted(llvm::StringRef text, std::string &json) {
  json += '"';
  for (const char letter : text) {
    if (letter == '"' || letter == '\\')
      json += '\\';
    if (letter == '\n')
      json += "\\n";
    else if (static_cast<unsigned char>(letter) < ' ')
      json += "\\u00" + llvm::toHex(llvm::StringRef(&letter, 1), /*LowerCase=*/true);
    else
      json += letter;
  }
  json += '"';
}

unsigned TraceBuilder::findOrAdd(llvm::StringRef path) {
  if (const auto known = trace.widgetByPath.find(path); known != trace.widgetByPath.end())
    return known->second;
  const unsigned parent = findOrAdd(parentPath(path));
  const unsigned index = trace.widgets.size();
  TraceWidget &widget = trace.widgets.emplace_back();
  widget.path = storage.save(path);
  trace.widgetByPath[widget.path] = index;
  widget.parent = parent;
  trace.widgets[parent].children.push_back(index);
  bookkeeping.emplace_back();
  return index;
}

void TraceBuilder::assign(unsigned widget, Draft &timeline, llvm::StringRef json) {
  if (!timeline.changes.empty() && timeline.changes.back().step == step())
    timeline.changes.pop_back();
  if (timeline.latest().text() == json)
    return;
  timeline.changes.push_back({step(), json == "null" ? Value() : Value{storage.save(json).data()}});
  TraceStep &now = trace.steps.back();
  if (std::exchange(bookkeeping[widget].changedAt, step() + 1) != step() + 1)
    now.changed.push_back(widget);
  // More would only fill the signature.
  constexpr size_t mostInSignature = 32;
  if (now.changed.size() <= mostInSignature && !isRendering(kindOfProperty(timeline.property)))
    now.signature |=
        uint64_t{1} << (llvm::xxh3_64bits(timeline.property) + llvm::xxh3_64bits(json)) % 64;
}

void TraceBuilder::setExistence(unsigned widget, bool exists) {
  if (std::exchange(bookkeeping[widget].exists, exists) == exists)
    return;
  for (; widget != Trace::root; widget = trace.widgets[widget].parent) {
    bookkeeping[widget].population += exists ? 1 : -1;
    assign(widget, bookkeeping[widget].presence, bookkeeping[widget].population ? "true" : "null");
  }
}

void TraceBuilder::remove(unsigned widget) {
  for (Draft &timeline : bookkeeping[widget].timelines)
    assign(widget, timeline, "null");
  setExistence(widget, false);
}

void TraceBuilder::beginStep(TraceStep step) { trace.steps.push_back(std::move(step)); }

void TraceBuilder::removeWidget(llvm::StringRef path) {
  if (const unsigned widget = trace.widgetByPath.lookup(path))
    remove(widget);
}

llvm::Error TraceBuilder::beginWidget(llvm::StringRef path) {
  if (path.empty())
    return makeError("a widget's path is empty");
  if (path.count('/') >= traceLimits::depth)
    return makeError("a path has more than " + llvm::Twine(traceLimits::depth) + " parts");
  current = findOrAdd(path);
  if (listing == Listing::Whole) {
    for (const unsigned first = current; bookkeeping[current].listedAt == step() + 1;) {
      const unsigned ordinal = ++bookkeeping[first].duplicates;
      current = findOrAdd((path + "#" + llvm::Twine(ordinal)).str());
    }
    bookkeeping[current].listedAt = step() + 1;
    bookkeeping[current].duplicates = 0;
    listedNow.push_back(current);
  }
  setExistence(current, true);
  given.assign(bookkeeping[current].timelines.size(), false);
  return llvm::Error::success();
}

llvm::Error TraceBuilder::set(llvm::StringRef property, llvm::StringRef json) {
  std::vector<Draft> &timelines = bookkeeping[current].timelines;
  auto found = llvm::partition_point(
      timelines, [&](const Draft &timeline) { return timeline.property < property; });
  const size_t index = found - timelines.begin();
  if (found == timelines.end() || found->property != property) {
    if (timelines.size() > traceLimits::propertiesPerWidget)
      return makeError("a widget has more than " + llvm::Twine(traceLimits::propertiesPerWidget) +
                       " properties");
    found = timelines.insert(found, Draft{storage.save(property), {}});
    given.insert(given.begin() + index, false);
  }
  given[index] = true;
  assign(current, *found, json);
  return llvm::Error::success();
}

void TraceBuilder::endWidget() {
  Bookkeeping &widget = bookkeeping[current];
  if (listing == Listing::Whole)
    for (auto [timeline, wasGiven] : llvm::zip(widget.timelines, given))
      if (!wasGiven)
        assign(current, timeline, "null");
  // Having a class is what tells a listed widget from a parent that is only part of a path.
  if (llvm::none_of(widget.timelines, [](const Draft &timeline) {
        return timeline.property == property::className && timeline.latest();
      }))
    llvm::consumeError(set(property::className, "\"\""));
  widget.timelines.shrink_to_fit();
}

void TraceBuilder::markMutated(llvm::StringRef path) {
  if (const unsigned widget = trace.widgetByPath.lookup(path))
    trace.steps.back().mutated.push_back(widget);
}

void TraceBuilder::endStep() {
  for (const unsigned widget : listedBefore)
    if (bookkeeping[widget].listedAt != step() + 1)
      remove(widget);
  listedBefore = std::exchange(listedNow, {});
}

Timeline TraceBuilder::save(const Draft &draft) {
  return {draft.property, storage.save(llvm::ArrayRef(draft.changes))};
}

void TraceBuilder::finish() {
  std::vector<Timeline> timelines;
  for (auto [widget, drafts] : llvm::zip(trace.widgets, bookkeeping)) {
    widget.presence = save(drafts.presence);
    timelines.clear();
    // Each widget's drafts are freed at once, so that a long trace is never in memory twice.
    for (const Draft &draft : std::exchange(drafts.timelines, {}))
      timelines.push_back(save(draft));
    widget.timelines = storage.save(llvm::ArrayRef(timelines));
  }
  trace.widgets.shrink_to_fit();
}

} // namespace guimut
