#include "Sample.h"

#include "Model/Score.h"
#include "Report/Findings/Findings.h"
#include "Report/Json.h"
#include "Report/Show.h"
#include "Report/Text.h"

#include "llvm/ADT/STLExtras.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace guimut::sample {
namespace {

using enum Verdict;
using Lines = std::vector<std::string>;

/// Builds a campaign site by site.
struct Program {
  Results results;
  std::string file = "src/login.cpp", function = "Login::Login", owner = "Login";

  void enter(const std::string &type, const std::string &method) {
    owner = type;
    function = type.empty() || method.empty() ? type + method : type + "::" + method;
  }

  Site &add(const std::string &widget,
            std::initializer_list<std::pair<const char *, Verdict>> mutants) {
    const auto site = std::make_shared<Site>();
    const unsigned line = results.results.size() + 1;
    site->key = std::to_string(line);
    site->location = {file, line, 3, line, 9};
    site->function = function;
    site->owner = owner;
    site->widget = widget;
    site->widgetClass = "QPushButton";
    for (const auto &[acronym, verdict] : mutants) {
      results.results.push_back(result(acronym + ("-" + site->key), line, verdict));
      results.results.back().mutant.site = site;
    }
    return *site;
  }

  void connect(const std::string &sender, const std::string &listener, Verdict never,
               Verdict twice) {
    Site &site = add(sender, {{"REL", never}, {"AAL", twice}});
    site.subject = Subject::Listener;
    site.event = "clicked";
    site.listener = listener;
  }

