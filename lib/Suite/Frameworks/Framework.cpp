#include "Suite/Frameworks/Framework.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

namespace guimut {

llvm::ArrayRef<const Framework *> allFrameworks() {
  // Qt Test comes last, since programs of the others borrow its event helpers.
  static const Framework *const frameworks[] = {
      &googleTestFramework(), &catch2Framework(),      &catch3Framework(), &doctestFramework(),
      &boostTestFramework(),  &qtQuickTestFramework(), &qtTestFramework()};
  return frameworks;
}

const Framework *frameworkNamed(llvm::StringRef name) {
  for (const Framework *framework : allFrameworks())
    if (name == framework->name)
      return framework;
  return nullptr;
}

std::vector<const Framework *> findFrameworks(const Step &step) {
  if (step.arguments.empty() || step.willFail || !step.passPatterns.empty() || !step.junit.empty())
    return {};
  const auto program = llvm::MemoryBuffer::getFile(step.arguments.front(), false, false);
  if (!program || !(*program)->getBuffer().starts_with("\177ELF"))
    return {};
  std::string arguments;
  // CMake leaves an empty argument for a generator expression that gives nothing.
  for (const std::string &argument : llvm::drop_begin(step.arguments))
    if (!argument.empty())
      arguments += " " + argument;
  std::vector<const Framework *> found;
  for (const Framework *framework : allFrameworks())
    if (llvm::Regex(std::string("^( (") + framework->harmlessArguments + "))*$").match(arguments) &&
        llvm::any_of(framework->signatures,
                     [&](const char *text) { return (*program)->getBuffer().contains(text); }))
      found.push_back(framework);
  return found;
}

} // namespace guimut
