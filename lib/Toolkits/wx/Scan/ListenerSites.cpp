#include "Toolkits/wx/Scan/Sites.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/ListenerCode.h"
#include "Scan/Ast/ListenerPairs.h"
#include "Scan/Ast/Repeatable.h"
#include "Scan/Ast/SiteBuilder.h"
#include "Scan/Ast/Types.h"
#include "Scan/Ast/WidgetNames.h"
#include "Scan/Ast/WidgetSites.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace guimut::wx {

using namespace clang;

/// The id that the binding is for, or else the object that hears the event.
static std::string senderName(const CXXMemberCallExpr &call, const MemberExpr &callee, Unit &unit) {
  const SmallVector<const Expr *> arguments = writtenArguments(call);
  for (const auto [argument, parameter] : llvm::zip(arguments, call.getMethodDecl()->parameters()))
    if (parameter->getName() == "winid")
      if (std::string id = unit.label(argument->getSourceRange()); id != "wxID_ANY" && id != "-1")
        return id;
  return objectName(callee, unit);
}

/// Timers, threads and the like have ids too.
static bool isOfControl(StringRef event) {
  return llvm::none_of(std::array{"TIMER", "THREAD", "SOCKET", "PROCESS", "RANGE"},
                       [&](StringRef word) { return event.contains(word); });
}

void addBinding(Unit &unit, const CXXMemberCallExpr &call) {
  const auto *callee = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParens());
  const SmallVector<const Expr *> arguments = writtenArguments(call);
  // Connect() may take one or two ids first; in every form the event precedes the handler.
  const auto *handler = llvm::find_if(llvm::drop_begin(arguments), [](const Expr *argument) {
    return !argument->getType()->isIntegralOrEnumerationType();
  });
  if (!callee || handler == arguments.end())
    return;
  SiteBuilder builder(unit, call, "connection", Role::Connection);
  builder.describeWidget("", classBehind(*call.getImplicitObjectArgument()));
  builder.describeListener(senderName(call, *callee, unit),
                           unit.label(handler[-1]->getSourceRange()),
                           callableName(unit, **handler));
  // An override in the class of the object that gets the call is one below the method's class.
  markIfRepeatable(unit, builder.found, **handler, nullptr);
  noteListenerCode(unit, builder.found, **handler, nullptr);
  const Site &site = builder.found.site;
  if (site.widget != "this" && isOfControl(site.event) &&
      kindOfClass(classBehind(*call.getImplicitObjectArgument())) != ClassKind::Other)
    unit.pairs->add(
        builder, call, unit.text((*handler)->getSourceRange()),
        [&call](SiteBuilder &pair, const std::string &hook) { hookBeforeCall(pair, call, hook); });
  const std::string link = unit.runtime("Link");
  if (callee->isImplicitAccess())
    builder.wrap(SourceRange(callee->getBeginLoc(), callee->getMemberLoc()), link + "(this)->", "");
  else if (callee->isArrow())
    builder.wrap(objectRange(*callee), link + "(&*(", "))");
  else
    builder.wrap(objectRange(*callee), link + ".object(", ")");
  builder.finish();
}

static const Expr *handlerOfEntry(const Expr *entry) {
  const auto *made = firstInside<CXXConstructExpr>(entry);
  // Before C++17 the entry is copied into the table.
  if (made && made->getNumArgs() == 1)
    return handlerOfEntry(made->getArg(0));
  return made && made->getNumArgs() == 5 ? made->getArg(3) : nullptr;
}

static void addTableMacro(Unit &unit, const VarDecl &table, ArrayRef<const Expr *> entries) {
  constexpr size_t mostEntries = 24;
  const SourceRange macro =
      unit.sources.getExpansionRange(entries.front()->getBeginLoc()).getAsRange();
  SiteBuilder builder(unit, DynTypedNode::create(table), "connection", Role::Connection);
  builder.reportAt(macro);
  const std::string text = unit.text(macro);
  auto [event, arguments] = StringRef(text).split('(');
  const StringRef owner = cast<CXXRecordDecl>(table.getDeclContext())->getName();
  builder.found.site.function = builder.found.site.owner =
      scopedName(*cast<Decl>(table.getDeclContext()));
  builder.describeListener(arguments.contains(',') ? arguments.split(',').first.trim().str()
                                                   : owner.str(),
                           event.trim().str(), callableName(unit, *entries.front()));
  const SmallVector<const Expr *> handlers = llvm::map_to_vector(entries, handlerOfEntry);
  for (const Expr *entry : entries)
    noteListenerCode(unit, builder.found, *entry, cast<CXXRecordDecl>(table.getDeclContext()));
  auto isLikeFirst = [&](const Expr *handler) {
    return handler && callableName(unit, *handler) == callableName(unit, *handlers.front());
  };
  if (llvm::all_of(handlers, isLikeFirst))
    markIfRepeatable(unit, builder.found, *handlers.front(),
                     cast<CXXRecordDecl>(table.getDeclContext()));
  if (macro.getBegin() == unit.sources.getExpansionLoc(table.getLocation()))
    builder.skip("inside a macro definition");
  if (entries.size() == 1 && arguments.contains(',') && isOfControl(event))
    unit.pairs->add(builder, &table, builder.found.site.listener,
                    [macro](SiteBuilder &pair, const std::string &hook) {
                      pair.wrapClosely(macro, hook + " * ", "");
                    });
  if (entries.size() > mostEntries)
    builder.skip("one macro makes more than 24 event table entries");
  else if (entries.size() == 1)
    builder.wrap(macro, unit.runtime("Link") + " + ", "");
  else
    builder.wrap(macro, std::string("GUIMUT_WX_ENTRIES((") + Edit::placeholder + "), ", ")");
  builder.finish();
}

void addEventTable(Unit &unit, const VarDecl &table, const InitListExpr &list) {
  // The last entry only ends the table.
  ArrayRef<const Expr *> entries =
      ArrayRef<const Expr *>(list.getInits(), list.getNumInits()).drop_back();
  while (!entries.empty()) {
    const SourceLocation macro = unit.sources.getExpansionLoc(entries.front()->getBeginLoc());
    const ArrayRef<const Expr *> ofMacro = entries.take_while([&](const Expr *entry) {
      return unit.sources.getExpansionLoc(entry->getBeginLoc()) == macro;
    });
    addTableMacro(unit, table, ofMacro);
    entries = entries.drop_front(ofMacro.size());
  }
}

} // namespace guimut::wx
