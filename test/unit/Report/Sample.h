// Small campaigns in memory, from which each report format is written.

#pragma once

#include "Model/Json.h"
#include "Model/Results.h"
#include "Report/Records.h"

namespace guimut::sample {

/// A mutant of the widget `ok` in src/login.cpp, which the test `login` reaches.
Result result(const std::string &id, unsigned line, Verdict verdict);

Mismatch mismatch(const std::string &property, const std::string &expected,
                  const std::string &actual);

/// One mutant each that is killed, survives, is not covered, breaks a brittle test, has an error
/// and is ignored, and one flaky test.
Results campaign();

/// Only one REW has a verdict. SWI has a mutant that is ignored, and MWA is one to tolerate.
Results partialCampaign();

/// It means something to terminals, HTML, XML, Markdown, SARIF and GitHub, and is not valid UTF-8.
inline const std::string awkwardText = "</script>&`[{%,\n::x\x1b\xff";

/// One survivor, whose description is `awkwardText` and whose file's name needs escaping too.
Results awkwardCampaign();

/// No sources, pictures or traces.
Records noRecords();

/// What a path such as "runs 0 tool" leads to in a JSON document, in compact form with sorted keys.
std::string jsonAt(llvm::StringRef document, llvm::StringRef path);

/// A folder that lasts as long as the object.
struct Folder {
  Folder();
  ~Folder() { removeTree(path); }

  fs::path path;
};

} // namespace guimut::sample
