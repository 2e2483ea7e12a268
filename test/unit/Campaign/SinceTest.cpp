// What --since chooses, on a project that is never compiled. A mutant's id says what it stands for.
#include "SampleProject.h"

#include "Campaign/Since/GateSavings.h"
#include "Store/Accepted.h"
#include "Store/KillRecords.h"
#include "Store/ResultStore.h"

namespace guimut {
namespace {

using Ids = std::set<std::string>;

class SinceChoice : public SampleProject, public Observer {
protected:
  SinceChoice() {
    write("src/window.cpp", "#include \"window.h\"\n"
                            "void Window::build() {\n"
                            "  make(1);\n"
                            "  make(2);\n"
                            "  tidy();\n"
                            "}\n"
                            "int twice(int number) {\n"
                            "  Q_ASSERT(number >\n"
                            "           0);\n"
                            "  return 2 * number;\n"
                            "}\n"
                            "void Window::more() { make(3); }\n");
    write("src/window.h", "class Window {};\n");
    write("src/spare.cpp", "int spare() { return 1; }\n");
    write("src/probe.h", "inline bool looksRight() { return 1; }\n");
    write("tests/first.cpp", "#include <QTest>\n#include \"window.h\"\n#include \"probe.h\"\n"
                             "class First {\n"
                             "private slots:\n"
                             "  void opens();\n"
                             "  void closes();\n"
                             "};\n"
                             "void First::init() { QVERIFY(ready); }\n"
                             "void First::opens() {\n  QVERIFY(opened);\n}\n"
                             "void First::closes() {\n  QVERIFY(closed);\n}\n"
                             "QTEST_MAIN(First)\n");
    write("tests/second.cpp",
          "#include <gtest/gtest.h>\nTEST(Second, Saves) { EXPECT_EQ(1, saved); }\n"
          "TEST_CASE(\"it loads\", \"[io]\") { CHECK(loaded); }\n"
          "auto text = read(\"GUIDE.md\");\n");
    write("CMakeLists.txt", "add_library(app src/window.cpp)\n"
                            "add_executable(first tests/first.cpp)\n"
                            "add_test(first first)\n"
                            "install(FILES README.md)\n");
    for (const char *file : {"README.md", "GUIDE.md", "data/rows.csv", "tests/run.sh",
                             "tests/data/notes.txt", "tests/data/README.md"})
      write(file, std::string(file) + "\n");
    write("app.pro", "SUBDIRS = tests\nDISTFILES += \\\n  README.md\n");
    write("guimut.yaml", "paths: [src]\n");
    plan.root = root;
    plan.settings.since = "HEAD";
    for (const auto &[program, cases] : std::map<std::string, std::vector<std::string>>{
             {"first", {"opens", "closes"}}, {"second", {"Second.Saves", "it loads"}}}) {
      plan.tests.emplace_back().name = program;
      for (const std::string &name : cases) {
        plan.tests.emplace_back().name = caseName(program, name);
        plan.tests.back().program = program;
      }
    }
    for (guimut::Test &test : plan.tests)
      test.reached = {"site"};
    add("opens", 3, {2, 6});
    add("closes", 4, {2, 6});
    for (const char *id : {"saves", "loads", "missed"})
      add(id, 12, {12, 12});
    accept({"missed"});
    run("git init -qb main; git add .; git commit -qm 1");
  }

  void add(const std::string &name, unsigned line, LineRange function) {
    Site site;
    site.key = "site";
    site.location = {"src/window.cpp", line, 1, line, 9};
    site.widget = name;
    site.context = {{"src/window.cpp", function.first, 1, function.last, 1}};
    plan.mutants.push_back({{"REW-" + digest(name).substr(0, 8),
                             "REW",
                             "remove " + name,
                             "REW",
                             false,
                             {},
                             std::make_shared<Site>(site)},
                            /*selected=*/true});
  }

  void accept(const Ids &names) {
    AcceptedFile file;
    for (const PlannedMutant &planned : plan.mutants)
      if (names.contains(planned.mutant.site->widget))
        file.entries.push_back(acceptedEntryOf(planned.mutant));
    write("guimut.accepted", formatAccepted(file));
  }

  FileDigests files() const { return cantFail(digestProject(root, layout.output, Products::Kept)); }

  /// Saves what a whole campaign on the files as they are would.
  void record(bool killsOnlyInProgram = false) {
    CampaignPlan whole = plan;
    whole.settings.since.clear();
    const Suite suite(whole.tests);
    const std::map<std::string, std::string> killers = {{"opens", "first::opens"},
                                                        {"closes", "first::closes"},
                                                        {"saves", "second::Second.Saves"},
                                                        {"loads", "second::it loads"},
                                                        {"missed", ""}};
    for (const PlannedMutant &planned : whole.mutants) {
      const guimut::Test *killer = suite.find(killers.at(planned.mutant.site->widget));
      Outcome outcome = plainOutcome(killer ? Verdict::Killed : Verdict::Survived);
      outcome.killingTest = killer ? killer->name : "";
      cantFail(saveOutcome(layout, whole, suite, planned, outcome,
                           killer && killsOnlyInProgram ? suite.programOf(*killer) : killer));
    }
    cantFail(saveKillRecord(layout, whole, files()));
  }

