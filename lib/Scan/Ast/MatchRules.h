#pragma once

#include "Scan/Ast/Types.h"

#include "clang/ASTMatchers/ASTMatchFinder.h"

namespace guimut {

/// A matcher for the nodes that pass the test.
template <typename Node, typename Test> auto passing(Test test) {
  namespace internal = clang::ast_matchers::internal;
  struct Passing : internal::SingleNodeMatcherInterface<Node> {
    explicit Passing(Test test) : test(test) {}
    bool matchesNode(const Node &node) const override { return test(node); }
    Test test;
  };
  return internal::Matcher<Node>(new Passing(test));
}

/// A method that one of a toolkit's classes declares itself. Both arguments are lists of names.
inline auto isToolkitMethod(llvm::StringRef owners, llvm::StringRef methods) {
  return passing<clang::CXXMethodDecl>([=](const clang::CXXMethodDecl &method) {
    return method.getIdentifier() && isListed(method.getName(), methods) &&
           isListed(nameInToolkit(method.getParent()), owners);
  });
}

/// One of the listed classes of a toolkit, or a class below one.
inline auto isBelowToolkitClass(llvm::StringRef bases) {
  return passing<clang::CXXRecordDecl>(
      [=](const clang::CXXRecordDecl &type) { return derivesFrom(&type, bases); });
}

/// A call of std::make_unique or std::make_shared.
inline auto makerCall() {
  using namespace clang::ast_matchers;
  return callExpr(callee(functionDecl(hasAnyName("::std::make_unique", "::std::make_shared"))));
}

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
