#include "Campaign/Since/FileSides.h"

#include "Campaign/Since/CodeChange.h"
#include "Scan/Selection.h"
#include "Support/Text.h"
#include "Workspace/Digests.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

bool isCode(llvm::StringRef file) { return kindOfFile(file) != FileKind::Other; }

static bool isScript(const fs::path &file) {
  return llvm::is_contained({".sh", ".bash", ".py", ".pl", ".rb", ".js", ".test", ".cfg"},
                            file.extension().native());
}

bool isProjectWork(const std::string &file) {
  return isCode(file) || isBuildFile(file) || isScript(file) || isForGuimut(file) ||
         (isInTestFolder(file) && !file.ends_with(".log") && !file.ends_with(".pyc"));
}

static bool soundsLikeTest(const std::string &file) {
  static const llvm::Regex name("test|(^|/)tst_|_spec\\.|mock|fixture|assert|verif|expect|"
                                "checks?[._]",
                                llvm::Regex::IgnoreCase);
  return name.match(file);
}

static bool isDocument(const std::string &file) {
  static const llvm::Regex atRoot(
      "^((README|LICEN[SC]E|COPYING|CHANGELOG|CHANGES|NEWS|AUTHORS|CONTRIBUTING|INSTALL|TODO|NOTES)"
      "([-_.][^/]*)?|[^/]*\\.(md|rst|adoc|markdown)|Doxyfile|(docs?|documentation|LICENSES)/.*)$",
      llvm::Regex::IgnoreCase);
  static const llvm::Regex anywhere("(^|/)(README(\\.(md|txt|rst|adoc))?|\\.(gitignore|mailmap|"
                                    "gitattributes|editorconfig|clang-format|clang-tidy))$");
  // A test may read all that such a folder holds.
  static const llvm::Regex ofData("(data|fixtures?|inputs?|golden|expected|samples?)/",
                                  llvm::Regex::IgnoreCase);
  return (atRoot.match(file) && !isProjectWork(file)) ||
         (anywhere.match(file) && !ofData.match(file));
}

/// The commands that may hand a file to a test. A document is mostly named only to be installed.
static std::string commandsForTests(const std::string &file, llvm::StringRef text) {
  static const llvm::Regex ships("install[ (._]|DISTFILES|OTHER_FILES|CPACK",
                                 llvm::Regex::IgnoreCase),
      tests("test|\\.\\./|configure_file|\\(COPY| copy", llvm::Regex::IgnoreCase);
  const bool hasBrackets =
      file.ends_with("CMakeLists.txt") || file.ends_with(".cmake") || file.ends_with("meson.build");
  const std::string joined = replaced(replaced(text, "\r", ""), "\\\n", " ");
  std::string commands;
  for (const llvm::StringRef command : llvm::split(joined, hasBrackets ? ')' : '\n'))
    if ((!ships.match(command) || command.contains_insensitive("test(")) &&
        (!hasBrackets || isInTestFolder(file) || tests.match(command)))
      commands.append(command).append("\n");
  return commands;
}

static bool isCiSetting(llvm::StringRef file) {
  return file.starts_with(".github/") || file.starts_with(".gitlab");
}

/// A header brings the sources that have its name.
std::set<std::string> FileSides::closureOf(std::set<std::string> files,
                                           llvm::function_ref<bool(const std::string &)> mayEnter) {
  for (std::vector<std::string> waiting(files.begin(), files.end()); !waiting.empty();) {
    const std::string file = std::move(waiting.back());
    waiting.pop_back();
    std::vector<std::string> names;
    for (const IncludeLine &line : project.includeLines(file))
      names.push_back(line.name);
    if (kindOfFile(file) == FileKind::Header)
      for (const char *extension : {".cpp", ".cc", ".cxx"})
        names.push_back(fs::path(file).filename().replace_extension(extension));
    for (const std::string &name : names)
      if (const std::vector<std::string> matches = project.endingIn(name, file);
          !matches.empty() && isCode(matches.front()) && !files.contains(matches.front()) &&
          mayEnter(matches.front())) {
        files.insert(matches.front());
        waiting.push_back(matches.front());
      }
  }
  return files;
}

