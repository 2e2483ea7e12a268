#pragma once

#include "clang/Basic/SourceManager.h"

#include <map>

namespace guimut {

/// Where each file's includes, conditionals and top-level declarations lie.
class FileOutlines {
public:
  explicit FileOutlines(const clang::SourceManager &sources) : sources(sources) {}

  void addInclude(clang::SourceLocation hash);
  void addConditional(clang::SourceLocation start, clang::SourceLocation end);
  void addDeclaration(clang::SourceRange range);

  /// A line before `site`, at file scope and active whenever the site is, where the runtime can be
  /// included. It is in another file if the site's is included inside a class or namespace.
  clang::SourceLocation includePointFor(clang::SourceLocation site) const;

private:
  struct Extent {
    unsigned begin;
    unsigned end;
    bool holds(unsigned offset) const { return begin <= offset && offset <= end; }
  };
  struct Outline {
    std::vector<unsigned> includes;
    std::vector<Extent> conditionals;
    std::vector<Extent> declarations;
  };

  unsigned pointBefore(clang::FileID file, unsigned declaration) const;

  const clang::SourceManager &sources;
  std::map<clang::FileID, Outline> outlines;
};

} // namespace guimut
