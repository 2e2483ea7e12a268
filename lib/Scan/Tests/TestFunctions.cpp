// Which functions are tests, and how another of each kind is written.
#include "Scan/Ast/Types.h"
#include "Scan/Tests/TestUnit.h"
#include "Support/Text.h"

#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

using namespace clang;

bool isInSlotSection(const CXXMethodDecl &method, TestUnit &unit) {
  StringRef section;
  for (const Decl *member : method.getParent()->decls())
    if (member == method.getCanonicalDecl())
      break;
    else if (isa<AccessSpecDecl>(member))
      section = unit.textOf(member->getSourceRange());
  return section.starts_with("private") && section.contains_insensitive("slots");
}

std::optional<TestFramework> frameworkOf(const FunctionDecl &function, TestUnit &unit) {
  const StringRef macro = unit.macroAt(function.getLocation()), name = function.getName();
  if (name == "TestBody" && !macro.empty())
    return TestFramework::GoogleTest;
  if (isListed(macro, "TEST_CASE TEST_CASE_METHOD TEST_CASE_FIXTURE SCENARIO SCENARIO_METHOD"))
    return TestFramework::Catch;
  if (isListed(macro, "BOOST_AUTO_TEST_CASE BOOST_FIXTURE_TEST_CASE"))
    return TestFramework::BoostTest;
  if (!function.isMain() &&
      (function.getNumParams() > 0 || isListed(name.lower(), "init inittestcase cleanup* *_data "
                                                             "setup* teardown* oninit onexit")))
    return std::nullopt;
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  return method && isInSlotSection(*method, unit) ? TestFramework::QtTest : TestFramework::Other;
}

/// Where the test's own name stands in the text before its body.
std::pair<size_t, size_t> findName(StringRef heading, const FunctionDecl &function,
                                   TestFramework framework) {
  auto isOfName = [](char letter) { return llvm::isAlnum(letter) || letter == '_'; };
  if (framework == TestFramework::Catch) {
    const size_t begin = heading.find('"') + 1;
    size_t end = begin;
    while (end < heading.size() && heading[end] != '"')
      end += heading[end] == '\\' ? 2 : 1;
    return {begin, end};
  }
  if (!function.getLocation().isMacroID()) {
    const size_t begin = heading.rfind(function.getName());
    return {begin, begin + function.getName().size()};
  }
  const size_t begin =
      heading.find_if(isOfName, heading.find(framework == TestFramework::GoogleTest ? ',' : '('));
  return {begin, heading.find_if_not(isOfName, begin)};
}

std::optional<NamedText> declarationOf(const FunctionDecl &function, TestUnit &unit) {
  const FunctionDecl &first = *function.getCanonicalDecl();
  const StringRef text = unit.textAround(first.getLocation());
  const unsigned begin = unit.offsetOf(first.getBeginLoc());
  const std::optional<unsigned> next = startOfNextLine(text, text.find(';', begin) + 1);
  const std::optional<std::string> &file = unit.fileOf(first.getLocation());
  if (!next || !file || first.getLocation().isMacroID())
    return std::nullopt;
  return NamedText{*file, *next, indentationAt(text, begin).str() + "void ", "();"};
}

void describeHeading(const FunctionDecl &function, const TestFile &file, TestFunction &described,
                     TestUnit &unit) {
  const StringRef text = file.text, macro = unit.macroAt(function.getLocation());
  const Stmt &body = *function.getBody();
  const unsigned begin = unit.offsetOf(function.getBeginLoc());
  const StringRef heading = text.slice(begin, unit.offsetOf(body.getBeginLoc()) + 1);
  const auto [nameBegin, nameEnd] = findName(heading, function, described.framework);
  described.name = described.ownName = heading.slice(nameBegin, nameEnd);
  if (described.framework == TestFramework::GoogleTest)
    described.name =
        heading.split('(').second.split(',').first.trim().str() + "." + described.ownName;
  else if (macro.starts_with("SCENARIO"))
    described.name = "Scenario: " + described.ownName;

  const std::optional<unsigned> after = startOfNextLine(text, unit.endOf(body.getEndLoc()));
  if (described.framework == TestFramework::Other || !after ||
      (described.framework == TestFramework::GoogleTest && !isListed(macro, "TEST TEST_F")))
    return;
  if (described.framework == TestFramework::QtTest && function.isOutOfLine()) {
    described.declaration = declarationOf(function, unit);
    if (!described.declaration)
      return;
  }
  const std::string indentation = indentationAt(text, begin).str();
  // A comment there is about the model.
  static const llvm::Regex comment("\\)[ \t]*//[^\r\n]*");
  described.heading = {file.path, *after, indentation + heading.take_front(nameBegin).str(),
                       comment.sub(")", heading.substr(nameEnd))};
  described.closing = indentation + "}";
}

