// The operators that this guimut was built with, and the mutants that they make of a site. The list
// is generated from the folders here, so the rest of guimut knows an operator only by what its
// Operator says. A stored mutant has just its acronym, which findOperator turns into that
// description. Finding sites is left to lib/Scan, and writing mutants out to lib/Emit.
#pragma once

#include "Operator.h"

#include "Model/Mutant.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace guimut {

/// In the order of their ranks.
llvm::ArrayRef<Operator> allOperators();

/// Null if there is none, as for a file that another version of guimut stored.
const Operator *findOperator(std::string_view acronym);

/// Whether the mutant is equivalent, and not a survivor, if it leaves the GUI's state as it was.
bool canBeEquivalent(const Mutant &mutant);

/// Whether its effect changes nothing until its event fires or its widget is on screen.
bool waitsUntilExercised(const Mutant &mutant);

/// What a test must reach for the mutant to change anything: the key of its site, or of a change
/// there.
std::string keyToReach(const Mutant &mutant);

/// What the mutant makes wrong, as in "enabled state" or "mnemonic". Empty for most operators.
std::string attributeOf(const Mutant &mutant);

const char *className(OperatorClass kind);

/// The operators named by comma-separated lists of acronyms and classes, in any letter case.
/// `all` is those that are not opt-in.
llvm::Expected<std::vector<Operator>> findOperators(llvm::ArrayRef<std::string> lists);

/// Adds the mutant of each operator that takes the site, or the reason why it declines.
void addMutants(const std::shared_ptr<const Site> &site, llvm::ArrayRef<Operator> operators,
                Catalogue &catalogue);

} // namespace guimut
