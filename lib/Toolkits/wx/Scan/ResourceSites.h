// The sites of an XRC resource are reported in the resource, and edited where it is loaded.
#pragma once

#include "Scan/Ast/MatchRules.h"
#include "Scan/Ast/SiteBuilder.h"

namespace guimut::wx {

/// Code after which an object of a resource has been loaded.
struct ResourceLoad {
  const clang::Stmt &code;
  /// Nothing if the code computes it.
  std::optional<std::string> name;
  /// The class of the window that it is loaded into, or null if the loader makes one.
  const clang::CXXRecordDecl *filled;
  /// Makes the edits that hand the loaded object to a hook.
  std::function<void(SiteBuilder &, const std::string &hook)> addHook;
  bool isRecursive = false;
};

void addResourceSites(Unit &unit, const ResourceLoad &load);

/// Puts the hook behind an expression that gives a pointer.
void chainHook(SiteBuilder &builder, const clang::Expr &loaded, const std::string &hook);

/// A call of LoadDialog or another of wxXmlResource's loaders.
void addLoaderCall(Unit &unit, const clang::CXXMemberCallExpr &call);

/// For the classes of a header that wxrc generates during the build.
void addWxrcMatchers(MatchRules &rules, Unit &unit);

} // namespace guimut::wx