  Lines titles() const {
    Lines lines;
    for (const Finding &finding : collectFindings(results))
      lines.push_back(finding.title + " (" + describeSize(finding) + ")");
    return lines;
  }
};

Program login() {
  Program program;
  for (const char *widget : {"name", "m_ui->save"})
    program.add(widget, {{"MWA", Survived},
                         {"MLWE", Survived},
                         {"MLWO", Survived},
                         {"MWS", Survived},
                         {"AIW", Survived},
                         {"ASW", Survived}});
  program.add("name", {{"MWT", Survived}, {"REW", Killed}});
  program.connect("name", "the lambda", Killed, Survived);
  program.connect("help", "showHelp", NotExercised, NotExercised);
  program.connect("m_ui->save", "save", Survived, Survived);
  program.add("m_ui->save", {{"SWI", Survived}});
  program.add("m_ui->save", {{"REW", Survived}, {"MWT", Survived}});
  return program;
}

TEST(Findings, PutWhatAUserWouldLoseBeforeTheirSize) {
  EXPECT_EQ(login().titles(),
            Lines({"No test checks that save is visible (3 mutants)",
                   "No test checks what save does on clicked from save (2 mutants)",
                   "No test sends clicked from help (2 mutants)",
                   "No test notices an extra widget in Login (4 mutants)",
                   "No test checks that name is a QPushButton (1 mutant)",
                   "No test checks that clicked from name acts only once (1 mutant)",
                   "No test checks the layout of Login (4 mutants)",
                   "No test checks the sizes in Login (2 mutants)",
                   "No test checks the fonts and colours in Login (2 mutants)"}));
}

TEST(Findings, ADialogThatNoTestOpensIsOne) {
  Program program;
  program.enter("Preferences", "");
  program.file = "forms/preferences.ui";
  program.add("ok", {{"SWI", NotCovered}, {"MWA", NotCovered}});
  program.file = "src/preferences.cpp";
  program.enter("Preferences", "load");
  program.connect("ok", "accept", NotCovered, NotCovered);
  EXPECT_EQ(program.titles(), Lines({"No test opens Preferences (4 mutants)"}));
  program.results.results.back().outcome.verdict = NotRun;
  EXPECT_EQ(program.titles(), Lines({"No test opens Preferences (3 mutants)"}));
}

TEST(Findings, ClaimNoMoreThanAPartialCampaignHasSeen) {
  Program program;
  program.add("admin", {{"SWI", NotCovered}});
  program.add("hint", {{"SWI", NotExercised}});
  program.add("error", {{"SWI", NotExercised}});
  program.add("ok", {{"SWI", NotRun}});
  EXPECT_EQ(program.titles(), Lines({"No test shows 2 widgets of Login (2 mutants)",
                                     "No test reaches this part of Login::Login (1 mutant)"}));
}

TEST(Findings, NeedOnlyOneVerdictAtEachSite) {
  Program program;
  program.add("ok", {{"MWS", NotCovered}, {"MLWP", NotRun}, {"ADW", NotRun}});
  program.connect("ok", "accept", NotCovered, NotRun);
  program.enter("Find", "Find");
  for (const char *widget : {"text", "ok"})
    program.add(widget, {{"REW", Survived}, {"MWS", NotExercised}, {"MLWP", NotRun}});
  EXPECT_EQ(program.titles(),
            Lines({"No test shows Find (4 mutants)", "No test opens Login (2 mutants)"}));
  EXPECT_EQ(collectFindings(program.results).back().location.line, 1U);
}

TEST(Findings, APageThatNoTestTurnsToIsOneUnlessTestsWorkItUnseen) {
  Program program;
  for (const char *widget : {"name", "ok"})
    program.add(widget, {{"SWI", Survived}, {"MLWE", NotExercised}, {"REW", Survived}});
  program.connect("ok", "accept", NotExercised, NotExercised);
  EXPECT_EQ(program.titles(), Lines({"No test shows Login (8 mutants)"}));
  program.results.results[2].outcome = result("REW-1", 1, Killed).outcome;
  EXPECT_EQ(program.titles(), Lines({"No test sends clicked from ok (2 mutants)",
                                     "No test checks that ok is visible (2 mutants)",
                                     "No test checks that name is visible (1 mutant)",
                                     "No test shows Login (2 mutants)"}));
}

TEST(Findings, ATabThatNoTestShowsIsOne) {
  Program program;
  program.enter("Login", "");
  for (const auto &[widget, parent] :
       {std::pair("proxyTab", "tabs"), {"box", "proxyTab"}, {"port", "box"}})
    program.add(widget, {{"SWI", Survived}, {"MWS", NotExercised}}).parentWidget = parent;
  program.add("tabs", {{"MWS", Killed}}).parentWidget = "Login";
  program.add("warning", {{"SWI", NotExercised}}).parentWidget = "tabs";
  EXPECT_EQ(program.titles(), Lines({"No test shows proxyTab of Login (6 mutants)",
                                     "No test shows warning (1 mutant)"}));
}

TEST(Findings, KeepApartWhatOnlySharesAName) {
  Program program;
  program.connect("shortcut", "the lambda", NotExercised, NotExercised);
  program.connect("shortcut", "the lambda", NotExercised, NotExercised);
  program.enter("", "main");
  for (const char *file : {"viewer/main.cpp", "editor/main.cpp"}) {
    program.file = file;
    program.add("window", {{"SWI", NotCovered}});
  }
  EXPECT_EQ(program.titles(), Lines({"No test sends clicked from shortcut (2 mutants)",
                                     "No test sends clicked from shortcut (2 mutants)",
                                     "No test reaches the widgets of main (1 mutant)",
                                     "No test reaches the widgets of main (1 mutant)"}));
}

TEST(Findings, NameALambdaByWhatItChanges) {
  Program program;
  program.connect("add", "the lambda", Survived, Killed);
  EXPECT_EQ(program.titles(), Lines({"No test checks the effect of clicked from add (1 mutant)"}));
  program.results.results[0].outcome.mismatches = {mismatch("text", "1", "0")};
  EXPECT_EQ(program.titles(),
            Lines({"No test checks that clicked from add changes ok.text (1 mutant)"}));
}

TEST(Findings, ClassicMutantsGoByFunction) {
  Program program;
  program.enter("", "total");
  for (const Verdict verdict : {Survived, Survived, NotExercised})
    program.add("a + b", {{"AOR", verdict}}).subject = Subject::Expression;
  EXPECT_EQ(program.titles(),
            Lines({"No test checks what total computes (2 mutants)",
                   "No test gives total input that shows its faults (1 mutant)"}));
}

TEST(Findings, IdsOutliveOtherLinesFilesAndVerdicts) {
  auto idOfSave = [](const Program &program) {
    for (const Finding &finding : collectFindings(program.results))
      if (llvm::StringRef(finding.title).starts_with("No test checks that save is"))
        return finding.id;
    return std::string();
  };
  Program later;
  later.file = "gui/sign-in.cpp";
  later.add("cancel", {{"SWI", Survived}, {"REW", Survived}});
  later.add("m_ui->save", {{"SWI", Killed}, {"REW", Survived}});
  EXPECT_EQ(idOfSave(login()), "F-bbc6a9");
  EXPECT_EQ(idOfSave(later), idOfSave(login()));
}

TEST(Findings, HoldEachMissedMutantOnce) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    std::mt19937 random(seed);
    auto pick = [&](std::initializer_list<const char *> words) {
      return std::data(words)[random() % words.size()];
    };
    Program program;
    for (unsigned site = 0; site < 80; ++site) {
      program.enter(pick({"", "A", "B"}), pick({"", "A", "load"}));
      program.file = pick({"a.cpp", "a.ui", "b/a.cpp"});
      const auto verdict = static_cast<Verdict>(random() % (static_cast<int>(Equivalent) + 1));
      if (random() % 4 == 0)
        program.connect(pick({"", "this", "x"}), pick({"", "go"}), verdict, verdict);
      else
        program.add(pick({"", "x", "y"}), {{pick({"SWI", "REW", "MWT", "MWS", "ADW"}), verdict}})
            .parentWidget = pick({"", "x", "y"});
      program.results.results.back().mutant.tolerated = random() % 8 == 0;
    }
    std::multiset<const Result *> held, missed;
    std::set<std::string> ids;
    for (const Finding &finding : collectFindings(program.results)) {
      held.insert(finding.mutants.begin(), finding.mutants.end());
      EXPECT_TRUE(ids.insert(finding.id).second) << seed;
    }
    for (const Result &each : llvm::make_filter_range(program.results.results, isMissed))
      missed.insert(&each);
    EXPECT_EQ(held, missed) << seed;
  }
}

