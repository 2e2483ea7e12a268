#include "Scan/Ast/Repeatable.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/HandlerWalk.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"

#include "clang/AST/DeclTemplate.h"

namespace guimut {

using namespace clang;

using Handlers = SmallVector<const FunctionDecl *, 1>;

/// The function that an expression names, through casts and the likes of qOverload.
static const FunctionDecl *namedFunction(const Expr &written, Unit &unit) {
  const Expr *expression = written.IgnoreParenCasts();
  if (const auto *address = dyn_cast<UnaryOperator>(expression);
      address && address->getOpcode() == UO_AddrOf)
    expression = address->getSubExpr()->IgnoreParens();
  if (const auto *name = dyn_cast<DeclRefExpr>(expression))
    return dyn_cast<FunctionDecl>(name->getDecl());
  if (const auto *call = dyn_cast<CallExpr>(expression))
    if (const FunctionDecl *callee = call->getDirectCallee();
        callee && call->getNumArgs() > 0 && !unit.projectFile(callee->getLocation()) &&
        (callee->getNameAsString() == "of" || callee->getNameAsString().starts_with("wx") ||
         (callee->getOverloadedOperator() == OO_Call &&
          cast<CXXMethodDecl>(callee)->getParent()->getName().ends_with("Overload")) ||
         scopedName(*callee).starts_with("wxPrivate::")))
      return namedFunction(*call->getArg(call->getNumArgs() - 1), unit);
  return nullptr;
}

/// All the methods of that name, of the class and of its bases.
static void addMethods(const CXXRecordDecl *type, DeclarationName name, Handlers &found) {
  if (!type)
    return;
  for (const NamedDecl *member : type->lookup(name))
    if (const auto *generic = dyn_cast<FunctionTemplateDecl>(member))
      llvm::append_range(found, generic->specializations());
    else if (const auto *method = dyn_cast<CXXMethodDecl>(member))
      found.push_back(method);
  for (const CXXBaseSpecifier &base : type->bases())
    addMethods(classOf(base.getType()), name, found);
}

static bool markAll(Unit &unit, FoundSite &finding, const Handlers &handlers,
                    const CXXRecordDecl *receiver, bool lendsArguments) {
  std::set<std::string> doubts;
  for (const FunctionDecl *handler : handlers) {
    HandlerWalk walk(unit);
    walk.callHandler(*handler, receiver, lendsArguments);
    std::optional<std::set<std::string>> own = walk.doubts();
    if (!own)
      return false;
    doubts.merge(*own);
  }
  if (handlers.empty())
    return false;
  finding.site.traits.emplace_back(trait::repeatable);
  finding.doubts.assign(doubts.begin(), doubts.end());
  return true;
}

static void markSlot(Unit &unit, FoundSite &finding, StringRef slot, const CXXRecordDecl *receiver,
                     bool lendsArguments) {
  const auto [head, parameters] = slot.split('(');
  const StringRef name = head.trim();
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
  if (markAll(unit, finding, handlers, receiver, lendsArguments))
    finding.doubts.push_back(fact::isOverridden(scopedName(*receiver), name.str()));
}

void markIfRepeatable(Unit &unit, FoundSite &finding, StringRef slot,
                      const CXXRecordDecl *receiver) {
  markSlot(unit, finding, slot, receiver, /*lendsArguments=*/true);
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

void markIfRepeatable(Unit &unit, FoundSite &finding, const Expr &listener,
                      const CXXRecordDecl *receiver, const Expr *signal) {
  if (listener.isInstantiationDependent())
    return;
  const FunctionDecl *sent = signal ? namedFunction(*signal, unit) : nullptr;
  const bool lends = signal && (!sent || unit.projectFile(sent->getLocation()));
  if (const StringRef slot = slotText(listener); !slot.empty())
    return markSlot(unit, finding, slot, receiver, lends);
  Handlers handlers;
  if (const CXXRecordDecl *functor = listener.getType()->getAsCXXRecordDecl()) {
    addMethods(functor->getDefinition(), unit.ast.DeclarationNames.getCXXOperatorName(OO_Call),
               handlers);
    receiver = functor->getDefinition();
  } else if (const FunctionDecl *function = namedFunction(listener, unit)) {
    handlers.push_back(function);
  }
  markAll(unit, finding, handlers, receiver, lends);
}

} // namespace guimut
