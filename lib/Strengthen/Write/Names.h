#pragma once

#include "Strengthen/Check.h"
#include "Strengthen/TestIndex.h"

namespace guimut {

/// How a sentence calls it: "erase", "the QPushButtons of calculator".
std::string nameOfSubject(const AskedSubject &subject, const TestIndex &index);

/// "pending is visible".
std::string describeCheck(const Check &check, const TestIndex &index);

/// Each gives a name that is not in `taken`, and adds it to that.
std::string nameVariable(const AskedSubject &subject, std::set<std::string> &taken);
std::string nameEarlierText(Question question, const TestIndex &index,
                            std::set<std::string> &taken);
std::string uniqueName(const std::string &wanted, std::set<std::string> &taken);

/// Says what the trial does and what its first check is about, in the manner of its neighbour's
/// name.
std::string nameTestFunction(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                             std::set<std::string> &taken);
/// For a function that makes the variable.
std::string nameSetUpFunction(const std::string &variable, std::set<std::string> &taken);

} // namespace guimut
