#pragma once

#include "Operator.h"

#include "Model/Mutant.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace guimut {

/// The GUI operators in the order of the paper's table, then the classic ones.
llvm::ArrayRef<Operator> allOperators();

const char *className(OperatorClass kind);

/// The operators named by comma-separated lists of acronyms and classes, in any letter case.
/// `all` is all the GUI operators.
llvm::Expected<std::vector<Operator>> findOperators(llvm::ArrayRef<std::string> lists);

/// Adds the mutant of each operator that takes the site, or the reason why it declines.
void addMutants(const std::shared_ptr<const Site> &site, llvm::ArrayRef<Operator> operators,
                Catalogue &catalogue);

} // namespace guimut
