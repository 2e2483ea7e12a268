#include "Campaign/Since/CodeChange.h"

#include "Scan/ProjectFiles.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

CodeVersion::CodeVersion(llvm::StringRef file, std::string bytes) : text(std::move(bytes)) {
  const bool isMarkup = kindOfFile(file) == FileKind::Markup;
  tokens = isMarkup ? tokensOfMarkup(text) : tokensOfCode(text);
  if (!isMarkup)
    outline = outlineOf(tokens);
}

llvm::ArrayRef<TextToken> CodeVersion::tokensOn(LineRange lines) const {
  const size_t first =
      std::ranges::lower_bound(tokens, lines.first, {}, &TextToken::line) - tokens.begin();
  return llvm::ArrayRef(tokens).drop_front(first).take_while(
      [&](const TextToken &token) { return token.line <= lines.last; });
}

static bool areSameTokens(llvm::ArrayRef<TextToken> one, llvm::ArrayRef<TextToken> other) {
  return std::ranges::equal(one, other, {}, &TextToken::text, &TextToken::text);
}

/// Whether the tokens govern lines beyond their own.
static bool reachesBeyond(llvm::ArrayRef<TextToken> tokens) {
  int depth = 0;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const llvm::StringRef word = tokens[at].text;
    if (isExemptionComment(tokens[at]) && word.contains_insensitive("-ignore-"))
      return true;
    if (at == 0 || tokens[at - 1].text != "#" || !tokens[at].isInDirective)
      continue;
    if (depth == 0 && (word.starts_with("el") || word == "endif"))
      return true;
    depth += word.starts_with("if") - (word == "endif");
  }
  return depth != 0;
}

CodeChange::CodeChange(const fs::path &root, const ChangedFile &file)
    : before(file.name(), file.oldText),
      after(file.name(), file.path.empty() ? "" : readFileOrEmpty(root / file.path)) {
  if (areSameTokens(before.tokens, after.tokens))
    return;
  auto compare = [&](const Hunk &hunk) {
    const llvm::ArrayRef<TextToken> old = before.tokensOn(hunk.before),
                                    now = after.tokensOn(hunk.after);
    if (areSameTokens(old, now))
      return;
    hunks.push_back(hunk);
    // An exemption may have spoken of the next line.
    if (!old.empty() && isExemptionComment(old.back()) && hunk.after.last < LineRange().last)
      ++hunks.back().after.last;
    reachesEverywhere |= reachesBeyond(old) || reachesBeyond(now);
  };
  if (file.hunks.empty()) {
    compare({});
    return;
  }
  unsigned oldLine = 1, newLine = 1;
  auto compareUpTo = [&](unsigned end) {
    for (; newLine < end; ++oldLine, ++newLine)
      compare({{oldLine, oldLine}, {newLine, newLine}});
  };
  for (const Hunk &hunk : file.hunks) {
    compareUpTo(hunk.after.first);
    compare(hunk);
    oldLine = hunk.before.last + 1;
    newLine = hunk.after.last + 1;
  }
  compareUpTo(llvm::count(after.text, '\n') + 2);
}

std::set<FunctionName> CodeChange::changedFunctions() const {
  std::set<FunctionName> names;
  for (const auto &[version, side] :
       {std::pair(&before, &Hunk::before), std::pair(&after, &Hunk::after)})
    for (const OutlinedFunction &function : version->outline.functions)
      for (const Hunk &hunk : hunks)
        if (reachesEverywhere || (hunk.*side)
                                     .overlaps(version->tokens[function.nameAt].line,
                                               version->tokens[function.close].line))
          names.insert({function.owner.str(), function.name.str()});
  return names;
}

bool CodeChange::touchesAssertion() const {
  const llvm::Regex assertion(
      "^([A-Za-z0-9_]*([Aa]ssert|ASSERT|VERIFY|CHECK|EXPECT|REQUIRE|COMPARE|"
      "FAIL|Fatal)[A-Za-z0-9_]*|abort|terminate)$");
  return llvm::any_of(hunks, [&](Hunk hunk) {
    // A statement may have begun on an earlier line.
    llvm::ArrayRef<TextToken> old = before.tokensOn(hunk.before);
    while (!old.empty() && old.data() != before.tokens.data() && !old.data()[-1].isInDirective &&
           !llvm::is_contained({";", "{", "}"}, old.data()[-1].text))
      old = {old.data() - 1, old.size() + 1};
    return llvm::any_of(old, [&](const TextToken &token) { return assertion.match(token.text); });
  });
}

} // namespace guimut
