#include "Report/Page/WidgetIndex.h"

#include "Model/Property.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

llvm::StringRef firstClassOf(const TraceWidget &widget) {
  const Timeline *classes = widget.timeline(property::className);
  return classes && !classes->changes.empty() ? widget.className(classes->changes[0].step) : "";
}

bool hasObjectName(const TraceWidget &widget) {
  const auto [name, number] = widget.name().split('#');
  return number.empty() || name != firstClassOf(widget);
}

WidgetIndex::WidgetIndex(const Records::TraceList &baseline) : baseline(baseline) {
  for (const auto [number, trace] : llvm::enumerate(baseline)) {
    tracesByTest[trace->test].push_back(number);
    for (const TraceWidget &widget : llvm::drop_begin(trace->widgets)) {
      Entry &entry = entries[widget.path];
      if (entry.traces.empty()) {
        entry = {unqualified(firstClassOf(widget)), TraceSet(baseline.size())};
        byClass[entry.className].insert(widget.path);
        if (hasObjectName(widget))
          byName[widget.name().split('#').first].insert(widget.path);
      }
      entry.traces.set(number);
    }
  }
  byClass.erase("");
}

TraceSet WidgetIndex::tracesOf(llvm::ArrayRef<std::string> tests) const {
  TraceSet traces(baseline.size());
  for (const std::string &test : tests)
    if (const auto found = tracesByTest.find(test); found != tracesByTest.end())
      for (const unsigned number : found->second)
        traces.set(number);
  if (traces.none())
    traces.set();
  return traces;
}

const WidgetIndex::Entries::value_type *WidgetIndex::find(llvm::StringRef path) const {
  const auto found = entries.find(path);
  return found == entries.end() ? nullptr : &*found;
}

llvm::iterator_range<WidgetIndex::Entries::const_iterator>
WidgetIndex::below(llvm::StringRef path) const {
  constexpr char afterSlash = '/' + 1;
  return {entries.lower_bound(path.str() + '/'), entries.lower_bound(path.str() + afterSlash)};
}

Paths WidgetIndex::within(const llvm::StringMap<Paths> &table, llvm::StringRef key,
                          const TraceSet &traces) const {
  Paths paths = table.lookup(key);
  std::erase_if(paths, [&](llvm::StringRef path) { return !at(path).traces.anyCommon(traces); });
  return paths;
}

Paths WidgetIndex::named(llvm::StringRef objectName, const TraceSet &traces) const {
  return within(byName, objectName, traces);
}

Paths WidgetIndex::ofClass(llvm::StringRef className, const TraceSet &traces) const {
  return within(byClass, className, traces);
}

static bool isEverVisible(const TraceWidget &widget) {
  const Timeline *visible = widget.timeline(property::visible);
  return visible && llvm::any_of(visible->changes, [](auto &each) { return each.value.isTrue(); });
}

Paths WidgetIndex::onlyWindows(const TraceSet &traces) const {
  Paths paths;
  for (const unsigned number : traces.set_bits()) {
    const std::vector<TraceWidget> &widgets = baseline[number]->widgets;
    std::vector<unsigned> windows = widgets[Trace::root].children;
    if (windows.size() > 1)
      std::erase_if(windows, [&](unsigned window) { return !isEverVisible(widgets[window]); });
    if (windows.size() == 1)
      paths.insert(widgets[windows[0]].path);
  }
  return paths;
}

} // namespace guimut
