#include "Scan/Tests/TestUnit.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace guimut {

using namespace clang;

const std::optional<std::string> &TestUnit::fileOf(SourceLocation location) {
  const SourceLocation written = sources.getExpansionLoc(location);
  const auto [known, isNew] = names.try_emplace(sources.getFileID(written));
  if (const StringRef path = isNew ? sources.getFilename(written) : ""; !path.empty())
    known->second = project.nameOf(project.originalOf(path.str()));
  return known->second;
}

unsigned TestUnit::offsetOf(SourceLocation location) const {
  return sources.getFileOffset(sources.getExpansionLoc(location));
}

unsigned TestUnit::endOf(SourceLocation location) const {
  const SourceLocation last = sources.getExpansionRange(location).getEnd();
  return sources.getFileOffset(last) + Lexer::MeasureTokenLength(last, sources, ast.getLangOpts());
}

StringRef TestUnit::textAround(SourceLocation location) const {
  return sources.getBufferData(sources.getFileID(sources.getExpansionLoc(location)));
}

StringRef TestUnit::textOf(SourceRange range) const {
  return textAround(range.getBegin()).slice(offsetOf(range.getBegin()), endOf(range.getEnd()));
}

StringRef TestUnit::macroAt(SourceLocation location) const {
  if (!location.isMacroID())
    return "";
  const SourceLocation written = sources.getExpansionLoc(location);
  return textOf({written, written});
}

void visitDeclarations(const DeclContext &scope, TestUnit &unit,
                       llvm::function_ref<void(const NamedDecl &)> visit) {
  for (const Decl *declaration : scope.noload_decls()) {
    if (declaration->isImplicit() || declaration->getLocation().isInvalid() ||
        !unit.fileOf(declaration->getLocation()))
      continue;
    if (const auto *named = dyn_cast<NamedDecl>(declaration))
      visit(*named);
    if (isa<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(declaration))
      visitDeclarations(*cast<DeclContext>(declaration), unit, visit);
  }
}

std::optional<unsigned> startOfNextLine(StringRef text, unsigned offset) {
  const size_t end = text.find('\n', offset);
  const StringRef rest = text.slice(offset, end).trim();
  if (end == StringRef::npos || rest.ends_with("\\") ||
      !(rest.empty() || rest.starts_with("//") || (rest.starts_with("/*") && rest.ends_with("*/"))))
    return std::nullopt;
  return end + 1;
}

StringRef indentationAt(StringRef text, unsigned offset) {
  return text.substr(text.rfind('\n', offset) + 1).take_while([](char letter) {
    return letter == ' ' || letter == '\t';
  });
}

} // namespace guimut
