// Finds the connections whose listeners could change places: neighbours in one block, form or event
// table, which listen to the same event of two controls with two listeners.
#pragma once

#include "Scan/Ast/SiteBuilder.h"

namespace guimut {

class ListenerPairs {
public:
  /// Makes the edits at one connection, given the hook for its side of the pair.
  using Editor = std::function<void(SiteBuilder &, const std::string &hook)>;

  explicit ListenerPairs(Unit &unit) : unit(unit) {}

  /// `connection` is described, and has no edits yet. `group` is the form's call or the table.
  /// `listenerCode` tells its listener from others.
  void add(const SiteBuilder &connection, const void *group, std::string listenerCode, Editor edit);
  /// The same for a call, if that is a statement of a block, or all of what one assigns.
  void add(const SiteBuilder &connection, const clang::Expr &call, std::string listenerCode,
           Editor edit);

  void finish();

private:
  struct Candidate {
    SiteBuilder connection;
    std::string listenerCode;
    Editor edit;
  };
  void addPair(const Candidate &first, const Candidate &second);

  Unit &unit;
  std::map<std::pair<const void *, std::string>, std::vector<Candidate>> byGroupAndEvent;
};

/// Whether the call's result goes unused.
bool isStatement(const clang::Expr &call, clang::ASTContext &ast);

} // namespace guimut
