#include "Scan/Ast/ListenerPairs.h"

#include "Scan/Ast/WidgetSites.h"

namespace guimut {

using namespace clang;

bool isStatement(const Expr &call, ASTContext &ast) {
  return aboveCleanUps(call, ast).get<CompoundStmt>();
}

void ListenerPairs::add(const SiteBuilder &connection, const void *group, std::string listenerCode,
                        Editor edit) {
  if (unit.scope.behaviour && connection.found.skipReason.empty())
    byGroupAndEvent[{group, connection.found.site.event}].push_back(
        {connection, std::move(listenerCode), std::move(edit)});
}

void ListenerPairs::add(const SiteBuilder &connection, const Expr &call, std::string listenerCode,
                        Editor edit) {
  if (!unit.scope.behaviour)
    return;
  DynTypedNode above = aboveCleanUps(call, unit.ast);
  if (const auto *assignment = above.get<BinaryOperator>();
      assignment && assignment->isAssignmentOp())
    above = aboveCleanUps(*assignment, unit.ast);
  else if (above.get<VarDecl>())
    above = parentOf(parentOf(above, unit.ast), unit.ast);
  if (above.get<CompoundStmt>() && !isInInstance(above, unit.ast))
    add(connection, above.get<CompoundStmt>(), std::move(listenerCode), std::move(edit));
}

void ListenerPairs::addPair(const Candidate &first, const Candidate &second) {
  SiteBuilder builder = first.connection;
  FoundSite &found = builder.found;
  const FoundSite &other = second.connection.found;
  found.kind = "pair";
  found.tokens = digest(found.tokens + other.tokens);
  found.site.roles = Role::ListenerPair;
  found.site.partner = other.site.widget;
  found.site.traits.clear();
  found.disprovedBy.clear();
  found.site.context.push_back(other.site.location);
  llvm::append_range(found.site.context, other.site.context);
  found.handlers.insert(other.handlers.begin(), other.handlers.end());
  first.edit(builder, unit.runtime("Swap") + ".first()");
  second.edit(builder, unit.runtime("Swap") + ".second()");
  builder.finish();
}

void ListenerPairs::finish() {
  for (const std::vector<Candidate> &row : llvm::make_second_range(byGroupAndEvent)) {
    const auto differ = [&](size_t first) {
      const Candidate &one = row[first], &other = row[first + 1];
      return one.connection.found.site.widget != other.connection.found.site.widget &&
             one.listenerCode != other.listenerCode;
    };
    // A connection is in one pair at most, since a toolkit may write it out a second time for that.
    for (size_t first = 0; first + 1 < row.size(); ++first)
      if (differ(first)) {
        addPair(row[first], row[first + 1]);
        ++first;
      }
  }
}

} // namespace guimut
