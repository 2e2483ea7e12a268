// Splits a test function into statements, and finds the places between them.
#include "Scan/Tests/TestUnit.h"
#include "Scan/Vocabulary.h"
#include "Support/Text.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

using namespace clang;

/// Each runs its block in a pass of its own.
constexpr NameList sectionMacros = "SECTION GIVEN WHEN THEN AND_GIVEN AND_WHEN AND_THEN SUBCASE";

bool namesCheck(StringRef name) {
  return isListed(name.lower(),
                  "qverify* qcompare* qtry_* *assert* expect* check* require* verify* "
                  "boost_check* boost_test boost_require*");
}

bool deletesWindow(StringRef statement) {
  return statement.starts_with("delete ") || statement.ends_with("Destroy();");
}

bool onlyEndsTest(StringRef statement) {
  statement.consume_front("std::");
  return statement.ends_with_insensitive("close();") || statement.ends_with("OnExit();") ||
         isListed(statement.take_while(llvm::isAlnum),
                  "puts printf cout cerr wxEntryCleanup wxUninitialize");
}

class PlaceFinder {
public:
  PlaceFinder(TestFunction &function, TestFile &file, TestUnit &unit)
      : function(function), file(file), unit(unit), text(file.text) {}

  /// Gives the place after which it only tidies up.
  int addBlock(const CompoundStmt &block, int earlier, bool followsSection) {
    const bool isBody = earlier < 0;
    const size_t first = function.places.size();
    const std::vector<Written> statements = statementsOf(block);
    const StringRef indentation = indentationAt(
        text, statements.empty() ? unit.offsetOf(block.getLBracLoc()) : statements.front().begin);
    earlier =
        addPlace(unit.offsetOf(block.getLBracLoc()) + 1, indentation, earlier, followsSection);
    std::map<int, int> endsOfBlocks;
    for (const Written &written : statements) {
      if (isa<ReturnStmt>(written.parts.front()))
        break;
      const StringRef macro = unit.macroAt(written.parts.front()->getBeginLoc());
      const bool isSection = isListed(macro, sectionMacros);
      const CompoundStmt *inner = blockOf(*written.parts.back(), isSection);
      const int innerEnd = inner ? addBlock(*inner, earlier, followsSection && !isSection) : -1;
      followsSection |= isSection;
      const int place = addPlace(written.end, indentation, earlier, followsSection);
      if (inner && !isSection)
        endsOfBlocks[place] = innerEnd;
      const bool fetches = !isSection && describe(written, function.places[place]);
      function.places[earlier].precedesCheck = function.places[place].statement.isCheck || fetches;
      earlier = place;
    }
    std::vector<std::string> tidying;
    for (;; earlier = function.places[earlier].earlier)
      if (const StringRef statement = StringRef(function.places[earlier].statement.text).trim();
          deletesWindow(statement))
        tidying.insert(tidying.begin(), statement.str());
      else if (!onlyEndsTest(statement))
        break;
    for (size_t place = first; place <= static_cast<size_t>(earlier); ++place)
      llvm::append_range(function.places[place].tidying, tidying);
    // What a last block has made is gone after it.
    const int end = endsOfBlocks.contains(earlier) ? endsOfBlocks[earlier] : earlier;
    function.places[end].endsFunction = isBody;
    return end;
  }

private:
  /// One statement as it is written. A macro may make several of it.
  struct Written {
    unsigned begin, end;
    std::vector<const Stmt *> parts;
  };

  std::vector<Written> statementsOf(const CompoundStmt &block) const {
    std::vector<Written> all;
    for (const Stmt *statement : block.body()) {
      if (unit.fileOf(statement->getBeginLoc()) != file.path)
        return all;
      const unsigned begin = unit.offsetOf(statement->getBeginLoc());
      unsigned end = unit.endOf(statement->getEndLoc());
      if (const StringRef rest = text.substr(end).ltrim(); rest.starts_with(";"))
        end = text.size() - rest.size() + 1;
      if (all.empty() || begin >= all.back().end)
        all.push_back({begin, end, {}});
      all.back().end = std::max(all.back().end, end);
      if (all.back().parts.empty() || !isa<NullStmt>(statement))
        all.back().parts.push_back(statement);
    }
    return all;
  }

  static const CompoundStmt *blockOf(const Stmt &statement, bool isSection) {
    const auto *branch = isSection ? dyn_cast<IfStmt>(&statement) : nullptr;
    const auto *block = dyn_cast<CompoundStmt>(branch ? branch->getThen() : &statement);
    return block && block->getLBracLoc().isFileID() ? block : nullptr;
  }

  int addPlace(unsigned offset, StringRef indentation, int earlier, bool followsSection) {
    static const llvm::Regex directive("\n[ \t]*#[ \t]*(if|define)");
    const bool canBeCopied =
        earlier < 0 || (function.places[earlier].canBeCopied &&
                        !directive.match(text.slice(function.places[earlier].offset, offset)));
    function.places.push_back(
        {.offset = offset,
         .nextLine = followsSection ? std::nullopt : startOfNextLine(text, offset),
         .line = static_cast<unsigned>(text.take_front(offset).count('\n')) + 1,
         .indentation = indentation.str(),
         .earlier = earlier,
         .followsSection = followsSection,
         .canBeCopied = canBeCopied});
    return static_cast<int>(function.places.size()) - 1;
  }

