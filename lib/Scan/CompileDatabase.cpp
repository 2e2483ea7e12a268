#include "Scan/CompileDatabase.h"

#include "Scan/CompilerHeaders.h"
#include "Scan/ProjectFiles.h"
#include "Support/Error.h"

#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace guimut {
namespace {

constexpr llvm::StringLiteral folderFlags[] = {"-I", "-isystem", "-iquote", "-idirafter"};
constexpr llvm::StringLiteral valueFlags[] = {"-D",        "-U",        "-imacros",
                                              "-isysroot", "--sysroot", "-target"};
constexpr llvm::StringLiteral keptFlags[] = {"-pthread",
                                             "-fexceptions",
                                             "-fno-exceptions",
                                             "-frtti",
                                             "-fno-rtti",
                                             "-fsigned-char",
                                             "-funsigned-char",
                                             "-fchar8_t",
                                             "-fno-char8_t",
                                             "-fms-extensions",
                                             "-fno-operator-names",
                                             "-fshort-wchar",
                                             "-nostdinc++",
                                             "-m32",
                                             "-m64",
                                             "-O0",
                                             "-O1",
                                             "-O2",
                                             "-O3",
                                             "-Os",
                                             "-fsized-deallocation",
                                             "-fno-access-control"};
constexpr llvm::StringLiteral keptFlagStarts[] = {
    "-std=", "--std=", "-stdlib=", "--target=", "-march=", "-msse", "-mavx", "-mssse3"};

void addForcedInclude(const std::string &header, const fs::path &folder,
                      std::vector<std::string> &flags) {
  // qmake names a precompiled header that has no text at all.
  const fs::path local = folder / header;
  const bool exists = fs::is_regular_file(local);
  if (!exists && (!local.has_extension() || fs::exists(local.native() + ".gch")))
    return;
  // Past the driver, which would pick up GCC's precompiled form of the header and choke on it.
  flags.insert(flags.end(), {"-Xclang", "-include", "-Xclang", exists ? local.native() : header});
}

} // namespace

std::vector<std::string> parsingFlags(llvm::ArrayRef<std::string> words, const fs::path &folder) {
  std::vector<std::string> plain;
  llvm::copy_if(words, std::back_inserter(plain),
                [](const std::string &word) { return word != "-Xclang"; });

  std::vector<std::string> flags;
  for (size_t at = 0; at < plain.size(); ++at) {
    const llvm::StringRef word = plain[at];
    auto starts = [&](llvm::StringRef start) { return word.starts_with(start); };
    auto valueAfter = [&](llvm::StringRef flag) {
      llvm::StringRef joined = word.drop_front(flag.size());
      joined.consume_front("=");
      return joined.empty() && at + 1 < plain.size() ? plain[++at] : joined.str();
    };
    if (word == "-include-pch" || word == "-o" || word == "-MF" || word == "-MT")
      ++at;
    else if (starts("-include"))
      addForcedInclude(valueAfter("-include"), folder, flags);
    else if (const auto *search = llvm::find_if(folderFlags, starts);
             search != std::end(folderFlags))
      flags.insert(flags.end(), {search->str(), folder / valueAfter(*search)});
    else if (const auto *flag = llvm::find_if(valueFlags, starts); flag != std::end(valueFlags))
      flags.insert(flags.end(), {flag->str(), valueAfter(*flag)});
    else if (llvm::is_contained(keptFlags, word) || llvm::any_of(keptFlagStarts, starts))
      flags.push_back(word.str());
  }
  return flags;
}

std::vector<fs::path> includeFolders(llvm::ArrayRef<std::string> flags) {
  std::vector<fs::path> folders;
  for (size_t at = 1; at < flags.size(); ++at)
    if (llvm::is_contained(folderFlags, flags[at - 1]))
      folders.emplace_back(flags[at]);
  return folders;
}

llvm::Expected<std::vector<ParseCommand>> readCompileDatabase(const ScanRequest &request) {
  namespace tooling = clang::tooling;
  llvm::Expected<std::string> text =
      request.databaseText ? *request.databaseText : readFile(*request.database);
  if (!text)
    return text.takeError();
  std::string problem;
  std::unique_ptr<tooling::CompilationDatabase> database =
      tooling::JSONCompilationDatabase::loadFromBuffer(*text, problem,
                                                       tooling::JSONCommandLineSyntax::Gnu);
  if (!database)
    return makeError(request.database->string() + " is not a compile database: " + problem);
  database = tooling::expandResponseFiles(std::move(database),
                                          llvm::vfs::createPhysicalFileSystem().release());

  std::vector<ParseCommand> commands;
  std::set<fs::path> seen;
  CompilerHeaders headers(request.root);
  for (tooling::CompileCommand &entry : database->getAllCompileCommands()) {
    const fs::path folder = request.database->parent_path() / entry.Directory;
    const std::string file = (folder / entry.Filename).lexically_normal();
    if (kindOfFile(file) == FileKind::Source && fs::exists(file) &&
        seen.insert(realPath(file)).second) {
      commands.push_back({file, folder, parsingFlags(entry.CommandLine, folder)});
      headers.adapt(entry.CommandLine, commands.back().flags);
    }
  }
  return commands;
}

} // namespace guimut
