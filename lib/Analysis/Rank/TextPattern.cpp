#include "Analysis/Rank/TextPattern.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace guimut {

static bool isLetters(const Word &word) { return word.kind == Word::Letters; }

/// A random id may happen to have no digit, or nothing else.
static bool mayBeNumber(const Word &word) {
  return word.hasDigits() || llvm::all_of(word.text, llvm::isHexDigit);
}

TextPattern::TextPattern(llvm::ArrayRef<Value> ofEachRun) {
  for (const Value value : ofEachRun)
    runs.push_back(wordsOf(value));
  if (llvm::all_of(runs, [&](const Words &run) { return run.size() == runs[0].size(); }))
    compareInPlace();
  else
    compareEnds();
  widenGaps();
  // Beside a small number that varies, another may agree by chance.
  if (counts || randomWords > 0)
    freeNumbers();
  dropChanceMatches();
}

/// The marks, digits and stray letters that touch a random part may be of it, as in base 64.
void TextPattern::widenGaps() {
  const auto isGap = [](const Slot &slot) { return slot.takes >= Slot::AnyCode; };
  const auto isFragment = [](const Slot &slot) {
    return slot.word.kind == Word::Letters ? slot.word.text.size() < 3
                                           : slot.word.text.size() < 5 || slot.takes != Slot::Same;
  };
  const auto areOne = [&](const Slot &left, const Slot &right) {
    return (isGap(left) && isGap(right) && left.takes == Slot::Anything) ||
           (!right.word.afterSpace &&
            (isGap(left) ? isGap(right) || isFragment(right) : isGap(right) && isFragment(left)));
  };
  for (const Slot &slot : std::exchange(slots, {})) {
    slots.push_back(slot);
    while (slots.size() > 1 && areOne(slots.end()[-2], slots.back())) {
      const Slot::Takes takes = slots.back().takes;
      slots.pop_back();
      slots.back().takes = std::max(slots.back().takes, takes);
    }
  }
}

void TextPattern::compareInPlace() {
  for (const auto [index, word] : llvm::enumerate(runs[0])) {
    const auto inAll = [&](auto holds) {
      return llvm::all_of(runs, [&](const Words &run) { return holds(run[index]); });
    };
    if (inAll([&](const Word &other) { return word.isLike(other); }) &&
        word.kind != Word::Transient) {
      slots.push_back({Slot::Same, word});
    } else if (inAll([](const Word &other) { return other.kind == Word::Number; })) {
      slots.push_back({Slot::AnyNumber, word});
      counts |= !inAll([](const Word &other) {
        return other.text.size() > 3 && llvm::all_of(other.text, llvm::isDigit);
      });
    } else if (inAll([](const Word &other) { return other.hasDigits(); })) {
      slots.push_back({Slot::AnyCode, word});
    } else {
      slots.push_back({Slot::Anything, word});
      randomWords += inAll([](const Word &other) { return !other.hasDigits(); });
    }
  }
}

void TextPattern::compareEnds() {
  size_t shortest = SIZE_MAX;
  for (const Words &run : runs)
    shortest = std::min(shortest, run.size());
  const auto slotAt = [&](auto wordOf) -> std::optional<Slot> {
    const Word &word = wordOf(runs[0]);
    if (llvm::all_of(runs, [&](const Words &run) { return word.isLike(wordOf(run)); }))
      return Slot{word.kind == Word::Transient ? Slot::AnyCode : Slot::Same, word};
    if (llvm::all_of(runs, [&](const Words &run) { return wordOf(run).hasDigits(); }))
      return Slot{Slot::AnyCode, word};
    return std::nullopt;
  };
  std::vector<Slot> tail;
  while (slots.size() < shortest)
    if (const auto slot = slotAt([&](const Words &run) { return run[slots.size()]; }))
      slots.push_back(*slot);
    else
      break;
  while (slots.size() + tail.size() < shortest)
    if (const auto slot = slotAt([&](const Words &run) { return run.rbegin()[tail.size()]; }))
      tail.push_back(*slot);
    else
      break;
  for (const Words &run : runs) {
    const auto middle = llvm::ArrayRef(run).drop_front(slots.size()).drop_back(tail.size());
    const auto isSeparate = [](const Word &word) { return isLetters(word) && word.afterSpace; };
    randomWords = std::max<size_t>(
        {randomWords, llvm::any_of(middle, isLetters), size_t(llvm::count_if(middle, isSeparate))});
  }
  slots.push_back({Slot::Anything, slots.size() < runs[0].size() ? runs[0][slots.size()] : Word()});
  llvm::append_range(slots, llvm::reverse(tail));
}

