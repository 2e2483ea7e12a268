#include "Support/Yaml.h"

#include "Support/Error.h"

#include "llvm/Support/JSON.h"

#include <yaml-cpp/eventhandler.h>

#include <algorithm>
#include <sstream>

namespace guimut {
namespace {

constexpr int deepestNesting = 8;
constexpr int mostAliases = 64;

/// Sees the file before it is loaded, and stops at the first thing past a limit.
class LimitGuard : public YAML::EventHandler {
  using Mark = YAML::Mark;
  using Style = YAML::EmitterStyle::value;

  void OnDocumentStart(const Mark &) override { ++documents; }
  void OnDocumentEnd() override {}
  void OnNull(const Mark &, YAML::anchor_t) override {}
  void OnScalar(const Mark &where, const std::string &, YAML::anchor_t,
                const std::string &text) override {
    requireFirstDocument(where);
    // yaml-cpp passes any bytes on, and a replayed test would type them.
    if (!llvm::json::isUTF8(text))
      refuse(where, "this text is not UTF-8; save the file in that encoding");
  }
  void OnAlias(const Mark &where, YAML::anchor_t) override {
    if (++aliases > mostAliases)
      refuse(where, "more aliases than the limit of " + std::to_string(mostAliases));
  }
  void OnSequenceStart(const Mark &where, const std::string &, YAML::anchor_t, Style) override {
    enter(where);
  }
  void OnMapStart(const Mark &where, const std::string &, YAML::anchor_t, Style) override {
    enter(where);
  }
  void OnSequenceEnd() override { --depth; }
  void OnMapEnd() override { --depth; }

  void requireFirstDocument(const Mark &where) const {
    if (documents > 1)
      refuse(where, "a second document starts here, but the file may hold only one");
  }

  void enter(const Mark &where) {
    requireFirstDocument(where);
    if (++depth > deepestNesting)
      refuse(where, "nested deeper than the limit of " + std::to_string(deepestNesting));
  }

  int documents = 0;
  int depth = 0;
  int aliases = 0;
};

void checkLimits(const std::string &text) {
  std::istringstream stream(text);
  YAML::Parser parser(stream);
  LimitGuard guard;
  // yaml-cpp finds endless empty documents after a stray comma, but a real one takes a line.
  for (auto lines = std::ranges::count(text, '\n'); lines >= 0; --lines)
    if (!parser.HandleNextDocument(guard))
      break;
}

/// YAML counts a lone carriage return as a line's end, but yaml-cpp does not.
std::string withUnixLineEnds(llvm::StringRef yaml) {
  std::string text = yaml.str();
  if (!yaml.contains('\n'))
    std::ranges::replace(text, '\r', '\n');
  return text;
}

/// Names what an editor would not show on a line, counted from 0; or nothing.
std::string invisibleCause(llvm::StringRef text, int line) {
  while (line-- > 0)
    text = text.split('\n').second;
  text = text.split('\n').first;
  if (text.ltrim(' ').starts_with("\t"))
    return "; the line is indented with a tab, where spaces belong";
  return text.contains("\u00a0") ? "; the line has a no-break space" : "";
}

} // namespace

void refuse(const YAML::Mark &where, const std::string &problem) {
  throw YAML::ParserException(where, problem);
}

llvm::Error readYaml(llvm::StringRef text, llvm::StringRef file,
                     llvm::function_ref<void(const YAML::Node &)> read) {
  const std::string lines = withUnixLineEnds(text);
  try {
    checkLimits(lines);
    read(YAML::Load(lines));
    return llvm::Error::success();
  } catch (const YAML::Exception &problem) {
    const std::string hint = problem.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR)
                                 ? "; put a value that starts with * in quotes"
                                 : invisibleCause(lines, problem.mark.line);
    // An empty document has no place.
    const YAML::Mark where = problem.mark.is_null() ? YAML::Mark() : problem.mark;
    return makeError(file + ":" + llvm::Twine(where.line + 1) + ":" +
                     llvm::Twine(where.column + 1) + ": " + problem.msg + hint);
  }
}

} // namespace guimut
