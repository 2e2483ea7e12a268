#include "Analysis/Rank/Words.h"

#include "Analysis/Pair/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

enum class Sense { Plain, Month, OfTheClock, Duration, Size, Verb };

llvm::StringMap<Sense> tabulateSenses() {
  llvm::StringMap<Sense> senses;
  const auto add = [&](Sense sense, llvm::StringRef words) {
    for (const llvm::StringRef word : llvm::split(words, ' '))
      senses[word] = sense;
  };
  add(Sense::Month,
      "january february march april may june july august september october november december jan "
      "feb mar apr jun jul aug sep sept oct nov dec januar februar märz mär mai juni juli oktober "
      "okt dezember dez janvier février mars avril juin juillet août septembre octobre novembre "
      "décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
      "diciembre");
  add(Sense::OfTheClock,
      "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs "
      "fri sat sun montag dienstag mittwoch donnerstag freitag samstag sonntag lundi mardi "
      "mercredi jeudi vendredi samedi dimanche lunes martes miércoles jueves viernes sábado "
      "domingo am pm today yesterday tomorrow morning afternoon evening night 上午 下午 午前 午後");
  add(Sense::Duration, "ns us µs μs ms msec s sec secs second seconds millisecond milliseconds m "
                       "min mins minute minutes h hr hrs hour hours d day days week weeks");
  add(Sense::Size, "b byte bytes k kb kib mb mib gb gib tb tib");
  add(Sense::Verb, "is are was were has have");
  return senses;
}

Sense senseOf(llvm::StringRef word) {
  static const llvm::StringMap<Sense> senses = tabulateSenses();
  return word.size() > 12 ? Sense::Plain : senses.lookup(word.lower());
}

bool isLetterByte(char byte) { return llvm::isAlpha(byte) || !llvm::isASCII(byte); }

/// Qt puts a space that does not break before "PM", and between thousands.
size_t spaceAt(llvm::StringRef text) {
  for (const llvm::StringRef space : {" ", "\\n", "\\t", "\\r", "\xC2\xA0", "\xE2\x80\xAF"})
    if (text.starts_with(space))
      return space.size();
  return 0;
}

constexpr llvm::StringLiteral uuid = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

bool startsWithUuid(llvm::StringRef text) {
  return std::ranges::equal(text.take_front(uuid.size()), uuid, [](char byte, char form) {
    return form == '-' ? byte == '-' : llvm::isHexDigit(byte);
  });
}

/// Letters and digits, and the marks between digits.
size_t wordAt(llvm::StringRef text) {
  if (startsWithUuid(text))
    return uuid.size();
  size_t end = 0;
  for (; end < text.size(); ++end) {
    const char byte = text[end];
    const char before = end > 0 ? text[end - 1] : ' ';
    if (llvm::isDigit(before) && end + 1 < text.size() && llvm::isDigit(text[end + 1]) &&
        llvm::StringRef(":.,-/+'").contains(byte))
      continue;
    // Some scripts have no space around a number.
    if ((llvm::isDigit(byte) && !llvm::isASCII(before)) ||
        (!llvm::isASCII(byte) && (llvm::isDigit(before) || spaceAt(text.substr(end)))) ||
        !(llvm::isDigit(byte) || isLetterByte(byte)))
      break;
  }
  return end;
}

Word::Kind kindOfWord(llvm::StringRef text) {
  if (startsWithUuid(text))
    return Word::Transient;
  if (llvm::none_of(text, llvm::isDigit))
    return senseOf(text) == Sense::Month || senseOf(text) == Sense::OfTheClock ? Word::Time
                                                                               : Word::Letters;
  const std::string shape = shapeOf(text);
  const llvm::StringRef form = shape;
  const llvm::StringRef unit = form.substr(form.rfind('#') + 1);
  if (form.contains("#:#") || form == "#-#-#" || form == "#/#/#" || form == "#.#.#" ||
      (form.front() == '#' && senseOf(unit) == Sense::Duration))
    return Word::Time;
  if (text.size() >= 8 && llvm::all_of(text, llvm::isHexDigit))
    return Word::Transient;
  const bool isNumber = llvm::none_of(text.drop_back(unit.size()), isLetterByte) &&
                        (unit.empty() || senseOf(unit) == Sense::Size ||
                         llvm::is_contained({"st", "nd", "rd", "th"}, unit));
  return isNumber ? Word::Number : Word::Code;
}

Words splitWords(llvm::StringRef json) {
  Words words;
  bool spaced = true;
  while (!json.empty()) {
    if (const size_t space = json.front() == '"' ? 1 : spaceAt(json)) {
      json = json.drop_front(space);
      spaced = true;
      continue;
    }
    const size_t sign = json.front() == '-' && (spaced || words.back().kind == Word::Mark) &&
                        json.size() > 1 && llvm::isDigit(json[1]);
    const size_t length = wordAt(json.drop_front(sign));
    const size_t markLength = json.starts_with("\\u") ? 6 : json.front() == '\\' ? 2 : 1;
    const llvm::StringRef text = json.take_front(length ? sign + length : markLength);
    words.push_back({length ? kindOfWord(text.drop_front(sign)) : Word::Mark, text, spaced});
    json = json.drop_front(text.size());
    spaced = false;
  }
  return words;
}