TEST(Findings, WithNewMissesLeadAGatedCampaign) {
  Program program = login();
  program.results.gated = true;
  program.results.results[6].isNew = true;
  const std::vector<Finding> findings = collectFindings(program.results);
  EXPECT_EQ(formatSummary(program.results, findings, {}), R"(1 finding with new misses:
src/login.cpp:7:3: No test checks the fonts and colours in Login (2 mutants, 1 new) [F-409e50]

Score: 8.7% (2 caught, 21 missed)
New misses: 1 (20 accepted)
)");
  EXPECT_EQ(jsonAt(formatResults(program.results), "new"), "1");
  EXPECT_EQ(jsonAt(formatResults(program.results), "mutants 6 new"), "true");
}

TEST(Summary, FitsAScreenEvenWhereLinesWrap) {
  Program program;
  for (unsigned widget = 0; widget < 30; ++widget)
    program.add("aButtonWithALongName" + std::to_string(widget), {{"SWI", Survived}});
  const std::vector<Finding> findings = collectFindings(program.results);
  auto heading = [&](unsigned columns) {
    return llvm::StringRef(formatSummary(program.results, findings, {.columns = columns}))
        .split('\n')
        .first.str();
  };
  EXPECT_EQ(heading(0), "The first 10 of 30 findings; `guimut report` lists all:");
  EXPECT_EQ(heading(120), heading(0));
  EXPECT_EQ(heading(80), "The first 7 of 30 findings; `guimut report` lists all:");
}

TEST(Show, GivesAFindingWithItsMutantsAndAnAssertion) {
  const Program program = login();
  const Finding finding = collectFindings(program.results).front();
  const Suggestion visible = {"Add this:", "QVERIFY(save->isVisible());\n", {"QWidget"}};
  const std::string text = formatFinding(finding, visible, {});
  EXPECT_EQ(text.substr(text.find('\n')), R"(

Find save in its window, and check that it is a QPushButton and visible.

Mutants
src/login.cpp:21:3: survived: change ok [SWI-21]
    the change is on screen, and no test notices
src/login.cpp:22:3: survived: change ok [REW-22]
    the change is on screen, and no test notices
src/login.cpp:22:3: survived: change ok [MWT-22]
    the change is on screen, and no test notices

Suggestion for SWI-21
Add this:

// Needs <QWidget>
QVERIFY(save->isVisible());
)");
  const std::string document = formatFindingJson(finding, visible);
  EXPECT_EQ(jsonAt(document, "mutants"), R"(["SWI-21","REW-22","MWT-22"])");
  EXPECT_EQ(jsonAt(document, "widget"), R"("save")");
  EXPECT_EQ(jsonAt(document, "suggestion headers"), R"(["QWidget"])");
}

} // namespace
} // namespace guimut::sample
