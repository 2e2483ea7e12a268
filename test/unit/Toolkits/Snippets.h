// Scans short snippets against stand-ins for the toolkits' headers. A snippet says what each of its
// lines must give, after `=>` in a comment and with ` | ` between several:
//
//   column->addWidget(ok); // => placement* ok QPushButton
//
// A star marks the site that stands for its widget. Whatever is found and not listed fails the
// test.
#pragma once

#include "Scan/Scan.h"

#include <map>

namespace guimut {

/// The text of each file of a project, by its name.
using Snippets = std::map<std::string, std::string>;

struct SnippetOptions {
  std::vector<std::string> flags = {};
  bool expressions = false;
  /// Files that belong to the project, but lie outside the scanned paths.
  Snippets unscanned = {};
};

ScanResult scanSnippets(const Snippets &files, const SnippetOptions &options = {});

void expectSites(const Snippets &files, const SnippetOptions &options = {});

/// For a project of one source, which gets the toolkit's header before its first line.
void expectQtSites(const std::string &code);
void expectWxSites(const std::string &code);

/// Each edit of the project's sites, with the text that it covers.
std::vector<std::string> editsOf(const Snippets &files);

/// The stand-ins, by their paths below a folder for each toolkit.
const Snippets &standInHeaders();

} // namespace guimut