/// A new test goes after its model, and so would be under the same #if.
void dropConditionalModels(TestFile &file) {
  auto depthOf = [&](const TestFunction &function) {
    int depth = 0;
    for (StringRef line :
         llvm::split(StringRef(file.text).take_front(function.places.front().offset), '\n'))
      if (line = line.ltrim(); line.consume_front("#"))
        depth += line.ltrim().starts_with("if") - line.ltrim().starts_with("endif");
    return depth;
  };
  int least = std::numeric_limits<int>::max();
  for (const TestFunction &function : file.functions)
    least = std::min(least, depthOf(function));
  for (TestFunction &function : file.functions)
    if (depthOf(function) > least)
      function.heading.reset();
}

} // namespace

std::vector<TestFile> findTestFunctions(const std::set<std::string> &wanted, TestUnit &unit) {
  std::vector<const NamedDecl *> ofTests, senders;
  visitDeclarations(*unit.ast.getTranslationUnitDecl(), unit, [&](const NamedDecl &declaration) {
    if (wanted.contains(*unit.fileOf(declaration.getLocation())))
      ofTests.push_back(&declaration);
    else if (givesSharedSender(declaration, unit))
      senders.push_back(&declaration);
  });
  std::vector<std::pair<const FunctionDecl *, TestFramework>> found;
  for (const NamedDecl *declaration : ofTests) {
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    const auto *body = function && function->doesThisDeclarationHaveABody()
                           ? dyn_cast_or_null<CompoundStmt>(function->getBody())
                           : nullptr;
    if (body && function->getIdentifier() && !function->isTemplated() && !function->isConstexpr() &&
        body->getLBracLoc().isFileID())
      if (const std::optional<TestFramework> framework = frameworkOf(*function, unit))
        found.emplace_back(function, *framework);
  }
  // Beside a framework's tests, other functions are helpers.
  auto isPlain = [](const auto &one) { return one.second == TestFramework::Other; };
  if (!llvm::all_of(found, isPlain))
    std::erase_if(found, isPlain);
  std::erase_if(ofTests, [](const NamedDecl *one) { return one->getLocation().isMacroID(); });

  std::map<std::string, TestFile> files;
  for (const auto &[function, framework] : found) {
    const SourceLocation body = function->getBody()->getBeginLoc();
    const std::string &path = *unit.fileOf(body);
    TestFile &file =
        files.try_emplace(path, TestFile{path, unit.textAround(body).str()}).first->second;
    TestFunction described = {.name = "", .framework = framework};
    described.identifiers = identifiersIn(unit.textOf(function->getBody()->getSourceRange()));
    findPlaces(*function, described, file, unit);
    findSurroundings(*function, ofTests, senders, described, unit);
    describeHeading(*function, file, described, unit);
    file.functions.push_back(std::move(described));
  }
  std::vector<TestFile> withTests;
  for (TestFile &file : llvm::make_second_range(files)) {
    // Without a framework, a test is a function that checks something, if any does.
    if (!file.checks.empty())
      std::erase_if(file.functions, [](const TestFunction &function) {
        return function.framework == TestFramework::Other &&
               llvm::none_of(function.places,
                             [](const Place &one) { return one.statement.isCheck; });
      });
    dropConditionalModels(file);
    withTests.push_back(std::move(file));
  }
  return withTests;
}

} // namespace guimut
