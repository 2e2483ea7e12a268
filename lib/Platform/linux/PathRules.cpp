#include "Platform/PathRules.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

namespace guimut {

static void putLongestFirst(PathRules &rules) {
  std::multimap<size_t, PathRule, std::greater<>> byLength;
  for (PathRule &rule : rules)
    if (rule.from.has_relative_path())
      byLength.emplace(rule.from.native().size(), std::move(rule));
  rules.clear();
  llvm::append_range(rules, llvm::make_second_range(byLength));
}

/// Whether a path can begin after this text, as it can after an option such as -isystem.
static bool endsBeforePath(llvm::StringRef text) {
  const llvm::StringRef word = text.substr(text.find_last_of(" \t\n;:=,\"'<>|&(") + 1);
  return word.empty() || word == "//" || (word.starts_with("-") && !word.contains('/'));
}

std::string movePaths(llvm::StringRef text, PathRules rules) {
  std::erase_if(rules, [&](const PathRule &rule) { return !text.contains(rule.from.native()); });
  if (rules.empty())
    return text.str();
  putLongestFirst(rules);
  std::string moved;
  while (!text.empty()) {
    const auto rule = llvm::find_if(rules, [&](const PathRule &each) {
      llvm::StringRef rest = text;
      return rest.consume_front(each.from.native()) && endsBeforePath(moved) &&
             !rest.starts_with("/../") &&
             (rest.empty() || llvm::StringRef("/ \t\n;:,\"'<>|&)").contains(rest.front()));
    });
    const size_t length = rule == rules.end() ? 1 : rule->from.native().size();
    const bool moves = rule != rules.end() && rule->action == relay::Action::Move;
    moved += moves ? rule->to.native() : text.take_front(length);
    text = text.drop_front(length);
  }
  return moved;
}

std::string formatRules(PathRules rules) {
  putLongestFirst(rules);
  // `mkdir -p` and its like walk a path one folder at a time. On the way to a folder that stays,
  // they pass through one that moves, and must be led back.
  for (const PathRule &inner : PathRules(rules)) {
    const auto outer = llvm::find_if(rules, [&](const PathRule &rule) {
      return rule.from != inner.from && isWithin(inner.from, rule.from);
    });
    if (outer == rules.end() || outer->action != relay::Action::Move)
      continue;
    const bool stays =
        inner.action == relay::Action::Keep ||
        (inner.action == relay::Action::Overlay && inner.from.parent_path() == outer->from);
    const fs::path passed = outer->to / inner.from.lexically_relative(outer->from);
    if (stays && passed != inner.to)
      rules.push_back({relay::Action::Move, passed, inner.from});
  }
  putLongestFirst(rules);
  std::string entries;
  for (const PathRule &rule : rules)
    entries += llvm::join_items("", relay::ruleEntry, "=", static_cast<char>(rule.action),
                                rule.from.native(), relay::ruleSeparator, rule.to.native(), '\0');
  return entries;
}

} // namespace guimut
