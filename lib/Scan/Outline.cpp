#include "Scan/Outline.h"

#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

bool isExemptionComment(const TextToken &token) {
  return token.text.contains_insensitive("guimut-ignore");
}

std::vector<TextToken> tokensOfCode(const std::string &text) {
  clang::LangOptions language;
  std::vector<std::string> includes;
  clang::LangOptions::setLangDefaults(language, clang::Language::CXX, {}, includes,
                                      clang::LangStandard::lang_gnucxx20);
  clang::Lexer lexer({}, language, text.data(), text.data(), text.data() + text.size());
  lexer.SetCommentRetentionState(true);
  std::vector<TextToken> tokens;
  const char *counted = text.data();
  unsigned line = 1;
  bool isInDirective = false;
  for (clang::Token token; lexer.LexFromRawLexer(token), token.isNot(clang::tok::eof);) {
    const char *begin = lexer.getBufferLocation() - token.getLength();
    line += std::count(std::exchange(counted, begin), begin, '\n');
    if (token.isAtStartOfLine())
      isInDirective = token.is(clang::tok::hash);
    const TextToken found = {{begin, token.getLength()}, line, isInDirective};
    if (token.isNot(clang::tok::comment) || isExemptionComment(found))
      tokens.push_back(found);
  }
  return tokens;
}

std::vector<TextToken> tokensOfMarkup(const std::string &text) {
  std::vector<TextToken> tokens;
  unsigned line = 1;
  for (llvm::StringRef rest = text; !rest.empty();) {
    const bool isComment = rest.starts_with("<!--");
    const llvm::StringRef piece = rest.take_front(
        isComment ? std::min(rest.find("-->"), rest.size()) + 3 : rest.find("<!--"));
    rest = rest.drop_front(piece.size());
    for (const llvm::StringRef part : llvm::split(piece, '\n'))
      if (const TextToken token = {part.trim(), line++};
          !token.text.empty() && (!isComment || isExemptionComment(token)))
        tokens.push_back(token);
    --line;
  }
  return tokens;
}

namespace {

class Outliner {
public:
  explicit Outliner(llvm::ArrayRef<TextToken> tokens) : tokens(tokens) { findCode(); }

  CodeOutline run() {
    for (size_t at = 0; at < code.size(); ++at) {
      const llvm::StringRef text = word(at);
      if (text == "(") {
        head.push_back(at);
        at = partner(at, "(", ")");
        head.push_back(at);
      } else if (text == "{") {
        at = enter(at);
        head.clear();
      } else if (text == "}" || text == ";") {
        noteAlias();
        if (text == "}" && !scopes.empty())
          scopes.pop_back();
        head.clear();
      } else {
        head.push_back(at);
      }
    }
    return std::move(outline);
  }

private:
  llvm::StringRef word(size_t at) const { return at < code.size() ? tokens[code[at]].text : ""; }

  bool isName(size_t at) const {
    return !word(at).empty() && (llvm::isAlpha(word(at).front()) || word(at).front() == '_');
  }

  /// Where the branches of an #if each open a brace, only the first one counts.
  void findCode() {
    std::vector<int> depthsAtIf;
    int depth = 0;
    size_t skippedLevel = 0;
    for (size_t at = 0; at < tokens.size(); ++at) {
      const TextToken &token = tokens[at];
      if (!token.isInDirective && skippedLevel == 0 && !isExemptionComment(token)) {
        code.push_back(at);
        depth += (token.text == "{") - (token.text == "}");
      }
      if (!token.isInDirective || at == 0 || tokens[at - 1].text != "#")
        continue;
      if (token.text.starts_with("if")) {
        depthsAtIf.push_back(depth);
      } else if (!depthsAtIf.empty() && token.text == "endif") {
        if (skippedLevel == depthsAtIf.size())
          skippedLevel = 0;
        depthsAtIf.pop_back();
      } else if (!depthsAtIf.empty() && token.text.starts_with("el") && skippedLevel == 0 &&
                 depth != depthsAtIf.back()) {
        skippedLevel = depthsAtIf.size();
      }
    }
  }

