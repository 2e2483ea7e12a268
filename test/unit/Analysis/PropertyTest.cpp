#include "TraceSpec.h"

#include "Analysis/Pair/Alignment.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>

namespace guimut {
namespace {

int below(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }

/// Widgets that come, go and change at random, with few enough values to collide.
TraceSpec anyRun(unsigned steps) {
  TraceSpec spec = TraceSpec(steps).with("W", "title", {"Main"});
  for (int count = below(8); count > 0; --count) {
    TraceSpec::Values values;
    for (unsigned step = 0; step < steps; ++step)
      values.push_back(below(5) ? llvm::json::Value(below(3)) : nullptr);
    spec = spec.with(
        *rc::gen::element<std::string>("W/ok", "W/QLabel#0", "W/QLabel#1", "W/QLabel#2",
                                       "W/QLabel#1/icon", "QDialog#0", "QDialog#1/ok"),
        *rc::gen::element<std::string>("text", "enabled", "x", "width", "font"), std::move(values));
  }
  return spec;
}

/// A column of unnamed labels, laid out from the top.
TraceSpec column(const std::vector<std::string> &texts) {
  TraceSpec spec = TraceSpec(2).with("W", "title", {"Main"});
  for (const auto [index, text] : llvm::enumerate(texts)) {
    const std::string path = "W/QLabel#" + std::to_string(index);
    spec = spec.with(path, "text", {text}).with(path, "y", {20 * index});
  }
  return spec;
}

std::vector<std::string> distinctTexts(int count) {
  std::vector<std::string> texts;
  texts.reserve(count);
  for (int index = 0; index < count; ++index)
    texts.push_back(std::string(1 + below(3), 'a' + index));
  return texts;
}

void flatten(const std::vector<Mismatch> &mismatches, std::multiset<std::string> &names) {
  for (const Mismatch &mismatch : mismatches) {
    names.insert(mismatch.widget + "." + mismatch.property);
    flatten(mismatch.consequences, names);
  }
}

constexpr AnalysisOptions paperModel{.model = AnalysisOptions::Model::Paper};

RC_GTEST_PROP(Reading, BothFormsHoldTheSame, ()) {
  const TraceSpec run = anyRun(1 + below(5));
  const Comparison result = Baseline({run.trace()}).compare({parseTrace(run.compactText())});
  RC_ASSERT(result.state == State::Same && result.mismatches.empty());
}

RC_GTEST_PROP(Pairing, AnyRunOfTheBaselineIsEquivalentToIt, ()) {
  const unsigned steps = 1 + below(4);
  const std::vector runs = {anyRun(steps), anyRun(steps + below(2)), anyRun(steps)};
  RC_ASSERT(realOf(compare(runs, {runs[below(3)]})) == std::vector<std::string>());
}

RC_GTEST_PROP(Pairing, OneRemovalIsOneMismatchWithTheRestFolded, ()) {
  const std::vector<std::string> texts = distinctTexts(1 + below(20));
  const int gone = below(texts.size());
  std::vector<std::string> rest = texts;
  rest.erase(rest.begin() + gone);
  const std::vector<std::string> expected = {"W/QLabel#" + std::to_string(gone) + ".exists"};
  for (const Comparison &result :
       {compare({column(texts)}, {column(rest)}), compare({column(rest)}, {column(texts)})}) {
    RC_ASSERT(realOf(result) == expected);
    RC_ASSERT(result.mismatches[0].consequences.size() == rest.size() - gone);
  }
}

RC_GTEST_PROP(Pairing, AWidgetWhoseTextChangesIsStillItself, ()) {
  const std::vector<std::string> texts = distinctTexts(1 + below(10));
  std::vector<std::string> changed = texts;
  std::vector<std::string> expected;
  for (size_t index = 0; index < texts.size(); ++index)
    if (below(2)) {
      changed[index] += "!";
      expected.push_back("W/QLabel#" + std::to_string(index) + ".text");
    }
  RC_ASSERT(realOf(compare({column(texts)}, {column(changed)})) == expected);
}

RC_GTEST_PROP(Pairing, OneLostStepShiftsNoOther, ()) {
  std::vector<std::string> events;
  TraceSpec::Values texts;
  for (int step = 0, count = 2 + below(200); step < count; ++step) {
    events.push_back("key W/edit" + std::to_string(step));
    texts.emplace_back(step);
  }
  const TraceSpec original = TraceSpec(events).with("W/edit", "text", texts);
  const unsigned lost = below(events.size());
  events.erase(events.begin() + lost);
  texts.erase(texts.begin() + lost);
  const Comparison result = compare({original}, {TraceSpec(events).with("W/edit", "text", texts)});
  RC_ASSERT(result.mismatches.size() == 1U);
  RC_ASSERT(result.mismatches[0].property == "step" && result.mismatches[0].step == lost);
}

RC_GTEST_PROP(Pairing, AlignmentCostsWhatTheEditDistanceIs, ()) {
  const auto word = rc::gen::container<std::string>(rc::gen::element('a', 'b', 'c'));
  const std::string left = *rc::gen::resize(40, word);
  const std::string right = *rc::gen::resize(40, word);
  std::vector<unsigned> partners(left.size(), unpaired);
  alignSequences(
      {0, static_cast<unsigned>(left.size())}, {0, static_cast<unsigned>(right.size())}, 1,
      [&](unsigned one, unsigned other) { return left[one] != right[other]; }, partners);
  size_t cost = left.size() + right.size();
  unsigned next = 0;
  for (const auto [index, partner] : llvm::enumerate(partners))
    if (partner != unpaired) {
      RC_ASSERT(partner >= std::exchange(next, partner + 1));
      cost -= 1 + (left[index] == right[partner]);
    }
  RC_ASSERT(cost == llvm::StringRef(left).edit_distance(right));
}

RC_GTEST_PROP(Ranking, RealOnesComeFirstAndEntropyRises, ()) {
  const unsigned steps = 1 + below(4);
  const Comparison result = compare({anyRun(steps), anyRun(steps)}, {anyRun(steps)});
  RC_ASSERT(std::ranges::is_sorted(result.mismatches, {}, [](const Mismatch &mismatch) {
    return std::tuple(mismatch.noise, mismatch.repeatEntropy, mismatch.entropy);
  }));
  for (const auto [index, mismatch] : llvm::enumerate(result.mismatches))
    RC_ASSERT(mismatch.rank == index + 1);
  RC_ASSERT((result.state == State::Differs) == !realOf(result).empty());
}

RC_GTEST_PROP(Ranking, FoldingLosesAndRepeatsNothing, ()) {
  const unsigned steps = 1 + below(4);
  const TraceSpec original = anyRun(steps);
  const TraceSpec candidate = anyRun(steps);
  std::multiset<std::string> folded;
  std::multiset<std::string> flat;
  flatten(compare({original}, {candidate}).mismatches, folded);
  flatten(compare({original}, {candidate}, paperModel).mismatches, flat);
  RC_ASSERT(folded == flat);
  RC_ASSERT(std::set(flat.begin(), flat.end()).size() == flat.size());
}

RC_GTEST_PROP(Ranking, OneChangedValueIsFoundWithItsStepAndEntropy, ()) {
  const unsigned steps = 1 + below(30);
  TraceSpec::Values values;
  std::map<int, double> counts;
  for (unsigned step = 0; step < steps; ++step) {
    const int value = below(4);
    values.emplace_back(value);
    ++counts[value];
  }
  double entropy = 0;
  for (const auto [value, count] : counts)
    entropy -= count / steps * std::log(count / steps);
  const TraceSpec original = anyRun(steps).with("W/dial", "value", values);
  const unsigned step = below(steps);
  values[step] = 9;
  const Comparison result =
      compare({original, original}, {original.with("W/dial", "value", values)});
  RC_ASSERT(namesOf(result.mismatches) == std::vector<std::string>{"W/dial.value"});
  RC_ASSERT(result.mismatches[0].step == step);
  RC_ASSERT(std::abs(result.mismatches[0].entropy - entropy) < 1e-9);
}

} // namespace
} // namespace guimut
