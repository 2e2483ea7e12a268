#pragma once

#include "Model/Suggestion.h"
#include "Strengthen/Proof.h"

namespace guimut {

/// The lines of the patch that one check needs.
Suggestion suggestionFor(const Check &check, const PatchedTests &patched, const TestIndex &index);

/// Why the mutant is left for a person.
Suggestion suggestionFor(const Mutant &mutant, const Candidates &candidates);
/// `harm` is what a test of it would touch.
Suggestion whyLeft(const Mutant &mutant, Hindrance hindrance, const std::string &harm);

} // namespace guimut