  /// As far as the code that the test's author wrote tells.
  bool hasEffect(const Stmt &statement, bool trustsLookUps) const {
    const SourceLocation spelt = unit.sources.getSpellingLoc(statement.getBeginLoc());
    const auto *call = dyn_cast<CallExpr>(&statement);
    if (spelt.isValid() && unit.fileOf(spelt) == file.path && isEffect(statement) &&
        (!trustsLookUps || !call || !call->getType()->isPointerType()))
      return true;
    return llvm::any_of(statement.children(), [&](const Stmt *child) {
      return child && hasEffect(*child, trustsLookUps);
    });
  }

  bool isEffect(const Stmt &statement) const {
    if (const auto *binary = dyn_cast<BinaryOperator>(&statement))
      return binary->isAssignmentOp();
    if (const auto *unary = dyn_cast<UnaryOperator>(&statement))
      return unary->isIncrementDecrementOp();
    const auto *call = dyn_cast<CallExpr>(&statement);
    const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
    if (!callee || !callee->getIdentifier())
      return isa<CXXNewExpr, CXXDeleteExpr>(statement);
    if (const auto *method = dyn_cast<CXXMethodDecl>(callee); method && !method->isStatic())
      return !method->isConst() && !isListed(method->getName(), &Vocabulary::readOnlyFunctions) &&
             !isListed(method->getName(), &Vocabulary::accessors);
    return unit.fileOf(callee->getLocation()) || callee->getName().contains_insensitive("wait") ||
           callee->getName().contains_insensitive("connect");
  }

  /// Gives whether the statement fetches a row's data.
  bool describe(const Written &written, Place &place) {
    TestStatement &statement = place.statement;
    const StringRef source = text.slice(written.begin, written.end);
    statement.text = (indentationAt(text, written.begin) + source).str();
    const StringRef head = source.split('(').first.rtrim();
    statement.isCheck = namesCheck(head) && !isa<DeclStmt>(written.parts.front()) &&
                        head.find_first_of(" .-=<") == StringRef::npos;
    if (statement.isCheck)
      ++file.checks[head.str()];
    auto changesAnything = [&](bool trustsLookUps) {
      return llvm::any_of(written.parts,
                          [&](const Stmt *part) { return hasEffect(*part, trustsLookUps); });
    };
    statement.isPure =
        (statement.isCheck && !head.starts_with("QTRY_")) ||
        isListed(source.take_while(llvm::isAlnum), "qDebug qInfo qCDebug INFO CAPTURE");
    statement.isLookUp = statement.isPure && !changesAnything(/*trustsLookUps=*/true);
    const auto *declarations = dyn_cast<DeclStmt>(written.parts.front());
    if (declarations) {
      statement.isPure = true;
      for (const Decl *declaration : declarations->decls())
        addVariable(dyn_cast<VarDecl>(declaration), place);
      statement.isLookUp = llvm::all_of(declarations->decls(), [](const Decl *declaration) {
        const auto *variable = dyn_cast<VarDecl>(declaration);
        return variable && variable->getType()->isPointerType() && variable->hasInit() &&
               isa<CallExpr>(variable->getInit()->IgnoreUnlessSpelledInSource());
      });
    }
    statement.isPure &= !changesAnything(/*trustsLookUps=*/false);
    const std::set<std::string> words = identifiersIn(source);
    const bool fetches = declarations && llvm::any_of(words, [](const std::string &word) {
                           return isListed(word, "QFETCH* GENERATE*");
                         });
    if (fetches) {
      statement.isPure = true;
      rowData.insert(statement.declared.begin(), statement.declared.end());
    } else if (!statement.isCheck || !statement.isPure) {
      place.canBeCopied &=
          llvm::none_of(words, [&](const std::string &word) { return rowData.contains(word); });
    }
    return fetches;
  }

  void addVariable(const VarDecl *variable, Place &place) {
    const QualType type = variable ? variable->getType() : QualType();
    if (!variable || !variable->getIdentifier()) {
      place.statement.isPure = false;
      return;
    }
    place.statement.declared.push_back(variable->getNameAsString());
    // A constructor may be what the test is about.
    const CXXRecordDecl *record = type->getAsCXXRecordDecl();
    place.statement.isPure &= !record || isListed(record->getName(), &Vocabulary::valueClasses);
    const auto *call =
        variable->hasInit() ? dyn_cast<CallExpr>(variable->getInit()->IgnoreImplicit()) : nullptr;
    if (const auto [before, after] = StringRef(place.statement.text).split(" = ");
        call && type->isScalarType() && !call->hasUnusedResultAttr(unit.ast) &&
        place.statement.declared.size() == 1 && !after.empty())
      place.statement.withoutVariable = (before.take_while(llvm::isSpace) + after).str();
    else
      place.statement.withoutVariable.clear();
    if (!variable->hasInit() || (type.isConstQualified() && !type->isPointerType() && !record))
      return;
    if (auto described = describeVariable(variable->getNameAsString(), type, unit))
      place.variables.push_back(std::move(*described));
  }

  TestFunction &function;
  TestFile &file;
  TestUnit &unit;
  const StringRef text;
  std::set<std::string> rowData;
};

} // namespace

void findPlaces(const FunctionDecl &function, TestFunction &described, TestFile &file,
                TestUnit &unit) {
  PlaceFinder(described, file, unit).addBlock(*cast<CompoundStmt>(function.getBody()), -1, false);
}

} // namespace guimut
