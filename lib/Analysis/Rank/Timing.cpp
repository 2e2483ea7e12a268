#include "Analysis/Rank/Timing.h"

#include "Analysis/Pair/Names.h"
#include "Model/Property.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <ctime>

namespace guimut {

const Timeline *referenceTimeline(const Trace &reference, const Difference &difference) {
  const TraceWidget *widget = reference.find(difference.path);
  if (!widget)
    return nullptr;
  return difference.property == property::exists ? &widget->presence
                                                 : widget->timeline(difference.property);
}

std::optional<std::string> sharedShape(const Span &span) {
  std::string shape = shapeOf(span.expected.text());
  if (shape != shapeOf(span.actual.text()))
    return std::nullopt;
  return shape;
}

bool looksLikeTime(llvm::StringRef shape) {
  static const llvm::Regex pattern(
      "#:#|#[-/.]#[-/.]#|# ?([mun]?s|secs?|seconds?|min|minutes?)[^a-z]");
  return pattern.match(shape);
}

static bool wasRecordedAt(const Trace &trace, int64_t hour, int64_t minute,
                          std::optional<int64_t> second) {
  // Half a day, for clocks that count to twelve.
  constexpr int64_t period = 12 * 3600;
  constexpr int64_t grace = 2;
  const int64_t shown = hour * 3600 + minute * 60 + second.value_or(0);
  const time_t earliest = trace.started - grace - (second ? 0 : 59);
  tm local{};
  localtime_r(&earliest, &local);
  return llvm::any_of(std::array<int64_t, 2>{0, local.tm_gmtoff}, [&](int64_t zone) {
    const int64_t sinceEarliest = ((shown - earliest - zone) % period + period) % period;
    return earliest + sinceEarliest <= trace.ended + grace;
  });
}

/// The text without the times of day and the seconds since 1970 at which the trace was recorded.
static std::string withoutRecordingTimes(llvm::StringRef text, const Trace &trace) {
  static const llvm::Regex pattern(
      "([0-9]{1,2}):([0-9]{2})(:([0-9]{2})([.,:][0-9]+)?)?|([0-9]{10})([.]?[0-9]+)?");
  auto number = [](llvm::StringRef digits) { return std::stoll(digits.str()); };
  std::string rest;
  for (llvm::SmallVector<llvm::StringRef> parts; pattern.match(text, &parts);) {
    const bool recorded =
        parts[6].empty()
            ? wasRecordedAt(trace, number(parts[1]), number(parts[2]),
                            parts[4].empty() ? std::nullopt : std::optional(number(parts[4])))
            : number(parts[6]) >= trace.started - 2 && number(parts[6]) <= trace.ended + 2;
    rest.append(text.begin(), parts[0].begin());
    rest += recorded ? "\n" : parts[0];
    text = text.drop_front(parts[0].end() - text.begin());
    for (const char *space : {"", " ", "\xE2\x80\xAF"})
      if (llvm::StringRef half = text;
          recorded && half.consume_front(space) &&
          (half.consume_front_insensitive("am") || half.consume_front_insensitive("pm")))
        text = half;
  }
  return rest + text.str();
}

bool showsWallClock(const Span &span, const Trace &reference, const Trace &other) {
  // The search for times is slow, and most values cannot hold one.
  if (!llvm::StringRef(shapeOf(span.expected.text())).contains("#:#") &&
      (llvm::count_if(span.expected.text(), llvm::isDigit) < 10 || !sharedShape(span)))
    return false;
  return withoutRecordingTimes(span.expected.text(), reference) ==
         withoutRecordingTimes(span.actual.text(), other);
}

static double firstNumberIn(Value value) {
  const llvm::StringRef digits = value.text().drop_until(llvm::isDigit);
  return Value{digits.data()}.number();
}

bool countsUp(const Timeline &timeline, llvm::StringRef shape) {
  std::vector<double> numbers;
  for (const Timeline::Change &change : timeline.changes)
    if (change.value && shapeOf(change.value.text()) == shape)
      numbers.push_back(firstNumberIn(change.value));
  auto skips = [](double one, double next) { return next != one + 1; };
  return numbers.size() > 1 && std::ranges::adjacent_find(numbers, skips) == numbers.end();
}

bool isOneTickApart(const Span &span) {
  return std::abs(firstNumberIn(span.expected) - firstNumberIn(span.actual)) == 1;
}

bool isLag(const Timeline *timeline, const Difference &difference, const Span &span) {
  if (!timeline)
    return false;
  const llvm::ArrayRef<Timeline::Change> changes = timeline->changes;
  const size_t next = timeline->changesUntil(span.first);
  const bool absent = difference.property == property::exists && !span.actual.isTrue();
  const Value actual = absent ? Value() : span.actual;
  const unsigned start = next > 0 ? changes[next - 1].step : 0;
  const bool fromStart = span.first == start;
  const bool toEnd = next < changes.size() && span.last + 1 == changes[next].step;
  if (toEnd && !fromStart)
    return actual == changes[next].value && !difference.spanAt(span.first - 1);
  return fromStart && !toEnd && !span.toTheEnd &&
         actual == (next > 1 ? changes[next - 2].value : Value()) &&
         !difference.spanAt(span.last + 1);
}

} // namespace guimut
