#include "Strengthen/Write/PatchedTests.h"

#include "Scan/Tests/Formatting.h"
#include "Strengthen/Write/Includes.h"
#include "Strengthen/Write/NameLoops.h"
#include "Strengthen/Write/Names.h"
#include "Strengthen/Write/SharedSetUp.h"
#include "Strengthen/Write/Style.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut {
namespace {

/// An addition, and the piece that gets its final text.
struct Pending {
  Addition addition;
  /// Among those at one offset: the checks of what came before go first.
  int rank;
  Piece *piece = nullptr;
  bool isFormatted = true;
};

bool isStandard(llvm::StringRef spelt) { return llvm::isLower(spelt[1]) && !spelt.contains('.'); }

bool hasInclude(const std::string &spelt, const TestFile &file, const ToolkitAssertions &toolkit) {
  const std::string name = spelt.substr(1, spelt.size() - 2);
  return llvm::any_of(includedBy(file), [&](const std::string &given) {
    return fs::path(given).filename() == fs::path(name).filename() || "c" + given == name + ".h" ||
           llvm::any_of(toolkit.umbrellaHeaders, [&](const auto &umbrella) {
             return (given == umbrella.first || given.ends_with("/" + umbrella.first.str())) &&
                    isListed(name, umbrella.second);
           });
  });
}

class PatchWriter {
public:
  PatchWriter(const TestIndex &index, const WritingOptions &options)
      : index(index), options(options) {}

  llvm::Expected<PatchedTests> write(llvm::ArrayRef<Check *> checks) {
    std::map<Block, CheckList> byBlock;
    for (Check *check : checks)
      byBlock[check->block].push_back(check);
    for (const CheckList &alike : takeAlikeTests(byBlock, index, options))
      addBlock(alike.front()->block, alike);
    for (auto &[block, itsChecks] : byBlock) {
      CheckList survey;
      llvm::copy_if(itsChecks, std::back_inserter(survey), isOfSurvey);
      if (!block.trial && !survey.empty() && needsNewFunction(survey, index, options)) {
        addBlock(block, survey);
        std::erase_if(itsChecks, isOfSurvey);
      }
      if (!itsChecks.empty())
        addBlock(block, itsChecks);
    }
    shareSetUps();
    for (size_t number = 0; number < patched.blocks.size(); ++number)
      placeBlock(number);
    for (const auto &[file, spelts] : headers)
      for (const std::string &spelt : spelts)
        if (!hasInclude(spelt, *file, options.toolkit))
          pending[file->path].push_back({{file->path, placeOfInclude(spelt, *file),
                                          "#include " + spelt + Layout(*file).lineBreak},
                                         isStandard(spelt) ? 1 : 0,
                                         nullptr,
                                         false});
    for (auto &[file, additions] : pending)
      if (llvm::Error failure = finishFile(file, additions))
        return failure;
    return std::move(patched);
  }

private:
  void addBlock(const Block &block, const CheckList &checks) {
    const TestPlace &place = index.places[block.place];
    const TestFunction &function = *place.function;
    const bool isNew = needsNewFunction(checks, index, options);
    std::set<std::string> taken = isNew ? function.outerNames : function.identifiers;
    for (const TestStatement &statement : index.statementsUpTo(block.place))
      taken.merge(identifiersIn(statement.text));
    // Blocks come in the order of their places.
    for (int before = block.place; !isNew && before >= 0; before = index.places[before].earlier)
      taken.insert(variableNames[before].begin(), variableNames[before].end());
    patched.blocks.push_back(
        {block, checks, writeBlock(checks, index, options, taken), function.name, isNew});
    if (!isNew)
      variableNames[block.place] = std::move(taken);
  }

  std::set<std::string> &namesIn(const TestFile &file) {
    const auto [names, isNew] = functionNames.try_emplace(&file);
    if (isNew) {
      names->second = identifiersIn(file.text);
      for (const TestFunction &each : file.functions)
        names->second.insert(each.ownName);
    }
    return names->second;
  }

  void shareSetUps() {
    std::map<int, std::vector<BlockCode *>> byPlace;
    for (WrittenBlock &written : patched.blocks)
      if (written.isNewFunction && options.sharesSetUp &&
          written.checks.back()->block == written.block)
        byPlace[written.block.place].push_back(&written.code);
    for (const auto &[place, tests] : byPlace)
      guimut::shareSetUps(tests, place, index, namesIn(*index.places[place].file));
  }

  /// Those that no other block of the file has brought.
  void placeHelpers(const BlockCode &code, const TestPlace &place) {
    const std::string &path = place.file->path, lineBreak = Layout(*place.file).lineBreak;
    auto add = [&](const std::string &text, unsigned offset, int rank, bool isFormatted,
                   bool isSetUp) {
      pending[path].push_back(
          {{.file = path, .offset = offset, .text = text, .isSharedSetUp = isSetUp},
           rank,
           nullptr,
           isFormatted});
    };
    for (const std::string &helper : code.helpers)
      if (helpers.emplace(path, helper).second) {
        add(lineBreak, endOfIncludes(*place.file), 2, false, false);
        add(helper, endOfIncludes(*place.file), 2, true, false);
      }
    if (code.sharedSetUp.empty() || !helpers.emplace(path, textOf(code.sharedSetUp)).second)
      return;
    add(lineBreak, place.function->heading->offset, 0, false, true);
    for (const Piece &piece : code.sharedSetUp)
      add(piece.text, place.function->heading->offset, 0, !piece.isCopied, true);
  }