  /// Makes the change, and takes it back.
  Ids chosenAfter(const std::string &script) {
    run(script);
    const FileDigests now = files();
    plan.extent = ScanExtent{{"REW"}, {"src"}, {}};
    for (const auto &[file, bytes] : now)
      if (file.starts_with("src/"))
        plan.extent->files.insert(file);
    affected = cantFail(findAffectedMutants(plan, {}, now, layout, *this));
    run("git reset -q --hard; git clean -qfd");
    Ids names;
    for (const PlannedMutant &planned : plan.mutants)
      if (affected.chosen.contains(planned.mutant.id))
        names.insert(planned.mutant.site->widget);
    return names;
  }

  void stage(const std::string &text) override { said = text; }
  void note(const std::string &) override {}
  void warn(const std::string &) override {}
  void error(const std::string &, const std::string &) override {}
  void workAdvanced(const WorkState &) override {}
  void mutantsQueued(size_t) override {}
  void testingAdvanced(double) override {}
  void mutantJudged(Verdict) override {}

  const OutputLayout layout = {realPath(around.path()) / "out"};
  const Ids caught = {"opens", "closes", "saves", "loads"};
  const std::string dropsCheck = "sed -i /opened/d tests/first.cpp";
  CampaignPlan plan;
  AffectedMutants affected;
  std::string said;
};

TEST_F(SinceChoice, IsNothingForAnUnrelatedChange) {
  for (const char *script :
       {"echo more >> README.md; mkdir docs; echo new > docs/page.html; git add docs",
        "sed -i 's|tidy();|tidy( ); // why|' src/window.cpp",
        "sed -i 's|QVERIFY(opened);|/* why */\\n&|' tests/first.cpp",
        "sed -i 's/2 [*]/3 */' src/window.cpp; sed -i s/1/2/ src/spare.cpp",
        "echo '# why' | tee -a CMakeLists.txt >> guimut.yaml", "echo stray > build.log",
        "echo 'int f();' > src/new.cpp; sed -i 's|app |&src/new.cpp |' CMakeLists.txt",
        "mv tests/first.cpp tests/one.cpp; sed -i s/first.cpp/one.cpp/ CMakeLists.txt"})
    EXPECT_EQ(chosenAfter(script), Ids()) << script;
  EXPECT_EQ(said, "The changes since HEAD affect no mutant");

  for (PlannedMutant &planned : plan.mutants) {
    Site site = *planned.mutant.site;
    site.location.file = site.context[0].file = "src/gui/frame.cpp";
    planned.mutant.site = std::make_shared<Site>(site);
  }
  EXPECT_EQ(chosenAfter("mkdir src/gui; git mv src/window.cpp src/gui/frame.cpp;"
                        "git mv src/window.h src/gui/frame.h; sed -i 's|window\\.|gui/frame.|' "
                        "CMakeLists.txt src/gui/frame.cpp tests/first.cpp"),
            Ids());
}

TEST_F(SinceChoice, TakesAllSitesOfAChangedFunction) {
  EXPECT_EQ(chosenAfter("sed -i '/tidy/d; 7i\\\\' src/window.cpp"), Ids({"opens", "closes"}));
  EXPECT_EQ(said, "The changes since HEAD affect 2 of 5 mutants: 2 in changed code");
  // Neither changed line has a token.
  EXPECT_EQ(chosenAfter("sed -i -e '2s|$| /*|' -e '4s|$| */|' src/window.cpp"),
            Ids({"opens", "closes"}));
  EXPECT_EQ(chosenAfter("sed -i '1s|$| // guimut-ignore-end|' src/window.cpp").size(), 5U);
}

TEST_F(SinceChoice, TakesAllThatWasCaughtIfTheTestsSideChanges) {
  for (const std::string &script : std::vector<std::string>{
           dropsCheck, "sed -i s/1/0/ src/probe.h", "echo x >> tests/run.sh",
           "echo x >> data/rows.csv", "echo x >> GUIDE.md", "echo x >> tests/data/notes.txt",
           "echo x >> tests/data/README.md", "rm tests/second.cpp",
           "echo '[opens]' > tests/BLACKLIST", "sed -i /add_test/d CMakeLists.txt",
           "sed -i 's/add_test.*/#[[\\n&\\n#]]/' CMakeLists.txt",
           "sed -i 's| tests/first.cpp||' CMakeLists.txt", "git mv tests/second.cpp tests/off.cpp",
           "git mv tests/first.cpp tests/first.off", "echo 'exclude-tests: x' >> guimut.yaml",
           "sed -i 's/ 0);/ -9);/' src/window.cpp"})
    EXPECT_EQ(chosenAfter(script), caught) << script;
  run("git rm -q guimut.accepted; git commit -qm 2");
  EXPECT_EQ(chosenAfter(dropsCheck).size(), 5U);
  record();
  EXPECT_EQ(chosenAfter("echo x >> tests/run.sh"), caught);
}

TEST_F(SinceChoice, TakesWhatIsNoLongerAccepted) {
  accept({});
  EXPECT_EQ(chosenAfter(""), Ids({"missed"}));
  accept({"missed", "opens"});
  EXPECT_EQ(chosenAfter(""), Ids());
}

TEST_F(SinceChoice, NarrowsToTheChangedCasesByARecordOfTheBase) {
  record();
  EXPECT_EQ(chosenAfter(dropsCheck), Ids({"opens"}));
  EXPECT_EQ(affected.unaffectedCases,
            Ids({"first::closes", "second::Second.Saves", "second::it loads"}));
  EXPECT_EQ(chosenAfter("sed -i s/saved/1/ tests/second.cpp"), Ids({"saves"}));
  EXPECT_EQ(chosenAfter("sed -i /loads/d tests/second.cpp"), Ids({"loads"}));
  EXPECT_EQ(chosenAfter("sed -i -e '/void closes/d' -e '/::closes/,/}/d' tests/first.cpp"),
            Ids({"closes"}));
  EXPECT_EQ(chosenAfter("sed -i -e '/void closes/a void more();' "
                        "-e '/QTEST_MAIN/i void First::more() {}' tests/first.cpp"),
            Ids());
  for (const char *beyondCases : {"s/QVERIFY(ready);//", "s/  void closes/private: &/",
                                  "s/QVERIFY(opened);/#define QVERIFY(x)/",
                                  "s/QVERIFY(opened);/return;/; s/QVERIFY(closed);/opens();/"})
    EXPECT_EQ(chosenAfter(std::string("sed -i '") + beyondCases + "' tests/first.cpp"),
              Ids({"opens", "closes"}))
        << beyondCases;
  EXPECT_EQ(chosenAfter("sed -i s/1/0/ src/probe.h"), caught);

  plan.settings.shard = {1, 2};
  EXPECT_EQ(chosenAfter(dropsCheck), caught);
  plan.settings.shard = {};
  plan.settings.excludeTests = "closes";
  EXPECT_EQ(chosenAfter(dropsCheck), caught);
  plan.settings.excludeTests = "";

  run("echo more >> README.md; git commit -qam 2");
  EXPECT_EQ(chosenAfter(dropsCheck), Ids({"opens"}));
  run("echo more >> data/rows.csv; git commit -qam 3");
  EXPECT_EQ(chosenAfter(dropsCheck), caught);
}

TEST_F(SinceChoice, TakesAKillOfAWholeProgramToRestOnItsEarlierCases) {
  record(/*killsOnlyInProgram=*/true);
  EXPECT_EQ(chosenAfter(dropsCheck), Ids({"opens", "closes"}));
  EXPECT_EQ(chosenAfter("sed -i /closed/d tests/first.cpp"), Ids({"closes"}));
}

TEST_F(SinceChoice, SparesAcceptedMutantsOnlyForAGateOnASlowSuite) {
  plan.settings.failOnNew = true;
  EXPECT_EQ(chosenAfter(dropsCheck).size(), 5U);
  auto selectedWith = [&](double seconds) {
    CampaignPlan copy = plan;
    copy.tests[0].seconds = seconds;
    spareCostlyMutants(copy, affected, Suite(copy.tests), *this);
    return llvm::count_if(copy.mutants, [](const PlannedMutant &one) { return one.selected; });
  };
  EXPECT_EQ(selectedWith(1), 5);
  EXPECT_EQ(selectedWith(40), 4);
  // One quick case reaches the site, but with few sites a survivor must pass its whole program.
  plan.tests[2].reached.clear();
  EXPECT_EQ(selectedWith(40), 5);
  plan.tests[0].mayBeOrdered = true;
  EXPECT_EQ(selectedWith(40), 4);
  plan.settings.minScore = 50;
  EXPECT_EQ(chosenAfter("sed -i 's/make(3)/make(4)/' src/window.cpp").size(), 3U);
  EXPECT_EQ(selectedWith(40), 5);
}

TEST_F(SinceChoice, KeepsTheStateWhereAVerdictNeedsIt) {
  plan.settings.failOnNew = true;
  auto isShortened = [&](double seconds) {
    CampaignPlan copy = plan;
    copy.tests[0].seconds = seconds;
    shortenBaseline(copy, {}, copy.tests, *this);
    return copy.settings.noState && copy.settings.baselineRuns == 1;
  };
  EXPECT_FALSE(isShortened(1));
  EXPECT_TRUE(isShortened(40));
  plan.mutants[0].mutant.acronym = "AAL";
  Site site;
  site.traits = {trait::repeatable};
  plan.mutants[0].mutant.site = std::make_shared<Site>(site);
  EXPECT_FALSE(isShortened(40));
}

} // namespace
} // namespace guimut
