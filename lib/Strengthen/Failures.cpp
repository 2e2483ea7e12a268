#include "Strengthen/Failures.h"

#include "Strengthen/Instrument.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

/// A loop over names prints the one that has failed. A guard that is shared fails for all, but
/// another check's line only for that one.
static CheckList checksToBlame(const Addition &addition, llvm::StringRef output) {
  CheckList named = addition.checks;
  std::erase_if(named, [&](const Check *one) {
    const std::string &name = one->question.first->text;
    return name.empty() ||
           !llvm::Regex("[( \n]" + llvm::Regex::escape(name) + "[)\n]").match(output);
  });
  if (!named.empty() && !addition.condition.empty())
    return named;
  return llvm::ArrayRef(addition.checks)
      .take_front(llvm::StringRef(addition.condition).contains("&&") ? 1 : addition.checks.size());
}

bool Failures::blame(llvm::StringRef output, llvm::ArrayRef<std::string> failedCases,
                     const Blocks &suspects, Hindrance why, const std::string &run,
                     bool isPatchAtFault) {
  size_t blamed = 0;
  auto blameBlock = [&](const WrittenBlock &block) {
    ++blamed;
    if (!block.code.hasPlainerForm)
      blocks.emplace(block.block, why);
    for (Check *check : block.checks)
      checks.emplace(check, why);
  };
  auto blameAdditions = [&](llvm::function_ref<bool(const Addition &)> isNamed) {
    for (const Addition &addition : patched.additions) {
      if (addition.isSharedSetUp && isNamed(addition)) {
        hasSharingFailed = true;
        ++blamed;
      }
      if (!addition.block || !isNamed(addition))
        continue;
      if (addition.checks.empty())
        blameBlock(patched.blocks[*addition.block]);
      for (Check *check : checksToBlame(addition, output)) {
        ++blamed;
        checks.emplace(check, why);
      }
    }
  };
  std::map<std::string, std::set<unsigned>> named;
  for (const std::string &file : llvm::make_first_range(patched.files))
    named[file] = linesNamedIn(output, file);
  blameAdditions([&](const Addition &addition) {
    const auto line = named[addition.file].lower_bound(addition.firstLine);
    return line != named[addition.file].end() && *line < addition.firstLine + addition.lines;
  });
  if (blamed == 0)
    blameAdditions([&](const Addition &addition) {
      return addition.block && llvm::is_contained(addition.condition, '(') &&
             output.contains(addition.condition) &&
             llvm::is_contained(suspects, &patched.blocks[*addition.block]);
    });
  if (blamed == 0)
    for (const WrittenBlock *block : suspects)
      if ((isPatchAtFault || block->isNewFunction) &&
          llvm::any_of(failedCases,
                       [&](const std::string &name) { return name.ends_with(block->function); }))
        blameBlock(*block);
  if (blamed == 0 && isPatchAtFault) {
    // A check changes nothing, so it is the new tests that can make another fail.
    const bool hasTrial = llvm::any_of(suspects, [](auto *block) { return block->block.trial; });
    for (const WrittenBlock *block : suspects)
      if (block->block.trial || !hasTrial)
        blameBlock(*block);
  }
  if (blamed > 0)
    log += "Fails in " + run + ": " + llvm::join(failedCases, ", ") + "\n" +
           output.take_back(4000).str() + "\n";
  return blamed > 0;
}

void Failures::ruleOut(llvm::ArrayRef<Check *> usable, WritingOptions &options) const {
  options.sharesSetUp &= !hasSharingFailed;
  std::set<Block> spared;
  auto spares = [&](const Check *check) {
    const auto block = llvm::find_if(patched.blocks, [&](const WrittenBlock &one) {
      return llvm::is_contained(one.checks, check);
    });
    if (block->code.hasPlainerForm && options.plainBlocks.insert(check->block).second)
      spared.insert(check->block);
    return spared.contains(check->block);
  };
  for (const auto &[check, why] : checks)
    if (!spares(check))
      check->ruledOut = why;
  for (const auto &[check, mutant] : unkilled)
    if (!spares(check))
      check->kills.erase(mutant);
  for (Check *check : usable)
    if (const auto failed = blocks.find(check->block); failed != blocks.end() && !check->ruledOut)
      check->ruledOut = failed->second;
}

} // namespace guimut