/// Joins words from the end, as each new one completes a date, a duration or a size.
class Joiner {
public:
  void add(const Word &word) {
    words.push_back(word);
    if (word.kind == Word::Letters && endsIn({Word::Number, Word::Letters})) {
      if (const Sense sense = senseOf(word.text); sense == Sense::Duration || sense == Sense::Size)
        join(2, sense == Sense::Size ? Word::Number : Word::Time);
      else if (llvm::is_contained({"年", "月", "日"}, word.text))
        join(2, Word::Time);
    }
    joinDay(word);
    joinTimes();
    const llvm::StringRef before(words.front().text.begin(),
                                 word.text.begin() - words.front().text.begin());
    if (word.kind != Word::Mark && before.ends_with("/tmp/"))
      words.back().kind = Word::Transient;
  }

  Words words;

private:
  const Word &back(size_t count) const { return words[words.size() - count]; }

  bool endsIn(llvm::ArrayRef<Word::Kind> kinds) const {
    return words.size() >= kinds.size() &&
           std::ranges::equal(llvm::ArrayRef(words).take_back(kinds.size()), kinds, {},
                              &Word::kind);
  }

  void join(size_t count, Word::Kind kind) {
    const char *end = words.back().text.end();
    words.pop_back_n(count - 1);
    Word &whole = words.back();
    whole.text = {whole.text.begin(), static_cast<size_t>(end - whole.text.begin())};
    whole.kind = kind;
  }

  /// How many of the last words are these two with at most a mark, "at" or "of" between them.
  size_t pairLength(Word::Kind first, Word::Kind second) const {
    if (endsIn({first, second}))
      return 2;
    if (words.size() >= 3 && back(3).kind == first && back(1).kind == second &&
        llvm::is_contained({",", ".", "-", "/", "at", "of", "de", "and"}, back(2).text))
      return 3;
    return 0;
  }

  /// The numbers around the name of a month, be it known by itself or by standing before a year.
  void joinDay(const Word &last) {
    const bool isYear = last.kind == Word::Number && last.text.size() == 4 &&
                        (last.text.starts_with("19") || last.text.starts_with("20"));
    if (const size_t count = pairLength(Word::Number, Word::Time);
        count && (senseOf(last.text) != Sense::Plain || back(count).text.contains('/')))
      return join(count, Word::Time);
    if (const size_t count = pairLength(Word::Time, Word::Number)) {
      const llvm::StringRef time = back(count).text;
      const llvm::StringRef name = time.substr(time.find_last_of(" .,-/") + 1);
      const bool isZone = last.text.size() == 5 && last.text.front() == '-';
      if (isYear || isZone || senseOf(name) == Sense::Month ||
          (senseOf(name) == Sense::OfTheClock && !name.ends_with_insensitive("m")))
        return join(count, Word::Time);
    }
    const size_t month = isYear ? pairLength(Word::Letters, Word::Number) : 0;
    if (month == 0 || words.size() <= month || back(month).text == "of")
      return;
    const size_t day = month + 1 + (words.size() > month + 1 && back(month + 1).text == ".");
    if (back(day).kind != Word::Number || back(day).text.size() > 2)
      return;
    join(day, Word::Time);
    // The weekday in front of such a date.
    if (endsIn({Word::Letters, Word::Mark, Word::Time}) && back(2).text == ",")
      join(3, Word::Time);
  }

  void joinTimes() {
    const llvm::StringRef last = words.back().text;
    const bool isZone = (last.size() == 3 || last.size() == 4) && last.ends_with("T") &&
                        llvm::is_contained({'S', 'D', 'E', 'M'}, last.end()[-2]) &&
                        llvm::all_of(last, llvm::isUpper) && last != "LOST" && last != "TEST";
    if (const size_t count = pairLength(Word::Time, Word::Letters); count && isZone)
      join(count, Word::Time);
    if (endsIn({Word::Letters, Word::Mark, Word::Letters}) &&
        llvm::is_contained({"a", "p", "A", "P"}, back(3).text) && last.equals_insensitive("m"))
      join(3, Word::Time);
    while (const size_t count = pairLength(Word::Time, Word::Time))
      join(count, Word::Time);
  }
};

} // namespace

bool Word::isLike(const Word &other) const {
  if (kind != other.kind)
    return false;
  if (kind >= Transient || text == other.text)
    return true;
  if (kind != Letters || !afterNumber || !other.afterNumber)
    return false;
  if (senseOf(text) == Sense::Verb && senseOf(other.text) == Sense::Verb)
    return true;
  const auto [shorter, longer] = std::minmax(
      text, other.text, [](llvm::StringRef a, llvm::StringRef b) { return a.size() < b.size(); });
  return shorter.size() > 2 && longer.size() > shorter.size() &&
         longer.size() <= shorter.size() + 2 && longer.starts_with(shorter.drop_back());
}

Words wordsOf(Value value) {
  if (!value.text().contains('"'))
    return {};
  Joiner joiner;
  for (const Word &word : splitWords(value.text()))
    joiner.add(word);
  unsigned reach = 0;
  for (Word &word : joiner.words) {
    word.afterNumber = reach > 0;
    // Far enough for "2 new files were".
    reach = word.kind == Word::Number ? 3 : reach - (reach > 0);
  }
  return std::move(joiner.words);
}

bool differInTimes(const Words &one, const Words &other) {
  return std::ranges::equal(one, other, [](const Word &a, const Word &b) {
    return a.text == b.text || (a.kind == Word::Time && b.kind == Word::Time);
  });
}

bool differInDigits(const Words &one, const Words &other) {
  return std::ranges::equal(one, other, [](const Word &a, const Word &b) {
    return a.isLike(b) || (a.hasDigits() && b.hasDigits());
  });
}

} // namespace guimut
