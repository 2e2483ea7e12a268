#pragma once

#include "Scan/Vocabulary.h"

#include <set>
#include <string>

namespace guimut {

/// Tells which of the program's texts a check may spell out: those that are made of the project's
/// own untranslated string literals, digits and punctuation. Any other may be a translation, or
/// come from the machine, the user or the clock.
class Literals {
public:
  explicit Literals(llvm::StringRef translators) : translators(translators) {}

  void addCode(llvm::StringRef code);
  /// A form's texts get translated.
  void addForm(llvm::StringRef markup);

  bool allows(llvm::StringRef text) const;
  /// Whether it has this year in it, or the number of cores in a project that asks for that.
  bool mayVary(llvm::StringRef text) const;

private:
  void addPlain(llvm::StringRef text);
  void addTranslated(llvm::StringRef text);

  llvm::StringRef translators;
  std::set<std::string, std::less<>> plainWords, translatedPieces;
  bool usesLocale = false, countsCores = false;
};

} // namespace guimut