  void placeBlock(size_t number) {
    WrittenBlock &written = patched.blocks[number];
    const TestPlace &place = index.places[written.block.place];
    const TestFunction &function = *place.function;
    headers[place.file].insert(written.code.headers.begin(), written.code.headers.end());
    placeHelpers(written.code, place);

    const std::string lineBreak = Layout(*place.file).lineBreak;
    auto add = [&](Piece &piece, unsigned offset, int rank) {
      const bool isShared = piece.role == Piece::CallOfSetUp;
      pending[place.file->path].push_back(
          {{place.file->path, offset, piece.text, isShared ? std::nullopt : std::optional(number),
            piece.checks, piece.condition, isShared},
           rank,
           &piece,
           !piece.isCopied});
    };
    // Right before the statement, and so after its comment.
    const size_t statement = place.place->offset - place.place->statement.text.size();
    for (Piece &piece : written.code.watching)
      add(piece, place.file->text.rfind('\n', statement) + 1, 2);
    if (!written.isNewFunction) {
      for (Piece &piece : written.code.pieces)
        add(piece, *place.place->nextLine, written.block.trial ? 1 : 0);
      return;
    }
    const std::string name = nameTestFunction(written.checks, index, namesIn(*place.file));
    written.function.replace(function.name.size() - function.ownName.size(), std::string::npos,
                             name);
    const NamedText &heading = *function.heading;
    std::vector<Piece> &pieces = written.code.pieces;
    pieces.insert(pieces.begin(), {heading.before + name + heading.after + lineBreak});
    pieces.push_back({.text = function.closing + lineBreak, .isCopied = true});
    pending[heading.file].push_back(
        {{heading.file, heading.offset, lineBreak, number}, 0, nullptr, false});
    for (Piece &piece : pieces)
      add(piece, heading.offset, 0);
    if (const std::optional<NamedText> &declaration = function.declaration)
      pending[declaration->file].push_back(
          {{declaration->file, declaration->offset, declaration->before + name + declaration->after,
            number},
           0,
           nullptr,
           false});
  }

  llvm::Error finishFile(const std::string &file, std::vector<Pending> &all) {
    const fs::path path = index.files.front().root / file;
    llvm::Expected<std::string> original = readFile(path);
    if (!original)
      return original.takeError();
    std::multimap<std::pair<unsigned, int>, Pending> ordered;
    for (Pending &one : all)
      ordered.emplace(std::pair(one.addition.offset, one.rank), one);
    llvm::move(llvm::make_second_range(ordered), all.begin());
    std::vector<InsertedLines> insertions;
    for (Pending &one : all) {
      // A declaration may be in a file with other line breaks.
      if (std::string &text = one.addition.text; !text.ends_with("\n"))
        text += llvm::StringRef(*original).take_front(one.addition.offset).ends_with("\r\n")
                    ? "\r\n"
                    : "\n";
      insertions.push_back({one.addition.offset, one.addition.text});
    }
    auto assemble = [&](std::vector<std::pair<unsigned, unsigned>> &spans) {
      std::string text;
      unsigned copied = 0;
      for (const InsertedLines &one : insertions) {
        text += llvm::StringRef(*original).slice(std::exchange(copied, one.offset), one.offset);
        spans.emplace_back(text.size(), text.size() + one.text.size());
        text += one.text;
      }
      return text + original->substr(copied);
    };
    std::vector<std::pair<unsigned, unsigned>> spans, own;
    const std::string unformatted = assemble(spans);
    for (const auto &[one, span] : llvm::zip(all, spans))
      if (one.isFormatted)
        own.push_back(span);
    const std::vector<std::string> formatted = formatSpans(path, unformatted, own);
    for (size_t at = 0, next = 0; at < all.size(); ++at)
      if (all[at].isFormatted)
        insertions[at].text = formatted[next++];
    spans.clear();
    const std::string &text = patched.files[file] = assemble(spans);
    for (auto [one, insertion, span] : llvm::zip(all, insertions, spans)) {
      if (one.piece)
        one.piece->text = insertion.text;
      one.addition.text = insertion.text;
      one.addition.firstLine = llvm::StringRef(text).take_front(span.first).count('\n') + 1;
      one.addition.lines = llvm::count(insertion.text, '\n');
      patched.additions.push_back(std::move(one.addition));
    }
    patched.patch += formatInsertions(file, *original, insertions);
    return llvm::Error::success();
  }

  const TestIndex &index;
  const WritingOptions &options;
  PatchedTests patched;
  std::map<std::string, std::vector<Pending>> pending;
  std::map<const TestFile *, std::set<std::string>> headers, functionNames;
  /// Each with the path of its file.
  std::set<std::pair<std::string, std::string>> helpers;
  /// Those in use after each place that has got lines.
  std::map<int, std::set<std::string>> variableNames;
};

} // namespace

llvm::Expected<PatchedTests> writeTests(llvm::ArrayRef<Check *> checks, const TestIndex &index,
                                        const WritingOptions &options) {
  return PatchWriter(index, options).write(checks);
}

} // namespace guimut