void FileSides::sortCode() {
  auto isTest = [&](const std::string &file) {
    return usesTestLibrary(file, project) || (isInTestFolder(file) && !scanned.contains(file));
  };
  // A test needs no framework, so any small program may be one.
  auto hasMain = [&](const std::string &file) {
    static const llvm::Regex definition("(int|auto)[[:space:]]+main[[:space:]]*\\(");
    const std::string text = readFileOrEmpty(project.root() / file);
    return llvm::StringRef(text).contains("main") && definition.match(text);
  };
  std::set<std::string> seeds;
  for (const std::string &file : withSites)
    if (!isTest(file) && !soundsLikeTest(file))
      seeds.insert(file);
  program = closureOf(seeds, [&](const std::string &file) { return !isTest(file); });
  seeds.clear();
  for (const std::string &file : project.all())
    if (isCode(file) && !program->contains(file) &&
        (isTest(file) || soundsLikeTest(file) || hasMain(file)))
      seeds.insert(file);
  const std::set<std::string> tests =
      closureOf(seeds, [&](const std::string &file) { return !program->contains(file); });
  for (const std::string &file : scanned)
    if (!tests.contains(file))
      program->insert(file);
}

bool FileSides::isOfProgram(const std::string &file) {
  if (!program)
    sortCode();
  return program->contains(file);
}

std::vector<std::string> FileSides::testCode() {
  std::vector<std::string> files;
  llvm::copy_if(project.all(), std::back_inserter(files),
                [&](const std::string &file) { return isCode(file) && !isOfProgram(file); });
  return files;
}

/// All in which a test could be told to read a file.
const std::string &FileSides::textOfTests() {
  if (testText)
    return *testText;
  std::string &text =
      testText.emplace(settings.test + "\n" + settings.build + "\n" + settings.suite + "/\n");
  for (const std::string &file : testCode()) {
    const CodeVersion code(file, readFileOrEmpty(project.root() / file));
    for (const TextToken &token : code.tokens)
      if (token.text.ends_with("\""))
        text.append(token.text).append("\n");
  }
  for (const std::string &file : project.all()) {
    const bool isOfTests = isInTestFolder(file) || soundsLikeTest(file);
    if (file.ends_with(".qrc") ||
        (isScript(file) && (isOfTests || llvm::StringRef(settings.test).contains(file))))
      text += readFileOrEmpty(project.root() / file);
    if (isBuildFile(file))
      text += commandsForTests(file, readFileOrEmpty(project.root() / file));
  }
  return text;
}

bool FileSides::isInert(const std::string &file) {
  const llvm::StringRef path = file;
  if (path.starts_with("../")) {
    const llvm::StringRef first =
        path.drop_while([](char letter) { return letter == '.' || letter == '/'; })
            .split('/')
            .first;
    return isDocument(fs::path(file).filename()) ||
           (!llvm::StringRef(textOfTests()).contains(("../" + first).str()) &&
            !llvm::StringRef(textOfTests()).contains(fs::path(file).filename().native()));
  }
  // The flags of a workflow may choose the tests.
  if (isCiSetting(file))
    return !llvm::StringRef(readFileOrEmpty(project.root() / file)).contains("guimut");
  if (!isDocument(file))
    return false;
  const llvm::StringRef text = textOfTests(), folder = path.split('/').first;
  return !text.contains(fs::path(file).filename().native()) &&
         (!fs::path(file).has_extension() ||
          !text.contains("*" + fs::path(file).extension().native())) &&
         (!folder.starts_with("doc") || folder == path ||
          llvm::none_of(llvm::ArrayRef<const char *>{"\"", "/\"", "/*"}, [&](const char *end) {
            return text.contains(("\"" + folder + end).str()) ||
                   text.contains(("/" + folder + end).str());
          }));
}

} // namespace guimut
