// The texts that an exploration types into a field. A toolkit describes the field, and its
// validator has the last word on each text.
#pragma once

#include "Probe/Core/InputDriver.h"

#include <optional>

namespace guimut::probe {

struct Field {
  enum Verdict { Invalid, Unfinished, Valid };

  /// Its name and label.
  std::string name;
  std::string placeholder;
  /// As QLineEdit::inputMask spells it.
  std::string mask;
  /// One that its completer offers.
  std::string completion;
  /// Of a field for numbers, where the validator tells.
  std::optional<std::pair<double, double>> range;
  /// In characters; 0 if there is none to speak of.
  size_t longest = 0;
  /// Unset, any text will do.
  std::function<Verdict(const std::string &text)> validate;
};

/// First a valid text, and then those at the field's boundaries.
std::vector<std::string> valuesFor(const Field &field);

/// The ends of a range that are safe to try: a program may take a huge number at its word.
std::vector<double> modestEnds(double minimum, double maximum);

/// With as few digits as it takes.
std::string spellNumber(double number);

/// The range of the whole numbers that `contains` accepts, if some modest one is in it.
std::optional<std::pair<double, double>> findRange(const std::function<bool(double)> &contains);

} // namespace guimut::probe
