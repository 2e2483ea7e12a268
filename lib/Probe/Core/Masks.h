// Replaces paths, the campaign's secrets and passwords in recorded text. A "reading" here is one
// snapshot of the widgets, and a "draft" is what a password field holds while it is still being
// typed into.
//
// A password such as "test" also occurs by chance. Masking it everywhere would garble the trace,
// and reveal the password by the gaps. So the plainer a password is, the more it takes for a text
// to count as a copy: that the text came after the password, holds it as a word, or is nothing
// else.
#pragma once

#include <climits>
#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace guimut::probe {

/// The text with each alias in the place of what it stands for.
std::string withAliases(std::string text);

struct Password {
  /// As it is, and then as markup, a label or a URL would spell it.
  std::vector<std::string> spellings;
  size_t characters = 0;
  bool isProse = false, isUnmistakable = false;
  /// If not, it may be only the start of what is being typed.
  bool isFinished = false;
  /// The first reading at which a field held it, and the first at which a key had changed it.
  unsigned since = 0, until = UINT_MAX;
};

class Masks {
public:
  static Masks &ofProcess();

  /// A field holds this text for now. The result names it for `finish` and `retire`.
  size_t addDraft(const std::string &text);
  void finish(size_t draft);
  void retire(size_t draft) { passwords[draft].until = reading; }
  /// The passwords finished since the last call, which earlier steps may hold.
  std::vector<Password> takeFinished();
  bool knowsSecrets() const;

  /// What is read from now on is younger than all that was read before.
  void endReading() { ++reading; }
  /// Whether the step being read is a key's, so that new text may echo what was typed.
  bool followsKey = false;

  /// Puts in aliases and masks. True if that hid a secret, and not only paths.
  bool applyToText(std::string &text) { return apply(text, false); }
  /// Paths must stay the same from run to run, so only an unmistakable password is masked.
  void applyToName(std::string &name) { apply(name, true); }
  bool isPassword(const std::string &text) const { return finishedTexts.contains(text); }

  /// Masks the passwords in a text that is older than they are. True if it held one.
  static bool applyToOldText(std::string &text, std::span<const Password> passwords);

private:
  struct SeenText {
    unsigned firstReading;
    bool followedKey;
    /// So many passwords are known not to be in the text.
    size_t cleared = 0;
  };

  bool apply(std::string &text, bool isName);

  std::vector<Password> passwords;
  std::unordered_set<std::string> finishedTexts;
  size_t taken = 0;
  /// By the hash of each text that was ever read.
  std::unordered_map<uint64_t, SeenText> seenTexts;
  unsigned reading = 0;
};

} // namespace guimut::probe
