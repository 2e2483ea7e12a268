#include "Explore/Selection.h"

#include "Explore/Expectations.h"
#include "Protocol/Properties.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace guimut {

static std::string spellExpected(const GuiEvent &expectation, const ExpectedValue &value) {
  return expectation.describe() + '\n' + value.first + '\n' + value.second;
}

/// For each step, a text for each path that ends there, or for each value that it expects. That a
/// widget comes into view is the same news after any event.
static std::vector<std::vector<std::string>> featuresOf(const GuiTest &test, unsigned length) {
  std::vector<std::vector<std::string>> features;
  std::vector<std::string> events;
  const bool hasEvents = !test.events().empty();
  for (const GuiEvent &step : test.steps) {
    std::vector<std::string> &ofStep = features.emplace_back();
    if (!step.isExpectation()) {
      events.push_back(step.describe());
      std::string path;
      for (const std::string &event : llvm::reverse(llvm::ArrayRef(events).take_back(length)))
        ofStep.push_back(path += event + '\n');
      continue;
    }
    // One test is for the start alone.
    if (events.empty() && hasEvents)
      continue;
    const bool isOfWindow = step.window() == step.path;
    const std::string cause =
        events.empty() || (step.role == expectationRole::appears && !isOfWindow) ? ""
                                                                                 : events.back();
    for (const ExpectedValue &value : step.expected)
      ofStep.push_back(cause + '\n' + spellExpected(step, value));
    if (step.expected.empty())
      ofStep.push_back(cause + '\n' + step.describe());
  }
  return features;
}

void dropWhatAddsNothing(std::vector<NamedTest> &tests, unsigned length) {
  std::map<std::string, size_t> counts;
  for (const NamedTest &one : tests)
    for (const auto &ofStep : featuresOf(one.test, length))
      for (const std::string &feature : ofStep)
        ++counts[feature];
  // From the last, so that of two tests that do the same the earlier stays.
  for (NamedTest &one : llvm::reverse(tests)) {
    std::vector<GuiEvent> &steps = one.test.steps;
    const auto features = featuresOf(one.test, length);
    while (!steps.empty()) {
      size_t start = steps.size() - 1;
      while (start > 0 && steps[start].isExpectation())
        --start;
      std::map<std::string, size_t> own;
      for (const auto &ofStep : llvm::ArrayRef(features).slice(start, steps.size() - start))
        for (const std::string &feature : ofStep)
          ++own[feature];
      if (llvm::any_of(own, [&](const auto &entry) { return counts[entry.first] == entry.second; }))
        break;
      for (const auto &[feature, count] : own)
        counts[feature] -= count;
      steps.resize(start);
      one.test.quits = false;
    }
  }
  llvm::erase_if(tests, [](const NamedTest &one) { return one.test.steps.empty(); });
}

static void appendMerged(const GuiEvent &expectation, std::vector<GuiEvent> &steps) {
  const auto hasProperty = [&](const ExpectedValue &value) {
    return value.first == subjectOf(expectation).second;
  };
  if (steps.empty() || !steps.back().isExpectation() || steps.back().verb != expectation.verb ||
      steps.back().path != expectation.path || steps.back().label != expectation.label ||
      steps.back().role != expectation.role || llvm::any_of(steps.back().expected, hasProperty))
    steps.push_back(expectation);
  else
    llvm::append_range(steps.back().expected, expectation.expected);
}

/// All message boxes have one path, so their titles tell whose buttons are known.
static std::string titleOfNewWindow(const GuiEvent &one, llvm::ArrayRef<GuiEvent> ofEvent) {
  for (const GuiEvent &other : ofEvent)
    if (other.role == expectationRole::appears && other.path == one.window() &&
        one.window().contains('#') && subjectOf(other).second == property::title)
      return other.expected.front().second;
  return "";
}

namespace {

struct Thinner {
  /// Each value that has been expected, alone and after its event.
  std::set<std::string> known;

  void append(const GuiEvent *event, llvm::ArrayRef<GuiEvent> expectations,
              std::vector<GuiEvent> &steps) {
    // How many values that are known a step repeats: if they are news of its event, and if not.
    constexpr size_t mostForNewEvent = 6, mostOtherwise = 1;
    const std::string cause = event ? event->describe() : "";
    std::vector<bool> kept(expectations.size());
    size_t count = 0;
    bool waits = false;
    const auto keepThose = [&](auto wanted) {
      for (const auto &[index, one] : llvm::enumerate(expectations)) {
        const std::string value =
            titleOfNewWindow(one, expectations) + '\n' +
            spellExpected(one, one.expected.empty() ? ExpectedValue() : one.expected.front());
        if (kept[index] || !wanted(one, value))
          continue;
        kept[index] = true;
        count += one.role != expectationRole::appears;
        waits |= one.role == expectationRole::delayed;
        known.insert({value, cause + '\n' + value});
      }
    };
    keepThose([&](const GuiEvent &, const std::string &value) { return !known.contains(value); });
    keepThose([&](const GuiEvent &one, const std::string &) {
      return !waits && one.role == expectationRole::delayed;
    });
    if (event) {
      keepThose([&](const GuiEvent &one, const std::string &) {
        return one.window() == one.path || one.isSideEffect();
      });
      keepThose([&](const GuiEvent &one, const std::string &value) {
        return count < mostForNewEvent && one.role != expectationRole::appears &&
               !known.contains(cause + '\n' + value);
      });
      const auto total = [&] { return static_cast<size_t>(llvm::count(kept, true)); };
      keepThose([&](const GuiEvent &, const std::string &) { return total() < mostOtherwise; });
    }
    for (const auto &[index, one] : llvm::enumerate(expectations))
      if (kept[index])
        appendMerged(one, steps);
  }
};

} // namespace

void thinExpectations(std::vector<NamedTest> &tests) {
  Thinner thinner;
  for (NamedTest &one : tests) {
    const std::vector<GuiEvent> all = std::exchange(one.test.steps, {});
    for (llvm::ArrayRef<GuiEvent> rest = all; !rest.empty();) {
      const GuiEvent *event = rest.front().isExpectation() ? nullptr : &rest.front();
      if (event)
        one.test.steps.push_back(*event);
      rest = rest.drop_front(event ? 1 : 0);
      const auto expectations = rest.take_while(std::mem_fn(&GuiEvent::isExpectation));
      thinner.append(event, expectations, one.test.steps);
      rest = rest.drop_front(expectations.size());
    }
  }
}

} // namespace guimut
