#include "Snippets.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>
#include <unistd.h>

namespace guimut {
namespace {

/// The stand-ins in `include`, and the latest project in `project`.
struct SnippetFolder {
  SnippetFolder() {
    write("include", standInHeaders());
    // A generated header that is older than its form would be made again.
    for (const auto &[name, text] : standInHeaders())
      fs::last_write_time(path / "include" / name,
                          fs::file_time_type::clock::now() + std::chrono::hours(24));
  }
  ~SnippetFolder() { removeTree(path); }

  void write(const char *folder, const Snippets &files) const {
    for (const auto &[name, text] : files)
      cantFail(writeFile(path / folder / name, text));
  }

  const fs::path path =
      realPath(testing::TempDir()) / ("guimut-snippets-" + std::to_string(getpid()));
};

std::string summarise(const Site &site) {
  std::vector<std::string> words;
  if (site.subject == Subject::Listener) {
    words = {site.widget, site.event, "calls", site.listener};
  } else if (site.subject == Subject::Expression) {
    words = {site.operation, "in", site.widget};
  } else {
    for (const auto &[role, name] :
         {std::pair(Role::Creation, "creation"), std::pair(Role::Placement, "placement"),
          std::pair(Role::Window, "window")})
      if (site.roles & role)
        words.emplace_back(name);
    words = {llvm::join(words, "+") + (site.roles & Role::Representative ? "*" : ""), site.widget,
             site.widgetClass};
    if (site.subject == Subject::Item)
      words.emplace_back("item");
  }
  for (const std::string &trait : site.traits)
    words.push_back("[" + trait + "]");
  return llvm::join(words, " ");
}

std::string atLine(const std::string &file, unsigned line, llvm::StringRef text) {
  return file + ":" + std::to_string(line) + ": " + text.str();
}

std::multiset<std::string> listedSites(const Snippets &files) {
  std::multiset<std::string> listed;
  for (const auto &[name, text] : files) {
    unsigned number = 0;
    for (const llvm::StringRef line : llvm::split(text, '\n')) {
      ++number;
      for (const llvm::StringRef mark :
           llvm::split(line.split(" => ").second.split(" -->").first, " | "))
        if (!mark.empty())
          listed.insert(atLine(name, number, mark));
    }
  }
  return listed;
}

} // namespace

ScanResult scanSnippets(const Snippets &files, const SnippetOptions &options) {
  static const SnippetFolder folder;
  ScanRequest request;
  request.root = folder.path / "project";
  removeTree(request.root);
  folder.write("project", files);
  folder.write("project", options.unscanned);
  llvm::append_range(request.paths, llvm::make_first_range(files));
  request.files = request.paths;
  llvm::append_range(request.files, llvm::make_first_range(options.unscanned));
  request.flags = {"-std=c++17", "-isystem", folder.path / "include/qt", "-isystem",
                   folder.path / "include/wx"};
  llvm::append_range(request.flags, options.flags);
  request.expressions = options.expressions;
  ScanResult result = cantFail(scan(request));
  for (const ParseFailure &failure : result.failures)
    ADD_FAILURE() << failure.diagnostics;
  return result;
}

void expectSites(const Snippets &files, const SnippetOptions &options) {
  const ScanResult result = scanSnippets(files, options);
  std::multiset<std::string> found;
  for (const Site &site : result.sites)
    found.insert(atLine(site.location.file, site.location.line, summarise(site)));
  for (const SkippedSite &site : result.skipped)
    found.insert(atLine(site.location.file, site.location.line, "skipped: " + site.reason));
  EXPECT_EQ(llvm::join(found, "\n"), llvm::join(listedSites(files), "\n"));
}

void expectQtSites(const std::string &code) {
  expectSites({{"a.cpp", "#include <QtWidgets>" + code}});
}

void expectWxSites(const std::string &code) {
  expectSites({{"a.cpp", "#include <wx/wx.h>" + code}});
}

std::vector<std::string> editsOf(const Snippets &files) {
  std::vector<std::string> edits;
  for (const Site &site : scanSnippets(files).sites)
    for (const Edit &edit : site.edits) {
      const std::string text = files.at(edit.file).substr(edit.begin, edit.end - edit.begin);
      edits.push_back(edit.prefix + (edit.dropsText ? "" : text) + edit.suffix);
    }
  return edits;
}

} // namespace guimut
