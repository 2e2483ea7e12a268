#include "Scan/Ast/Unit.h"

#include "Scan/ToolkitScanner.h"
#include "Support/Text.h"

#include "clang/AST/DeclCXX.h"
#include "clang/Lex/Lexer.h"

namespace guimut {

using namespace clang;

bool Unit::findToolkit(Preprocessor &preprocessor) {
  for (const ToolkitScanner *candidate : llvm::reverse(toolkitScanners()))
    if (const std::optional<ToolkitUse> use = candidate->findUse(ast, preprocessor)) {
      scanner = candidate;
      toolkit = use->version;
      whyNoGui = use->whyNoGui;
      result.toolkitHeader = realPath(
          sources.getFilename(sources.getExpansionLoc(use->rootClass->getLocation())).str());
      return true;
    }
  return false;
}

std::string Unit::runtime(StringRef name) const {
  return "::guimut::" + std::string(toolkitFolder(toolkit)) + "::" + name.str() + "(" +
         Edit::placeholder + ")";
}

const std::string *Unit::projectFile(SourceLocation location) {
  const FileID file = sources.getFileID(sources.getExpansionLoc(location));
  auto [entry, isNew] = names.try_emplace(file);
  if (isNew)
    if (const OptionalFileEntryRef found = sources.getFileEntryRefForID(file))
      entry->second = scope.project.nameOf(found->getName().str());
  return entry->second ? &*entry->second : nullptr;
}

CharSourceRange Unit::written(SourceRange range) const {
  return Lexer::makeFileCharRange(CharSourceRange::getTokenRange(range), sources,
                                  ast.getLangOpts());
}

static CharSourceRange visibleRange(const Unit &unit, SourceRange range) {
  const CharSourceRange exact = unit.written(range);
  return exact.isValid() ? exact
                         : Lexer::getAsCharRange(unit.sources.getExpansionRange(range),
                                                 unit.sources, unit.ast.getLangOpts());
}

Location Unit::locate(SourceRange range) {
  const CharSourceRange visible = visibleRange(*this, range);
  const std::string *file = projectFile(visible.getBegin());
  return {file ? *file : "", sources.getSpellingLineNumber(visible.getBegin()),
          sources.getSpellingColumnNumber(visible.getBegin()),
          sources.getSpellingLineNumber(visible.getEnd()),
          sources.getSpellingColumnNumber(visible.getEnd())};
}

std::vector<Token> Unit::tokens(SourceRange range) const {
  const CharSourceRange visible = visibleRange(*this, range);
  const auto [file, begin] = sources.getDecomposedLoc(visible.getBegin());
  if (file != sources.getFileID(visible.getEnd()))
    return {};
  const StringRef buffer = sources.getBufferData(file);
  Lexer lexer(sources.getLocForStartOfFile(file), ast.getLangOpts(), buffer.begin(),
              buffer.begin() + begin, buffer.end());
  std::vector<Token> found;
  for (Token token; lexer.LexFromRawLexer(token),
                    token.isNot(tok::eof) && token.getLocation() < visible.getEnd();)
    found.push_back(token);
  return found;
}

std::string Unit::text(SourceRange range, bool spaced) const {
  std::string line;
  unsigned previousEnd = 0;
  for (const Token &token : tokens(range)) {
    const unsigned offset = sources.getFileOffset(token.getLocation());
    if (!line.empty() && (!spaced || offset != previousEnd))
      line += ' ';
    line += Lexer::getSpelling(token, sources, ast.getLangOpts());
    previousEnd = offset + token.getLength();
  }
  std::erase(line, '\r');
  return line;
}

std::string Unit::label(SourceRange range) const {
  constexpr size_t longest = 60;
  std::string whole = validUtf8(text(range));
  if (whole.size() <= longest)
    return whole;
  size_t cut = longest - 3;
  while ((whole[cut] & 0xC0) == 0x80)
    --cut;
  return whole.substr(0, cut) + "...";
}

const Markup *Unit::markup(const std::string &file) {
  auto [entry, isNew] = markups.try_emplace(file);
  if (isNew) {
    result.inputs.insert(scope.project.root() / file);
    if (llvm::Error failure = Markup::read(scope.project.root(), file).moveInto(entry->second))
      result.errors += toString(std::move(failure)) + "\n";
  }
  return entry->second.get();
}

} // namespace guimut
