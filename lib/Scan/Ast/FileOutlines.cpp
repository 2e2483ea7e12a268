#include "Scan/Ast/FileOutlines.h"

namespace guimut {

using namespace clang;

void FileOutlines::addInclude(SourceLocation hash) {
  const auto [file, offset] = sources.getDecomposedExpansionLoc(hash);
  outlines[file].includes.push_back(offset);
}

void FileOutlines::addConditional(SourceLocation start, SourceLocation end) {
  const auto [file, offset] = sources.getDecomposedExpansionLoc(start);
  outlines[file].conditionals.push_back({offset, sources.getFileOffset(end)});
}

void FileOutlines::addDeclaration(SourceRange range) {
  const CharSourceRange written = sources.getExpansionRange(range);
  const auto [file, offset] = sources.getDecomposedLoc(written.getBegin());
  if (file == sources.getFileID(written.getEnd()))
    outlines[file].declarations.push_back({offset, sources.getFileOffset(written.getEnd())});
}

/// The start of the line after a directive, past continuations and a comment that runs on.
static unsigned lineAfterDirective(StringRef text, size_t at) {
  for (; at < text.size(); ++at) {
    const StringRef rest = text.drop_front(at);
    if (rest.starts_with("//"))
      return std::min(text.find('\n', at), text.size() - 1) + 1;
    if (rest.starts_with("/*"))
      at = std::min(text.find("*/", at + 2), text.size()) + 1;
    else if (rest[0] == '\n' && !text.take_front(at).rtrim('\r').ends_with("\\"))
      return at + 1;
  }
  return text.size();
}

unsigned FileOutlines::pointBefore(FileID file, unsigned declaration) const {
  const Outline &outline = outlines.at(file);
  const StringRef text = sources.getBufferData(file);
  auto atFileScope = [&](unsigned offset) {
    return offset < declaration &&
           llvm::none_of(outline.declarations, [&](Extent other) { return other.holds(offset); });
  };
  for (unsigned directive : llvm::reverse(outline.includes)) {
    // Another configuration may leave out the include's #if block and still compile the site.
    for (const Extent block : outline.conditionals)
      if (block.holds(directive) && block.end < declaration)
        directive = block.end;
    if (atFileScope(directive))
      return lineAfterDirective(text, directive);
  }
  const size_t lineStart = text.take_front(declaration).rfind('\n') + 1;
  return lineStart == 0 && text.starts_with("\xEF\xBB\xBF") ? 3 : lineStart;
}

SourceLocation FileOutlines::includePointFor(SourceLocation site) const {
  SourceLocation point;
  for (SourceLocation at = sources.getExpansionLoc(site); at.isValid();
       at = sources.getExpansionLoc(sources.getIncludeLoc(sources.getFileID(at)))) {
    const auto [file, offset] = sources.getDecomposedLoc(at);
    const auto outline = outlines.find(file);
    if (outline == outlines.end())
      continue;
    for (const Extent declaration : outline->second.declarations)
      if (declaration.holds(offset)) {
        point = sources.getComposedLoc(file, pointBefore(file, declaration.begin));
        break;
      }
  }
  return point;
}

} // namespace guimut
