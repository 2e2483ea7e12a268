#include "Command.h"

#include "Registry.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static const char *siteKind(Role role) {
  switch (role) {
  case Role::Creation:
    return "creation";
  case Role::Placement:
    return "placement";
  case Role::Representative:
    return "widget";
  case Role::Connection:
    return "connection";
  case Role::Window:
    return "window";
  case Role::Computation:
    return "expression";
  case Role::Setting:
    return "setting";
  case Role::ListenerPair:
    return "pair";
  }
  return "";
}

void defineOperators(Command &command) {
  command.describe("List the mutation operators", "  guimut operators");
  command.action = [](const std::vector<std::string> &) -> llvm::Expected<int> {
    constexpr const char *row = "{0,-9}{1,-11}{2,-12}{3,-14}{4}\n";
    llvm::outs() << llvm::formatv(row, "Acronym", "Class", "Site", "Tests should", "Name");
    for (const Operator &one : allOperators())
      llvm::outs() << llvm::formatv(
          row, one.acronym, className(one.kind), siteKind(one.role),
          one.testsShould == TestsShould::Tolerate ? "tolerate" : "detect", one.name);
    return Done;
  };
}

} // namespace guimut
