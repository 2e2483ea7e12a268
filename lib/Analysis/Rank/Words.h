#pragma once

#include "Model/Trace.h"

namespace guimut {

/// A piece of a text. What changes together, as the parts of a date do, is one piece.
struct Word {
  enum Kind {
    Mark,
    Letters,
    /// With its sign, separators and unit of size.
    Number,
    /// Letters and digits.
    Code,
    /// A long hash or a temporary name, which runs may share but is never the same for long.
    Transient,
    /// A time, a date or a duration.
    Time,
  };

  /// All times are alike, and so are "file" and "files" after a number.
  bool isLike(const Word &other) const;
  bool hasDigits() const { return kind >= Number; }

  Kind kind = Mark;
  llvm::StringRef text;
  bool afterSpace = false;
  bool afterNumber = false;
};

using Words = llvm::SmallVector<Word, 12>;

/// The words of a text, or of a list or object that holds texts. They point into the value.
Words wordsOf(Value value);

/// Whether the two differ in nothing but their times.
bool differInTimes(const Words &one, const Words &other);

/// Whether the two differ in nothing but words that have digits.
bool differInDigits(const Words &one, const Words &other);

} // namespace guimut