  size_t partner(size_t at, llvm::StringRef opens, llvm::StringRef closes) const {
    for (int depth = 0; at + 1 < code.size(); ++at) {
      depth += (word(at) == opens) - (word(at) == closes);
      if (depth == 0)
        break;
    }
    return at;
  }

  /// Gives the last token that it has dealt with.
  size_t enter(size_t brace) {
    if (enterClass())
      return brace;
    if (llvm::any_of(head, [&](size_t at) { return word(at) == "namespace"; }) ||
        word(brace - 2) == "extern") {
      scopes.emplace_back();
      return brace;
    }
    const size_t close = partner(brace, "{", "}");
    // A macro without a semicolon may stand before the function, and another after its parameters.
    for (size_t index = head.size(); index-- > 1;) {
      const size_t name = head[index] - 1;
      if (word(head[index]) != "(" || !isName(name) || !isCandidate(name))
        continue;
      outline.functions.push_back(
          {ownerOf(name), word(name), code[name], code[head[index + 1]], code[brace], code[close]});
      break;
    }
    return close;
  }

  bool isCandidate(size_t name) const {
    return !llvm::is_contained({"noexcept", "throw", "decltype", "requires", "__attribute__"},
                               word(name));
  }

  llvm::StringRef ownerOf(size_t name) const {
    if (word(name - 1) != "::")
      return scopes.empty() ? "" : scopes.back();
    size_t at = name - 2;
    for (int depth = 0; at < code.size() && (depth > 0 || word(at) == ">"); --at)
      depth += (word(at) == ">") + 2 * (word(at) == ">>") - (word(at) == "<");
    return word(at);
  }

  bool enterClass() {
    const auto keyword = llvm::find_if(llvm::reverse(head), [&](size_t at) {
      return llvm::is_contained({"class", "struct", "union"}, word(at)) &&
             !llvm::is_contained({"<", ",", "enum"}, word(at - 1));
    });
    if (keyword == head.rend() ||
        llvm::is_contained({")", "const", "override", "noexcept", "="}, word(head.back())))
      return false;
    llvm::StringRef name;
    const auto colon =
        std::find_if(keyword.base(), head.end(), [&](size_t at) { return word(at) == ":"; });
    for (const size_t at : llvm::make_range(keyword.base(), colon)) {
      if (word(at) == "<")
        break;
      if (isName(at) && (name.empty() || !word(at).ends_with_insensitive("final")))
        name = word(at);
    }
    addBases(name, {colon, head.end()});
    scopes.push_back(name);
    return true;
  }

  void noteAlias() {
    if (head.size() > 3 && word(head[0]) == "using" && word(head[2]) == "=")
      addBases(word(head[1]), {head.begin() + 3, head.end()});
    else if (head.size() > 2 && word(head[0]) == "typedef")
      addBases(word(head.back()), {head.begin() + 1, head.end() - 1});
  }

  void addBases(llvm::StringRef name, const std::vector<size_t> &places) {
    if (name.empty())
      return;
    std::set<std::string> &bases = outline.bases[name.str()];
    for (const size_t at : places)
      if (isName(at) &&
          !llvm::is_contained({"public", "protected", "private", "virtual"}, word(at)))
        bases.insert(word(at).str());
  }

  llvm::ArrayRef<TextToken> tokens;
  /// The indices of the tokens that the compiler proper sees. All other numbers count these.
  std::vector<size_t> code;
  /// The declaration so far, without what is in brackets.
  std::vector<size_t> head;
  /// The classes that are open, with an empty name for a namespace.
  std::vector<llvm::StringRef> scopes;
  CodeOutline outline;
};

} // namespace

CodeOutline outlineOf(llvm::ArrayRef<TextToken> tokens) { return Outliner(tokens).run(); }

} // namespace guimut
