// Reads what a test's output says of its cases. A test may be a script that runs programs of any
// framework, so every framework's reader sees every line.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace guimut {

struct FailedCase {
  std::string name;
  /// What else the output may mean, as where it wraps a long name. The likeliest comes last.
  std::vector<std::string> otherNames = {};
  /// The case's first failure in its own words, and the place of that check.
  std::string message = {}, place = {};
  /// The framework may yet say that the case was allowed to fail.
  bool isTentative = false;

  /// Its name as `known` spells it, or else as the output does.
  std::string nameAmong(llvm::ArrayRef<std::string> known) const;
};

struct CaseFindings {
  std::vector<FailedCase> failures;
  /// Only some frameworks name the cases that pass.
  unsigned passes = 0, skips = 0;
  /// The start of all that the skipped cases gave as their reasons.
  std::string skipReasons;
  /// How many of Qt Test's objects ran.
  unsigned testObjects = 0;

  /// Gives the index of the new entry, or none if the case has one already or there are too many.
  std::optional<size_t> addFailure(FailedCase failure);
};

/// Adds a line to a message, with single spaces and up to a length that a terminal can show.
void extendMessage(std::string &message, llvm::StringRef line);

/// "form.cpp:12", from "/src/form.cpp:12" or "/src/form.cpp(12)".
std::string shortPlace(llvm::StringRef place);

class OutputReader {
public:
  virtual ~OutputReader() = default;
  /// The line has no colour codes.
  virtual void readLine(llvm::StringRef line, CaseFindings &findings) = 0;
};

class CaseFinder {
public:
  CaseFinder();
  void readLine(llvm::StringRef line);
  const CaseFindings &findings() const { return found; }

private:
  std::vector<std::unique_ptr<OutputReader>> readers;
  CaseFindings found;
};

CaseFindings findCases(llvm::StringRef output);

} // namespace guimut
