#include "Campaign/Since/TestChanges.h"

#include "Campaign/Since/CaseBodies.h"
#include "Scan/Selection.h"
#include "Suite/Test.h"
#include "Workspace/Digests.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut {

TestChanges::TestChanges(const ProjectFiles &project, FileSides &sides,
                         llvm::ArrayRef<ChangedFile> changes, CasesByProgram known)
    : project(project), sides(sides), renames(changes), known(std::move(known)) {
  for (const std::vector<std::string> &names : llvm::make_second_range(this->known))
    knownCases.insert(names.begin(), names.end());
  for (const ChangedFile &file : changes)
    if (!knownCases.empty() && isCode(file.path) && !sides.isOfProgram(file.path))
      comeOrGo.merge(casesThatComeOrGo(CodeChange(project.root(), file), knownCases));
}

void TestChanges::affectAll(const ChangedFile &file) {
  files.push_back(file.name());
  affectsAll = true;
}

bool TestChanges::isNamedInBuild(const std::string &file) const {
  const fs::path name = fs::path(file).filename();
  return llvm::any_of(project.all(), [&](const std::string &other) {
    if (!isBuildFile(other))
      return false;
    const std::string text = readFileOrEmpty(project.root() / other);
    return llvm::any_of(wordsOfBuildFile(text), [&](llvm::StringRef word) {
      return fs::path(word.str()).filename() == name;
    });
  });
}

void TestChanges::addCode(const ChangedFile &file, const CodeChange &change) {
  const bool isRenamed = !file.oldPath.empty() && file.path != file.oldPath;
  if (file.path.empty() || (isRenamed && !isCode(file.oldPath)))
    return affectAll(file);
  if (sides.isOfProgram(file.path) && (!isRenamed || !isInTestFolder(file.oldPath))) {
    // A program may test itself, and what it asserts kills mutants too.
    if (change.touchesAssertion() || change.changedFunctions().contains({"", "main"}))
      affectAll(file);
    return;
  }
  // A build that looks for its tests by a pattern may no longer find this one.
  if (isRenamed && kindOfFile(file.path) != FileKind::Header && !isNamedInBuild(file.path))
    return affectAll(file);
  addTestCode(file, change);
}

/// Whether test code calls one of the functions, or includes the file.
bool TestChanges::isUsedByTestCode(const std::set<std::string> &functions,
                                   const std::string &file) {
  const std::string name = fs::path(file).filename();
  return llvm::any_of(sides.testCode(), [&](const std::string &other) {
    const CodeVersion code(other, readFileOrEmpty(project.root() / other));
    std::set<size_t> definitions;
    for (const OutlinedFunction &function : code.outline.functions)
      definitions.insert(function.nameAt);
    for (size_t at = 1; at < code.tokens.size(); ++at) {
      llvm::StringRef word = code.tokens[at].text;
      const llvm::StringRef previous = code.tokens[at - 1].text;
      if (!name.empty() && previous == "include" &&
          fs::path(word.trim('"').str()).filename() == name)
        return true;
      word.consume_back("_data");
      // A case is often named after the method that it calls on another object.
      const bool isOfOther =
          previous == "." || (previous == "->" && at > 1 && code.tokens[at - 2].text != "this");
      if (functions.contains(word.str()) && previous != "void" && !isOfOther &&
          !definitions.contains(at))
        return true;
    }
    return false;
  });
}

static bool isMainSource(const CodeVersion &code) {
  return llvm::any_of(code.outline.functions,
                      [](const OutlinedFunction &function) { return function.name == "main"; }) ||
         llvm::any_of(code.tokens, [](const TextToken &token) {
           return !token.isInDirective && token.text.contains("TEST") &&
                  token.text.ends_with("_MAIN");
         });
}

void TestChanges::addTestCode(const ChangedFile &file, const CodeChange &change) {
  const CaseChanges found = compareCases(change, knownCases, comeOrGo, renames);
  if (!found.changesRest && found.changed.empty())
    return;
  files.push_back(file.name());
  cases.insert(found.changed.begin(), found.changed.end());
  const bool staysInCases =
      !found.changesRest && (affectsAll || !isUsedByTestCode(found.changed, ""));
  if (staysInCases)
    return;
  if (affectsAll || found.defined.empty() || !isMainSource(change.before) ||
      isUsedByTestCode({}, file.path)) {
    affectsAll = true;
    return;
  }
  for (const auto &[program, names] : known)
    if (llvm::any_of(names, [&](const std::string &name) { return found.defined.contains(name); }))
      programs.insert(program);
}

bool TestChanges::namesProgramFile(llvm::StringRef word) {
  if (!isCode(word))
    return false;
  const std::vector<std::string> matches =
      project.endingIn(fs::path(word.str()).filename().native(), "");
  return !matches.empty() &&
         llvm::all_of(matches, [&](const std::string &file) { return sides.isOfProgram(file); });
}

/// It does not if it only has the new names of renamed sources, or more of the program's own.
bool TestChanges::buildsOtherwise(const ChangedFile &file) {
  const std::string text = readFileOrEmpty(project.root() / file.path);
  std::set<std::string> before;
  std::vector<std::string> old, now;
  for (const llvm::StringRef word : wordsOfBuildFile(file.oldText))
    before.insert(old.emplace_back(renames.neutral(word)));
  std::set<std::string> ofProgram;
  for (const llvm::StringRef word : wordsOfBuildFile(text)) {
    now.push_back(renames.neutral(word));
    if (!namesProgramFile(word))
      continue;
    ofProgram.insert(now.back());
    if (!before.contains(now.back()))
      newlyBuilt.insert(fs::path(word.str()).filename());
  }
  for (std::vector<std::string> *words : {&old, &now})
    std::erase_if(*words, [&](const std::string &word) { return ofProgram.contains(word); });
  return old != now;
}

static std::string withoutCommentLines(llvm::StringRef text) {
  std::string kept;
  for (const llvm::StringRef line : llvm::split(text, '\n'))
    if (!line.trim().empty() && !line.ltrim().starts_with("#"))
      kept.append(line.rtrim()).append("\n");
  return kept;
}

void TestChanges::addOther(const ChangedFile &file) {
  const bool staysInPlace = file.path == file.oldPath && !file.oldDigest.empty();
  if (staysInPlace && isBuildFile(file.path)) {
    if (buildsOtherwise(file))
      affectAll(file);
  } else if (staysInPlace && file.path == settingsFileName) {
    if (withoutCommentLines(file.oldText) !=
        withoutCommentLines(readFileOrEmpty(project.root() / file.path)))
      affectAll(file);
  } else if (llvm::any_of(std::array{file.path, file.oldPath}, [&](const std::string &name) {
               return !name.empty() && !sides.isInert(name);
             })) {
    affectAll(file);
  }
}

bool TestChanges::removesCase() const {
  return llvm::any_of(comeOrGo, [&](const std::string &name) { return knownCases.contains(name); });
}

bool TestChanges::affects(const std::string &test, const std::string &lastCase) const {
  if (files.empty() || affectsAll)
    return affectsAll;
  for (const auto &[program, names] : known)
    for (const std::string &name : names)
      if (test == caseName(program, name))
        return programs.contains(program) || cases.contains(name);
  // A whole program runs its new cases too, and a script may run any program.
  const auto whole = known.find(test);
  if (whole == known.end() || programs.contains(test) || !std::ranges::includes(knownCases, cases))
    return true;
  for (const std::string &name : whole->second)
    if (cases.contains(name) || caseName(test, name) == lastCase)
      return cases.contains(name);
  return false;
}

} // namespace guimut
