#include "Toolkits/qt/Scan/Slots.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/ListenerCode.h"
#include "Scan/Ast/Repeatable.h"
#include "Scan/Ast/SiteBuilder.h"

namespace guimut::qt {

using namespace clang;

std::string signalOrSlotName(Unit &unit, const Expr &written) {
  // SIGNAL() and SLOT() put a digit before the signature.
  if (const auto *literal = firstInside<StringLiteral>(&written);
      literal && literal->isOrdinary() && literal->getString().contains('(') &&
      !functionName(written))
    return literal->getString().drop_front().split('(').first.trim().str();
  return callableName(unit, written);
}

void examineSlot(Unit &unit, FoundSite &found, StringRef slot, const CXXRecordDecl *receiver,
                 bool lendsArguments) {
  const auto [head, parameters] = slot.split('(');
  const StringRef name = head.trim();
  noteListenerCode(found, name, receiver);
  Handlers handlers;
  addMethods(receiver, &unit.ast.Idents.get(name), handlers);
  if (!parameters.empty() && !parameters.contains('<')) {
    const StringRef list = parameters.split(')').first.trim();
    const size_t count = list.empty() || list == "void" ? 0 : list.count(',') + 1;
    llvm::erase_if(handlers, [&](const FunctionDecl *handler) {
      return count < handler->getMinRequiredArguments() || count > handler->getNumParams();
    });
  }
  // A derived class's slot of that name wins, virtual or not.
  if (markIfAllRepeatable(unit, found, handlers, receiver, lendsArguments))
    found.disprovedBy.push_back(fact::isOverridden(scopedName(*receiver), name.str()));
}

/// The text of SLOT(), which debug builds pass through qFlagLocation.
static StringRef slotText(const Expr &written) {
  const Expr *expression = written.IgnoreParenImpCasts();
  if (const auto *call = dyn_cast<CallExpr>(expression);
      call && call->getDirectCallee() &&
      call->getDirectCallee()->getNameAsString() == "qFlagLocation")
    expression = call->getArg(0)->IgnoreParenImpCasts();
  const auto *literal = dyn_cast<StringLiteral>(expression);
  StringRef text = literal && literal->isOrdinary() ? literal->getString() : "";
  return text.consume_front("1") ? text.split('\0').first : "";
}

void examineListener(Unit &unit, FoundSite &found, const Expr &listener,
                     const CXXRecordDecl *receiver, const Expr *signal) {
  noteListenerCode(unit, found, listener, receiver);
  if (listener.isInstantiationDependent())
    return;
  // A signal of the project's may pass a reference to one of the project's variables.
  const FunctionDecl *sent = signal ? namedFunction(*signal, unit) : nullptr;
  const bool lendsArguments = signal && (!sent || unit.projectFile(sent->getLocation()));
  if (const StringRef slot = slotText(listener); !slot.empty())
    examineSlot(unit, found, slot, receiver, lendsArguments);
  else
    markIfRepeatable(unit, found, listener, receiver, lendsArguments);
}

} // namespace guimut::qt
