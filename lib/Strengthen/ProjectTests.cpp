#include "Strengthen/ProjectTests.h"

#include "Model/Work.h"
#include "Project/Catalogue.h"
#include "Scan/Vocabulary.h"
#include "Strengthen/Write/Includes.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

namespace guimut {
namespace {

/// A program has the names of its sources in it, for its messages or its symbols. A script does not
/// tell what it runs.
class TestPrograms {
public:
  TestPrograms(const Suite &suite, const Workspace &workspace) {
    for (const Test &test : suite.all()) {
      if (test.isCase() || !(suite.isUsable(test) || suite.hasUsableCases(test)) ||
          test.step.arguments.empty())
        continue;
      auto file = llvm::MemoryBuffer::getFile(
          replaced(test.step.arguments.front(), workspaceToken, workspace.sources().native()),
          false, false);
      const bool isBuilt = file && (*file)->getBuffer().starts_with("\177ELF") &&
                           test.step.arguments.front().starts_with(workspaceToken);
      programs.emplace_back(&test, isBuilt ? std::move(*file) : nullptr);
    }
  }

  /// The most sites that a test with the source in it reaches, or nothing if there is no such test.
  std::optional<size_t> reachOf(const std::string &source) const {
    // It searches every program, and is asked again for each class.
    const auto [known, isNew] = reaches.try_emplace(source);
    std::optional<size_t> &most = known->second;
    if (!isNew)
      return most;
    for (const auto &[test, file] : programs)
      if (!file || file->getBuffer().contains(fs::path(source).filename().native()))
        most = std::max(most.value_or(0), test->reached.size());
    return most;
  }

private:
  std::vector<std::pair<const Test *, std::unique_ptr<llvm::MemoryBuffer>>> programs;
  mutable std::map<std::string, std::optional<size_t>> reaches;
};

/// A class may leave its work to a private one.
llvm::StringRef publicOwnerOf(const Site &site) {
  llvm::StringRef owner = site.owner;
  return owner.consume_back("Private") || owner.consume_back("Impl") ? owner.rtrim(':') : owner;
}

/// The headers that seem to define the site's class, or the class that has its form.
std::vector<std::string> headersFor(const Site &site, const ScanRequest &request) {
  const llvm::StringRef owner = publicOwnerOf(site).substr(publicOwnerOf(site).rfind(':') + 1);
  const llvm::Regex definition("(class|struct)[^;{()]* " + llvm::Regex::escape(owner) +
                               "( final)?[[:space:]]*:[^:]");
  std::vector<std::string> headers;
  for (const fs::path file : request.files) {
    if (owner.empty() || !file.extension().native().starts_with(".h"))
      continue;
    const std::string text = readFileOrEmpty(request.root / file);
    if (llvm::StringRef(text).contains(owner) &&
        (definition.match(text) || (site.location.file.ends_with(".ui") &&
                                    llvm::StringRef(text).contains("Ui::" + owner.str()))))
      headers.push_back(file);
  }
  return headers;
}

/// How many letters of the header's name the test's has, or starts with.
size_t likeness(const fs::path &header, const fs::path &test) {
  constexpr size_t leastLetters = 4;
  const std::string wanted = llvm::StringRef(header.stem().native()).lower(),
                    given = llvm::StringRef(test.stem().native()).lower();
  if (llvm::StringRef(test.native()).contains_insensitive(wanted))
    return wanted.size();
  llvm::StringRef name = given;
  if (!name.consume_front("tst_") && name.consume_front("test"))
    name.consume_front("_");
  const size_t shared = std::ranges::mismatch(wanted, name).in1 - wanted.begin();
  return shared < leastLetters ? 0 : shared;
}

/// Among those that can show a window: one with a framework, with a name like the class's, that
/// knows the class already, or that tests the most.
const TestFile *chooseHost(const fs::path &header, llvm::ArrayRef<TestFile> files,
                           const TestPrograms &programs) {
  auto fit = [&](const TestFile &file) {
    bool includesIt = false, includesNeighbour = false;
    for (const fs::path name : includedBy(file)) {
      includesIt |= name.filename() == header.filename();
      includesNeighbour |= fs::exists(file.root / header.parent_path() / name.filename());
    }
    const bool hasFramework =
        llvm::any_of(file.functions, [](const TestFunction &one) { return one.heading; });
    const bool canGrow = hasFramework || file.functions.front().framework == TestFramework::Other;
    const size_t reach = programs.reachOf(file.path).value_or(0);
    const bool hasApplication =
        reach > 0 ||
        (includesNeighbour && llvm::any_of(identifiersIn(file.text), [](const std::string &word) {
           return isListed(word, &Vocabulary::applicationStarters);
         }));
    return std::tuple(canGrow, hasApplication, hasFramework, likeness(header, file.path),
                      includesIt, reach);
  };
  std::vector<decltype(fit(files.front()))> fits;
  llvm::transform(files, std::back_inserter(fits), fit);
  return &files[std::ranges::max_element(fits) - fits.begin()];
}

Untested findUntested(llvm::ArrayRef<const Mutant *> missed) {
  Untested untested;
  for (const Mutant *mutant : missed) {
    const Site &site = *mutant->site;
    untested.functions.insert(site.function.substr(site.function.rfind(':') + 1));
    if (site.subject == Subject::Listener)
      untested.events.insert(site.event);
  }
  return untested;
}

} // namespace

llvm::Expected<ProjectTests> readProjectTests(const CampaignPlan &plan, const Suite &suite,
                                              const ToolkitAssertions &toolkit,
                                              llvm::ArrayRef<const Mutant *> missed,
                                              const Workspace &workspace, Observer &observer) {
  const Work work(observer, "Parsing the tests");
  ScanRequest request;
  request.root = plan.root;
  llvm::append_range(request.files, llvm::make_first_range(workspace.copiedFiles()));
  request.flags = plan.parsingFlags.value_or(std::vector<std::string>());
  request.jobs = plan.jobs;
  request.databaseWasFound = true;
  if (!workspace.buildFolder().empty())
    useDatabase(request, ConfiguredCopy{workspace.sources(), workspace.buildFolder()});
  else if (plan.database)
    useDatabase(request, *plan.database);

  const TestPrograms programs(suite, workspace);
  std::set<std::string> sources = findTestSources(request);
  // A file with sites has the mutants' hooks in it.
  for (const PlannedMutant &planned : plan.mutants)
    sources.erase(planned.mutant.site->location.file);
  std::erase_if(sources, [&](const std::string &file) {
    return isTranslationUnit(file) && !programs.reachOf(file);
  });
  const Untested untested = findUntested(missed);
  llvm::Expected<ParsedTests> parsed = parseTests(request, sources, untested);
  if (!parsed)
    return parsed.takeError();
  if (parsed->files.empty() && !parsed->failures.empty())
    return makeError(parsed->failures.front().file + " does not parse, so it can get no checks:\n" +
                     llvm::StringRef(parsed->failures.front().diagnostics).rtrim());
  if (parsed->files.empty())
    return makeError(
        "found no C++ test function to add a check to; the tests must be C++ in a file "
        "with no mutants, in a folder such as tests/ or with a test framework");
  for (const ParseFailure &failure : parsed->failures)
    observer.error(failure.file + " does not parse, so it gets no checks:\n" + failure.diagnostics,
                   "");

  ProjectTests tests = {std::move(parsed->files), {}, parsed->failures.empty(), untested.events};
  std::set<std::string> seen, owners, hasForm;
  std::map<std::string, const TestFile *> hosts;
  std::map<std::string, std::vector<std::string>> headers;
  for (const Mutant *mutant : missed)
    if (const Site &site = *mutant->site; seen.insert(site.location.file + site.owner).second)
      for (const std::string &header : headersFor(site, request)) {
        hosts[header] = chooseHost(header, tests.files, programs);
        headers[header] = hosts[header]->flags;
        for (const llvm::StringRef implied : llvm::split(toolkit.impliedHeaders, ' '))
          if (canInclude(implied, *hosts[header]))
            llvm::append_values(headers[header], "-include", implied.str());
        site.location.file.ends_with(".ui") ? hasForm.insert(header)
                                            : owners.emplace(publicOwnerOf(site));
      }
  for (WindowClass &window : parseWindowClasses(request, headers, untested)) {
    if (!owners.contains(window.name) && !hasForm.contains(window.header))
      continue;
    const TestFile &host = *hosts.at(window.header);
    if (llvm::all_of(window.undefinedClasses, [&](const std::string &name) {
          return llvm::isUpper(name.front()) && canInclude(name, host);
        }))
      tests.windows.emplace_back(std::move(window), host.path);
  }
  return tests;
}

} // namespace guimut
