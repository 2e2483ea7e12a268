#include "Toolkits/quick/Assertions/Patch.h"

#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::quick {
namespace {

std::string spell(const QmlCheck &check) {
  const std::string &code = check.question.second,
                    &expected = check.scenario->answers.at(check.question);
  return expected == "true" ? "verify(" + code + ");" : "compare(" + code + ", " + expected + ");";
}

/// A block's code, with the check that each line is.
using CodeLines = std::vector<std::pair<std::string, QmlCheck *>>;

CodeLines linesOf(const QmlBlock &block, const QmlChecks &checks) {
  const CheckPlace &place = *block.place;
  const QmlScenario &scenario = block.scenario();
  CodeLines lines;
  auto add = [&](const std::string &code, QmlCheck *check = nullptr) {
    lines.emplace_back(place.indentation() + code, check);
  };
  auto copy = [&](llvm::ArrayRef<Span> statements) {
    for (const Span statement : statements) {
      // A declaration's span leaves out its semicolon.
      const llvm::StringRef code = place.file->textOf(
          {statement.begin, statement.end + (place.file->bytes[statement.end] == ';')});
      if (!code.starts_with("compare("))
        for (const std::string text = place.indentation() + replaced(code, "\r", "");
             const llvm::StringRef line : llvm::split(text, '\n'))
          lines.emplace_back(line, nullptr);
    }
  };
  const llvm::ArrayRef<Span> statements = place.function->statements;
  if (scenario.isTrial()) {
    lines = {{"", nullptr}, {place.margin() + "function " + block.function + "() {", nullptr}};
    copy(statements.take_front(place.statements));
    if (!scenario.offer.inputs.empty())
      add(settle);
    for (const std::string &input : scenario.offer.inputs)
      add(input);
  }
  if (place.isLast)
    add(settle);
  for (QmlCheck *check : checks)
    add(spell(*check), check);
  if (scenario.isTrial()) {
    copy(statements.drop_front(place.statements));
    lines.emplace_back(place.margin() + "}", nullptr);
  }
  return lines;
}

std::string joined(const CodeLines &lines) {
  return llvm::join(llvm::make_first_range(lines), "\n") + "\n";
}

std::string helperAt(const CheckPlace &place, const std::string &helper) {
  const std::string margin = place.margin(), level = place.indentation().substr(std::min(
                                                 margin.size(), place.indentation().size()));
  return "\n" + margin +
         replaced(replaced(llvm::StringRef(helper).rtrim(), "\t", level), "\n", "\n" + margin) +
         "\n";
}

unsigned afterFunction(const CheckPlace &place) {
  return nextLine(*place.file, place.function->code.end);
}
unsigned offsetOf(const QmlBlock &block) {
  return block.scenario().isTrial() ? afterFunction(*block.place) : block.place->offset();
}

std::vector<QmlBlock> groupByBlock(const QmlChecks &checks, llvm::ArrayRef<CheckPlace> places) {
  std::map<Block, QmlChecks> grouped;
  for (QmlCheck *check : checks)
    grouped[check->block()].push_back(check);
  std::vector<QmlBlock> blocks;
  for (const auto &[where, own] : grouped) {
    QmlBlock block = {&places[where.place], own, places[where.place].function->name};
    if (where.trial) {
      const std::string stem = block.function + "_" + block.scenario().offer.name;
      auto isTaken = [&] {
        return llvm::any_of(block.place->host->scripts,
                            [&](const Script &one) { return one.name == block.function; }) ||
               llvm::any_of(blocks, [&](const QmlBlock &one) {
                 return one.function == block.function && one.place->host == block.place->host;
               });
      };
      block.function = stem;
      for (unsigned number = 2; isTaken(); ++number)
        block.function = stem + std::to_string(number);
    }
    blocks.push_back(std::move(block));
  }
  return blocks;
}

} // namespace

