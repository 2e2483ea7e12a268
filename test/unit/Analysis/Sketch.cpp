#include "Sketch.h"

#include "Analysis/Read/Readers.h"

#include <sstream>

namespace guimut {

namespace json = llvm::json;

Sketch::Sketch(unsigned steps) {
  for (unsigned step = 0; step < steps; ++step)
    events.push_back("event " + std::to_string(step));
}

Sketch Sketch::with(const std::string &path, const std::string &property, Values values) const {
  Sketch copy = *this;
  copy.widgets[path][property] = std::move(values);
  return copy;
}

Sketch Sketch::without(const std::string &path) const {
  Sketch copy = *this;
  std::erase_if(copy.widgets,
                [&](auto &widget) { return (widget.first + "/").starts_with(path + "/"); });
  return copy;
}

Sketch Sketch::named(std::string test, std::string process) const {
  Sketch copy = *this;
  copy.test = std::move(test);
  copy.process = std::move(process);
  return copy;
}

Sketch Sketch::recordedAt(int64_t seconds) const {
  Sketch copy = *this;
  copy.time = seconds;
  return copy;
}

Sketch Sketch::marking(std::string mutatedPath) const {
  Sketch copy = *this;
  copy.mutated = std::move(mutatedPath);
  return copy;
}

Sketch::State Sketch::stateAt(size_t step) const {
  State state;
  for (const auto &[path, properties] : widgets)
    for (const auto &[property, values] : properties)
      if (const json::Value &value = values[std::min(step, values.size() - 1)]; !value.getAsNull())
        state[path][property] = value;
  return state;
}

static json::Object changesBetween(const json::Object &before, const json::Object &now) {
  json::Object changes;
  for (const auto &[property, value] : before)
    if (!now.get(property))
      changes[property] = nullptr;
  for (const auto &[property, value] : now)
    if (!before.get(property) || *before.get(property) != value)
      changes[property] = value;
  return changes;
}

std::string Sketch::text(bool compact) const {
  std::string lines;
  llvm::raw_string_ostream out(lines);
  out << json::Value(json::Object{{"format", "guimut-trace"},
                                  {"version", 1},
                                  {"test", test},
                                  {"process", process},
                                  {"time", time},
                                  {"encoding", compact ? json::Value("changes") : nullptr}})
      << "\n";
  State before;
  for (size_t step = 0; step < events.size(); ++step) {
    const State now = stateAt(step);
    json::Array listed;
    json::Array removed;
    for (const auto &[path, properties] : before)
      if (!now.contains(path))
        removed.push_back(path);
    for (const auto &[path, properties] : now)
      if (json::Object changes = changesBetween(before[path], properties); !changes.empty())
        listed.push_back(json::Object{{"path", path}, {"properties", std::move(changes)}});
    out << json::Value(json::Object{{"step", step},
                                    {"event", events[step]},
                                    {"widgets", std::move(listed)},
                                    {"removed", std::move(removed)},
                                    {"mutated", json::Array{mutated}}})
        << "\n";
    before = compact ? now : State();
  }
  return lines;
}

std::string Sketch::plainText() const { return text(false); }
std::string Sketch::compactText() const { return text(true); }

std::shared_ptr<Trace> parseTrace(const std::string &text) {
  auto trace = std::make_shared<Trace>();
  std::istringstream input(text);
  llvm::cantFail(readJsonTrace(input, Unfinished::Refuse, *trace));
  findTargets(*trace);
  trace->ended = trace->started + 1;
  return trace;
}

std::shared_ptr<const Trace> Sketch::trace() const { return parseTrace(plainText()); }

Traces tracesOf(const std::vector<Sketch> &sketches) {
  Traces traces;
  for (const Sketch &sketch : sketches)
    traces.push_back(sketch.trace());
  return traces;
}

Comparison compare(const std::vector<Sketch> &baseline, const std::vector<Sketch> &candidate,
                   AnalysisOptions options) {
  return Baseline(tracesOf(baseline), options).compare(tracesOf(candidate));
}

std::vector<std::string> namesOf(const std::vector<Mismatch> &mismatches) {
  std::vector<std::string> names;
  names.reserve(mismatches.size());
  for (const Mismatch &mismatch : mismatches)
    names.push_back((mismatch.noise ? "~" : "") + mismatch.widget + "." + mismatch.property);
  return names;
}

std::vector<std::string> realOf(const Comparison &comparison) {
  std::vector<std::string> names = namesOf(comparison.mismatches);
  std::erase_if(names, [](const std::string &name) { return name.starts_with("~"); });
  return names;
}

} // namespace guimut
