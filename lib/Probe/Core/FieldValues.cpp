#include "Probe/Core/FieldValues.h"

#include "Protocol/Words.h"

#include <algorithm>
#include <cmath>

namespace guimut::probe {

static constexpr int largestModestNumber = 100000;
/// A search for it finds something in nearly any text.
static constexpr char commonLetter[] = "e";

std::vector<double> modestEnds(double minimum, double maximum) {
  std::vector<double> ends;
  for (const double end : {minimum, maximum})
    if (std::abs(end) <= largestModestNumber && minimum < maximum)
      ends.push_back(end);
  return ends;
}

std::string spellNumber(double number) {
  char digits[400];
  return {digits, std::to_chars(digits, std::end(digits), number, std::chars_format::fixed).ptr};
}

std::optional<std::pair<double, double>> findRange(const std::function<bool(double)> &contains) {
  std::optional<std::pair<double, double>> range;
  for (int number = -largestModestNumber - 1; number <= largestModestNumber + 1; ++number)
    if (contains(number))
      range = {range ? range->first : number, number};
  return range;
}

static std::string lowerCased(std::string text) {
  for (char &letter : text)
    if (letter >= 'A' && letter <= 'Z')
      letter += 'a' - 'A';
  return text;
}

/// Fills each place of the mask, and leaves out the separators, which the field has already.
static std::string fillMask(std::string_view mask) {
  std::string text;
  for (size_t at = 0; at < mask.size() && mask[at] != ';'; ++at)
    if (mask[at] == '\\')
      ++at;
    else if (std::string_view("AaNnXxHh").find(mask[at]) != mask.npos)
      text += 'A';
    else if (std::string_view("90Dd#Bb").find(mask[at]) != mask.npos)
      text += '1';
  return text;
}

/// The example in a placeholder such as "e.g. 12:30", or one that is an example as it stands.
static std::string exampleIn(const std::string &placeholder) {
  const std::string lower = lowerCased(placeholder);
  for (const std::string_view lead : {"e.g.", "for example", "example:", "such as", "ex:"})
    if (const size_t at = lower.find(lead); at != lower.npos) {
      const size_t start = placeholder.find_first_not_of(" ,:\"'", at + lead.size());
      const size_t end = placeholder.find_last_not_of(" )\"'");
      return start <= end && end != lower.npos ? placeholder.substr(start, end + 1 - start) : "";
    }
  std::string filled = lower;
  for (const auto &[part, digits] : {std::pair<std::string_view, const char *>{"yyyy", "2001"},
                                     {"mm", "02"},
                                     {"dd", "03"},
                                     {"hh", "04"},
                                     {"ss", "05"}})
    if (const size_t at = filled.find(part); at != filled.npos)
      filled.replace(at, part.size(), digits);
  if (filled != lower && filled.find_first_not_of("0123456789-./: ") == filled.npos)
    return filled;
  const bool isExample = !lower.ends_with("..") && lower.find(' ') == lower.npos &&
                         lower.find_first_of("0123456789@/") != lower.npos;
  return isExample ? placeholder : "";
}

/// Texts for the kinds of field that the words name, or for all kinds. No address is anyone's.
static std::vector<std::string> textsForKinds(std::string words, bool ofAnyKind) {
  static constexpr std::pair<std::string_view, const char *> kinds[] = {
      {" search ", commonLetter},
      {" find ", commonLetter},
      {" filter ", commonLetter},
      {"mail", "test@example.org"},
      {"url", "https://example.org"},
      {"website", "https://example.org"},
      {" ip ", "192.0.2.1"},
      {"host", "example.org"},
      {" port ", "8080"},
      {"phone", "5550100"},
      {" date ", "2001-02-03"},
      {" time ", "04:05"},
      {" zip", "12345"},
      {"postal", "12345"},
      {"colo", "#336699"},
      {"number", "42"},
      {"amount", "42"},
      {"quantity", "42"},
      {"price", "42"},
      {" age ", "42"},
      {" count ", "42"}};
  // Fields are often numbered, as in "port2".
  std::ranges::replace_if(words, [](char letter) { return letter >= '0' && letter <= '9'; }, ' ');
  const std::string spaced = spacedWords(words);
  std::vector<std::string> texts;
  for (const auto &[word, text] : kinds)
    if (ofAnyKind || spaced.find(word) != spaced.npos)
      texts.emplace_back(text);
  return texts;
}

/// Types on, as far as the validator allows, until it is content. Taking the letter that was used
/// least gets out of a part such as `\w+` that would take one letter for ever.
static std::optional<std::string> growValidText(const Field &field) {
  std::string letters = "aA1@.-_:/ ";
  for (char letter = '!'; letter <= '~'; ++letter)
    if (letters.find(letter) == letters.npos)
      letters += letter;
  constexpr size_t longestText = 200;
  std::string text;
  while (text.empty() || field.validate(text) != Field::Valid) {
    const auto next = std::ranges::find_if(
        letters, [&](char letter) { return field.validate(text + letter) != Field::Invalid; });
    if (next == letters.end() || text.size() == longestText)
      return std::nullopt;
    text += *next;
    std::rotate(next, next + 1, letters.end());
  }
  for (size_t at = text.size(); at-- > 0;)
    if (std::string shorter = std::string(text).erase(at, 1);
        !shorter.empty() && field.validate(shorter) == Field::Valid)
      text = std::move(shorter);
  return text;
}

static std::string validTextFor(const Field &field) {
  if (!field.mask.empty())
    return fillMask(field.mask);
  std::vector<std::string> candidates = {field.completion, exampleIn(field.placeholder)};
  std::ranges::move(textsForKinds(field.name + ' ' + field.placeholder, /*ofAnyKind=*/false),
                    std::back_inserter(candidates));
  if (field.range) {
    const auto [minimum, maximum] = *field.range;
    candidates.insert(candidates.end(), {"42", spellNumber(std::round((minimum + maximum) / 2)),
                                         spellNumber(minimum)});
  }
  const std::string sample = sampleText;
  candidates.insert(candidates.end(),
                    {sample.substr(0, field.longest ? field.longest : sample.npos), "Test", "42",
                     field.placeholder});
  std::ranges::move(textsForKinds("", /*ofAnyKind=*/true), std::back_inserter(candidates));
  for (const std::string &text : candidates)
    if (!text.empty() && (field.longest == 0 || text.size() <= field.longest) &&
        (!field.validate || field.validate(text) == Field::Valid))
      return text;
  return growValidText(field).value_or(sample);
}

std::vector<std::string> valuesFor(const Field &field) {
  std::vector<std::string> values = {validTextFor(field)};
  const auto add = [&values](const std::string &text) {
    if (std::ranges::count(values, text) == 0)
      values.push_back(text);
  };
  constexpr size_t longestTyped = 64;
  if (values.front() == commonLetter && !field.validate)
    add(sampleText);
  if (field.range) {
    const std::vector<double> ends = modestEnds(field.range->first, field.range->second);
    for (const double end : ends)
      add(spellNumber(end + (end == field.range->first ? -1 : 1)));
    for (const double end : ends)
      add(spellNumber(end));
  } else if (field.validate || !field.mask.empty()) {
    add(values.front().substr(0, values.front().size() > 1 ? 1 : 0));
  } else if (field.longest > 0 && field.longest <= longestTyped) {
    add(std::string(field.longest + 1, 'x'));
  }
  return values;
}

} // namespace guimut::probe