void TextPattern::freeNumbers() {
  for (Slot &slot : slots)
    if (slot.takes == Slot::Same && slot.word.kind == Word::Number)
      slot.takes = Slot::AnyNumber;
}

/// Random sentences share a word now and then. Steady words must outweigh the random ones, or be
/// set apart from them: by a colon, by a time, or as a capitalised opening to a single word.
void TextPattern::dropChanceMatches() {
  const auto isSteady = [](const Slot &slot) {
    return slot.takes == Slot::Same && slot.word.kind != Word::Mark &&
           slot.word.kind != Word::Number;
  };
  const auto isGap = [](const Slot &slot) { return slot.takes == Slot::Anything; };
  const size_t steady = llvm::count_if(slots, isSteady);
  if (steady * (runs.size() - 1) > 2 * randomWords)
    return;
  const auto gap = llvm::find_if(slots, isGap);
  const llvm::StringRef first = slots.empty() ? "" : slots[0].word.text;
  if (steady > 0 && randomWords == 1 && isSteady(slots[0]) &&
      !llvm::is_contained({"The", "A", "An"}, first) && llvm::isUpper(first.front()) &&
      (runs.size() > 2 || steady > 1))
    return;
  const auto setsApart = [&](const Slot &slot) {
    return steady > 0 && slot.takes == Slot::Same &&
           (slot.word.kind == Word::Time || slot.word.text == ":");
  };
  const auto headEnd = std::find_if(std::make_reverse_iterator(gap), slots.rend(), setsApart);
  const auto lastGap = llvm::find_if(llvm::reverse(slots), isGap);
  std::vector<Slot> kept(slots.begin(), headEnd.base());
  kept.push_back({Slot::Anything, {}});
  if (gap != slots.end())
    kept.insert(kept.end(), std::find_if(lastGap.base(), slots.end(), setsApart), slots.end());
  slots = std::move(kept);
}

bool TextPattern::matches(const Words &text) const {
  // Where in the text the slots so far can end, in rising order.
  llvm::SmallVector<size_t> ends = {0};
  for (const Slot &slot : slots) {
    llvm::SmallVector<size_t> next;
    if (slot.takes == Slot::Anything) {
      llvm::append_range(next, llvm::seq(ends.front(), text.size() + 1));
      ends = std::move(next);
      continue;
    }
    for (size_t at : ends) {
      if (at == text.size() || (!next.empty() && at < next.back() && slot.takes == Slot::AnyCode))
        continue;
      if (slot.takes == Slot::AnyCode) {
        do
          next.push_back(++at);
        while (at < text.size() && !text[at].afterSpace);
      } else if (slot.takes == Slot::Same ? slot.word.isLike(text[at]) : mayBeNumber(text[at])) {
        next.push_back(at + 1);
      }
    }
    if (next.empty())
      return false;
    ends = std::move(next);
  }
  return ends.back() == text.size();
}

/// A list in random order or of random length has no new word, and lacks none that all runs have
/// equally often.
bool TextPattern::rearranges(const Words &text) const {
  if (randomWords == 0)
    return false;
  llvm::StringMap<llvm::SmallVector<unsigned, 4>> uses;
  for (const auto [index, run] : llvm::enumerate(runs))
    for (const Word &word : llvm::make_filter_range(run, isLetters))
      ++uses.try_emplace(word.text, runs.size()).first->second[index];
  llvm::StringSet<> shown;
  for (const Word &word : llvm::make_filter_range(text, isLetters))
    if (shown.insert(word.text); !uses.contains(word.text))
      return false;
  return llvm::all_of(uses, [&](const auto &entry) {
    return shown.contains(entry.first()) || !llvm::all_equal(entry.second);
  });
}

bool TextPattern::admits(const Words &text) const { return matches(text) || rearranges(text); }

bool TextPattern::isRunning() const {
  return counts || randomWords > 0 || llvm::none_of(runs[0], isLetters);
}

} // namespace guimut
