#include "TraceSpec.h"

#include "Analysis/Read/Readers.h"

#include <sstream>

namespace guimut {

namespace json = llvm::json;

TraceSpec::TraceSpec(unsigned steps) {
  for (unsigned step = 0; step < steps; ++step)
    events.push_back("event " + std::to_string(step));
}

TraceSpec TraceSpec::with(const std::string &path, const std::string &property,
                          Values values) const {
  TraceSpec copy = *this;
  copy.widgets[path][property] = std::move(values);
  return copy;
}

TraceSpec TraceSpec::without(const std::string &path) const {
  TraceSpec copy = *this;
  std::erase_if(copy.widgets,
                [&](auto &widget) { return (widget.first + "/").starts_with(path + "/"); });
  return copy;
}

TraceSpec TraceSpec::named(std::string test, std::string process) const {
  TraceSpec copy = *this;
  copy.test = std::move(test);
  copy.process = std::move(process);
  return copy;
}

TraceSpec TraceSpec::recordedAt(int64_t seconds) const {
  TraceSpec copy = *this;
  copy.time = seconds;
  return copy;
}

TraceSpec TraceSpec::hashedWith(std::string hash) const {
  TraceSpec copy = *this;
  copy.hash = std::move(hash);
  return copy;
}

TraceSpec TraceSpec::marking(std::string mutatedPath) const {
  TraceSpec copy = *this;
  copy.mutated = std::move(mutatedPath);
  return copy;
}

TraceSpec::State TraceSpec::stateAt(size_t step) const {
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

std::string TraceSpec::text(bool compact) const {
  std::string lines;
  llvm::raw_string_ostream out(lines);
  out << json::Value(json::Object{{"format", "guimut-trace"},
                                  {"version", 1},
                                  {"test", test},
                                  {"process", process},
                                  {"time", time},
                                  {"hash", hash},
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

std::string TraceSpec::plainText() const { return text(false); }
std::string TraceSpec::compactText() const { return text(true); }

std::shared_ptr<Trace> parseTrace(const std::string &text) {
  auto trace = std::make_shared<Trace>();
  std::istringstream input(text);
  llvm::cantFail(readJsonTrace(input, Unfinished::Refuse, *trace));
  findTargets(*trace);
  trace->ended = trace->started + 1;
  return trace;
}

std::shared_ptr<const Trace> TraceSpec::trace() const { return parseTrace(plainText()); }

Traces tracesOf(const std::vector<TraceSpec> &specs) {
  Traces traces;
  for (const TraceSpec &spec : specs)
    traces.push_back(spec.trace());
  return traces;
}

Comparison compare(const std::vector<TraceSpec> &baseline, const std::vector<TraceSpec> &candidate,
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