QmlChecks chooseChecks(const QmlChecks &candidates, llvm::ArrayRef<CheckPlace> places) {
  std::set<const Mutant *> killed;
  std::set<Block> open;
  std::set<const QmlCheck *> chosen;
  auto worth = [&](const QmlCheck *check) {
    const std::string &code = check->question.second;
    // A position in a list says less than a name does.
    double cost = llvm::StringRef(code).contains(")[") ? 2.5 : 1;
    if (!open.contains(check->block()))
      cost += check->scenario->isTrial()
                  ? 5 + static_cast<double>(places[check->question.first].statements)
                  : 0.5;
    const auto gain =
        llvm::count_if(check->kills, [&](const Mutant *one) { return !killed.contains(one); });
    return std::tuple(static_cast<double>(gain) / cost, -std::ssize(code), check->question,
                      check->scenario->number);
  };
  while (!candidates.empty()) {
    const QmlCheck *best = *std::ranges::max_element(candidates, {}, worth);
    if (std::get<0>(worth(best)) == 0)
      break;
    chosen.insert(best);
    open.insert(best->block());
    killed.insert(best->kills.begin(), best->kills.end());
  }
  QmlChecks ordered = candidates;
  std::erase_if(ordered, [&](const QmlCheck *one) { return !chosen.contains(one); });
  std::ranges::sort(ordered, {}, [](const QmlCheck *one) {
    return std::pair(one->question, one->scenario->number);
  });
  return ordered;
}

QmlPatch writePatch(const QmlChecks &checks, llvm::ArrayRef<CheckPlace> places) {
  QmlPatch patch = {.blocks = groupByBlock(checks, places)};
  struct Addition {
    std::string text;
    QmlBlock *block = nullptr;
  };
  std::map<std::string, std::multimap<unsigned, Addition>> additions;
  std::map<std::string, const Document *> documents;
  std::set<std::pair<const Object *, std::string>> defined;
  for (QmlBlock &block : patch.blocks) {
    const CheckPlace &place = *block.place;
    documents[place.file->file] = place.file;
    const std::string text = joined(linesOf(block, block.checks));
    additions[place.file->file].emplace(offsetOf(block), Addition{text, &block});
  }
  // They go after the last test, where a reader meets them last.
  for (const QmlBlock &block : patch.blocks) {
    const CheckPlace &last = *llvm::find_if(llvm::reverse(places), [&](const CheckPlace &one) {
      return one.host == block.place->host;
    });
    for (const auto &[name, helper] : helpersFor(joined(linesOf(block, block.checks)), last))
      if (defined.emplace(last.host, name).second)
        additions[last.file->file].emplace(afterFunction(last), Addition{helperAt(last, helper)});
  }
  for (const auto &[name, inFile] : additions) {
    const llvm::StringRef original = documents.at(name)->bytes;
    std::vector<InsertedLines> insertions;
    std::string &text = patch.files[name];
    unsigned copied = 0;
    for (const auto &[offset, addition] : inFile) {
      text += original.slice(std::exchange(copied, offset), offset);
      if (QmlBlock *block = addition.block) {
        block->firstLine = llvm::count(text, '\n') + 1;
        block->lastLine = block->firstLine - 1;
        for (QmlCheck *check : llvm::make_second_range(linesOf(*block, block->checks)))
          if (++block->lastLine; check)
            block->byLine[block->lastLine] = check;
      }
      const std::string added = replaced(addition.text, "\n", original.detectEOL());
      text += added;
      patch.addedLines += llvm::count(added, '\n');
      if (insertions.empty() || insertions.back().offset != offset)
        insertions.push_back({offset, ""});
      insertions.back().text += added;
    }
    text += original.substr(copied);
    patch.text += formatInsertions(name, original, insertions);
  }
  return patch;
}

Suggestion suggestionFor(QmlCheck &check, const QmlBlock &block) {
  const CheckPlace &place = *block.place;
  const bool isNew = block.scenario().isTrial();
  Suggestion suggestion = {
      .test = check.scenario->test->name, .function = block.function, .file = place.file->file};
  suggestion.line = place.file->textOf({0, offsetOf(block)}).count('\n');
  const CodeLines lines = linesOf(block, {&check});
  const std::map<std::string, std::string> helpers = helpersFor(joined(lines), place);
  for (const std::string &helper : llvm::make_second_range(helpers))
    suggestion.code += replaced(helper, "\t", "    ") + "\n";
  for (llvm::StringRef line : llvm::drop_begin(llvm::make_first_range(lines), isNew ? 1 : 0)) {
    line.consume_front(isNew ? place.margin() : place.indentation());
    suggestion.code += line.str() + "\n";
  }
  suggestion.codeForAnyMacro = suggestion.code;
  const std::string where = suggestion.file + ":" + std::to_string(suggestion.line);
  suggestion.advice =
      (isNew ? "After " + where + ", add this test"
             : "In " + block.function + ", after " + where + ", add this check") +
      (helpers.empty() ? ":" : ", and give the TestCase the functions that it calls:");
  return suggestion;
}

} // namespace guimut::quick
