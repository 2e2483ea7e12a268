#include "Probe/Core/Masks.h"

#include "Probe/Core/Text.h"
#include "Protocol/Probe.h"

#include <algorithm>
#include <charconv>
#include <sstream>
#include <tuple>

namespace guimut::probe {
namespace {

struct Alias {
  std::string from, to;
  bool isSecret;
};

struct Replacement {
  size_t begin, end;
  std::string_view text;
  bool isSecret;
};

/// Where in a text a password counts as copied.
enum class Match { Nowhere, AsCell, AsWord, Anywhere };

} // namespace

static bool isLetter(unsigned char byte) {
  return byte >= 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static bool isInWord(char byte) { return isLetter(byte) || (byte >= '0' && byte <= '9'); }

static std::vector<std::string> spellingsOf(const std::string &text) {
  std::string markup, label, shownLabel, url;
  for (const char byte : text) {
    const std::string plain(1, byte);
    markup += byte == '&'   ? "&amp;"
              : byte == '<' ? "&lt;"
              : byte == '>' ? "&gt;"
              : byte == '"' ? "&quot;"
                            : plain;
    label += byte == '&' ? "&&" : plain;
    shownLabel += byte == '&' ? "" : plain;
    constexpr const char *digits = "0123456789ABCDEF";
    const bool staysInUrl =
        (isInWord(byte) && !(byte & 0x80)) || plain.find_first_of("-._~") != plain.npos;
    url += staysInUrl ? plain : std::string{'%', digits[byte >> 4 & 15], digits[byte & 15]};
  }
  std::vector<std::string> spellings{text};
  for (const std::string &other : {markup, label, shownLabel, url})
    if (2 * other.size() > text.size() && std::ranges::count(spellings, other) == 0)
      spellings.push_back(other);
  return spellings;
}

static std::vector<Alias> readAliases() {
  std::vector<Alias> aliases;
  std::istringstream list(variable(aliasesVariable));
  std::string from, to;
  while (std::getline(list, from, aliasTerminator) && std::getline(list, to, aliasTerminator)) {
    if (std::ranges::count(aliases, from, &Alias::from) > 0)
      continue;
    if (from.starts_with('/')) {
      aliases.push_back({from, to, false});
    } else if (!from.empty()) {
      // Reports know by the mask that a text is not the program's own.
      if (to.find(secretMask) == to.npos)
        to = secretMask + ('(' + to + ')');
      for (const std::string &spelling : spellingsOf(from))
        aliases.push_back({spelling, to, true});
    }
  }
  return aliases;
}

static const std::vector<Alias> &aliases() {
  static const auto &all = *new std::vector<Alias>(readAliases());
  return all;
}

/// Where each copy of `wanted` begins and ends. Any of its bytes may be escaped as in a URL, since
/// each program and toolkit escapes others.
static std::vector<std::pair<size_t, size_t>> placesOf(std::string_view wanted,
                                                       std::string_view text) {
  std::vector<std::pair<size_t, size_t>> places;
  for (size_t at = 0; (at = text.find(wanted, at)) != text.npos; ++at)
    places.emplace_back(at, at + wanted.size());
  if (text.find('%') == text.npos)
    return places;
  const auto takes = [](std::string_view &rest, unsigned char byte) {
    unsigned char escaped = 0;
    const bool isEscaped =
        rest.size() > 2 && rest[0] == '%' &&
        std::from_chars(&rest[1], &rest[2] + 1, escaped, 16).ptr == &rest[2] + 1 && escaped == byte;
    if (!isEscaped && !rest.starts_with(static_cast<char>(byte)))
      return false;
    rest.remove_prefix(isEscaped ? 3 : 1);
    return true;
  };
  for (size_t at = 0; at < text.size(); ++at)
    if (std::string_view rest = text.substr(at);
        std::ranges::all_of(wanted, [&](char byte) { return takes(rest, byte); }))
      places.emplace_back(at, text.size() - rest.size());
  return places;
}

static void findAliases(std::string_view text, std::vector<Replacement> &found) {
  for (const Alias &alias : aliases())
    for (const auto &[begin, end] : placesOf(alias.from, text))
      found.push_back({begin, end, alias.to, alias.isSecret});
}

/// Whether the text has nothing beside that part but what `items` puts around a cell.
static bool isCell(std::string_view before, std::string_view after) {
  before.remove_prefix(before.find_last_of("\t\n") + 1);
  before.remove_prefix(std::min(before.find_first_not_of(' '), before.size()));
  return (before.empty() || before == "[ ] " || before == "[x] " || before == "> ") &&
         (after.empty() || after[0] == '\t' || after[0] == '\n');
}

static bool isWord(std::string_view before, std::string_view after) {
  const auto joins = [](char byte) { return isInWord(byte) && !(byte & 0x80); };
  return (before.empty() || !joins(before.back())) && (after.empty() || !joins(after[0]));
}

static void findCopies(std::string_view text, const Password &password, Match match,
                       std::vector<Replacement> &found) {
  if (match == Match::Nowhere)
    return;
  for (const std::string &spelling : password.spellings)
    for (const auto &[at, end] : placesOf(spelling, text)) {
      const std::string_view before = text.substr(0, at), after = text.substr(end);
      if (match == Match::Anywhere ||
          (isWord(before, after) && (match == Match::AsWord || isCell(before, after))))
        found.push_back({at, end, secretMask, true});
    }
}

/// All places are found in the original text, so that no replacement can split another's secret.
static bool replaceAll(std::string &text, std::vector<Replacement> &replacements) {
  if (replacements.empty())
    return false;
  std::ranges::sort(replacements, [](const Replacement &a, const Replacement &b) {
    return std::tie(a.begin, b.end, a.text) < std::tie(b.begin, a.end, b.text);
  });
  std::string result;
  size_t done = 0;
  bool hidSecret = false;
  for (const Replacement &next : replacements) {
    if (next.end <= done)
      continue;
    if (next.begin >= done)
      result.append(text, done, next.begin - done) += next.text;
    else if (!result.ends_with(next.text))
      result += next.text;
    done = next.end;
    hidSecret |= next.isSecret;
  }
  text = result.append(text, done);
  return hidSecret;
}

std::string withAliases(std::string text) {
  std::vector<Replacement> found;
  findAliases(text, found);
  replaceAll(text, found);
  return text;
}

static bool isShort(const Password &password) { return password.characters < 4; }

static Match matchInOlderText(const Password &password) {
  if (!password.isFinished || isShort(password))
    return Match::Nowhere;
  return password.isUnmistakable ? Match::Anywhere : Match::AsCell;
}

static Match matchIn(unsigned firstReading, bool followedKey, const Password &password) {
  if (firstReading < password.since)
    return matchInOlderText(password);
  // An echo may lag behind the keys.
  if (firstReading >= password.until)
    return password.isUnmistakable && !password.isProse ? Match::AsWord : Match::Nowhere;
  if (isShort(password))
    return followedKey && firstReading == password.since ? Match::AsWord : Match::AsCell;
  return password.isUnmistakable ? Match::Anywhere : Match::AsWord;
}

Masks &Masks::ofProcess() {
  static Masks &only = *new Masks;
  return only;
}

size_t Masks::addDraft(const std::string &text) {
  passwords.push_back({.spellings = spellingsOf(text),
                       .characters = countCharacters(text),
                       .isProse = isProse(text),
                       .isUnmistakable = isUnmistakable(text),
                       .since = reading});
  return passwords.size() - 1;
}

void Masks::finish(size_t draft) {
  if (!finishedTexts.insert(passwords[draft].spellings[0]).second)
    return;
  // As a new entry, it is looked for again in the texts that were cleared of the draft.
  Password finished = passwords[draft];
  finished.isFinished = true;
  passwords.push_back(std::move(finished));
}

std::vector<Password> Masks::takeFinished() {
  std::vector<Password> finished;
  for (; taken < passwords.size(); ++taken)
    if (matchInOlderText(passwords[taken]) != Match::Nowhere)
      finished.push_back(passwords[taken]);
  return finished;
}

bool Masks::knowsSecrets() const {
  return !passwords.empty() || std::ranges::any_of(aliases(), &Alias::isSecret);
}

bool Masks::apply(std::string &text, bool isName) {
  if (text.empty())
    return false;
  SeenText &seen =
      seenTexts.try_emplace(hashBytes(text, isName), SeenText{reading, followsKey}).first->second;
  std::vector<Replacement> found;
  for (size_t index = seen.cleared; index < passwords.size(); ++index) {
    const Password &password = passwords[index];
    if (!isName || (password.isUnmistakable && seen.firstReading >= password.since))
      findCopies(text, password, matchIn(seen.firstReading, seen.followedKey, password), found);
    if (found.empty())
      seen.cleared = index + 1;
  }
  findAliases(text, found);
  return replaceAll(text, found);
}

bool Masks::applyToOldText(std::string &text, std::span<const Password> passwords) {
  std::vector<Replacement> found;
  for (const Password &password : passwords)
    findCopies(text, password, matchInOlderText(password), found);
  return replaceAll(text, found);
}

} // namespace guimut::probe
