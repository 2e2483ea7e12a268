#pragma once

#include "clang/ASTMatchers/ASTMatchFinder.h"

namespace guimut {

/// AST matchers, each with a function to call on what it matches. All run in one traversal.
class MatchRules {
  using BoundNodes = clang::ast_matchers::BoundNodes;
  using MatchFinder = clang::ast_matchers::MatchFinder;

public:
  template <typename Node, typename Matcher>
  void on(const Matcher &matcher, const std::function<void(const Node &)> &handle) {
    onNodes(matcher.bind("node"),
            [handle](const BoundNodes &nodes) { handle(*nodes.getNodeAs<Node>("node")); });
  }

  template <typename Matcher>
  void onNodes(const Matcher &matcher, std::function<void(const BoundNodes &)> handle) {
    finder.addMatcher(matcher,
                      callbacks.emplace_back(std::make_unique<Callback>(std::move(handle))).get());
  }

  /// For each call of a method that matches.
  void onMethod(const clang::ast_matchers::internal::Matcher<clang::CXXMethodDecl> &method,
                const std::function<void(const clang::CXXMemberCallExpr &)> &handle) {
    using namespace clang::ast_matchers;
    on<clang::CXXMemberCallExpr>(cxxMemberCallExpr(callee(cxxMethodDecl(method))), handle);
  }

  void run(clang::ASTContext &ast) { finder.matchAST(ast); }

private:
  struct Callback : MatchFinder::MatchCallback {
    explicit Callback(std::function<void(const BoundNodes &)> handle) : handle(std::move(handle)) {}
    void run(const MatchFinder::MatchResult &result) override { handle(result.Nodes); }
    std::function<void(const BoundNodes &)> handle;
  };

  MatchFinder finder;
  std::vector<std::unique_ptr<Callback>> callbacks;
};

} // namespace guimut
