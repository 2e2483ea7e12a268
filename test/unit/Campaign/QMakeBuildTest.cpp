// These read what the real qmake writes, and compile nothing.
#include "SampleProject.h"

#include "Suite/Runners/Runner.h"
#include "Workspace/UserBuild.h"

namespace guimut {
namespace {

using namespace testing;

class QMakeBuild : public SampleProject {
protected:
  QMakeBuild() {
    write("all.pro", "TEMPLATE = subdirs\nSUBDIRS = src tests\ntests.depends = src\n");
    write("src/src.pro", "TEMPLATE = lib\nQT += widgets\nSOURCES = a.cpp\nFORMS = a.ui\n");
    write("src/a.cpp", "");
    write("src/a.ui", "");
    writeTest("tests", "CONFIG += testcase");
  }

  void writeTest(const std::string &folder, const std::string &lines) const {
    write(folder + "/" + fs::path(folder).filename().native() + ".pro",
          "QT += testlib\nSOURCES = t.cpp\n" + lines + "\n");
    write(folder + "/t.cpp", "");
  }

  void configure(const std::string &folder, const std::string &arguments = "") const {
    run("mkdir -p '" + folder + "'; cd '" + folder + "'; qmake6 " + shellLine({root / "all.pro"}) +
        " " + arguments + "; make qmake_all");
  }

  /// Each test as its name, its folder and its commands.
  std::vector<std::string> tests() const {
    std::vector<std::string> lines;
    for (const guimut::Test &test : readMakeCheckTests(root)) {
      std::string line = test.name + " in " + test.step.folder + ":";
      for (const Step &step : test.setup)
        line.append(" ").append(shellLine(step.arguments)).append(";");
      lines.push_back(replaced(line + " " + shellLine(test.step.arguments), root.native(), "@"));
    }
    return lines;
  }
};

TEST_F(QMakeBuild, FollowsAShadowBuild) {
  configure("../build-all-Desktop Qt-Debug", "CONFIG+=debug 'DEFINES+=API_KEY=opensesame'");
  const std::optional<fs::path> build = findUserBuild(root);
  ASSERT_EQ(build, root.parent_path() / "build-all-Desktop Qt-Debug");
  const BuildRecipe recipe = cantFail(makeRecipe(root, {}, build));
  EXPECT_THAT(recipe.tool, EndsWith("/qmake6"));
  EXPECT_EQ(recipe.buildFolder, ".beside/build-all-Desktop Qt-Debug");
  EXPECT_THAT(recipe.options, ElementsAre("CONFIG+=debug", "DEFINES+=API_KEY=opensesame"));
  EXPECT_EQ(maskSecrets("opensesame", recipe.secrets), "$API_KEY");
}

TEST_F(QMakeBuild, TellsProductsFromSources) {
  configure("build/Desktop-Debug");
  configure(".");
  EXPECT_EQ(findUserBuild(root), root);
  auto times = [&] { return cantFail(digestSourceTimes(root, root / "out", Products::LeftOut)); };
  const std::string before = times();
  run("touch src/ui_a.h build/Desktop-Debug/src/ui_a.h");
  EXPECT_EQ(times(), before);
  run("cd src; touch a.o ui_a.h ui_own.h libsrc.so.1.0.0 libsrc.so.1 libother.so ../tests/tests");
  EXPECT_THAT(cantFail(listOwnFiles(root, root / "out", Products::LeftOut)),
              ElementsAre("all.pro", "src/a.cpp", "src/a.ui", "src/libother.so", "src/src.pro",
                          "src/ui_own.h", "tests/t.cpp", "tests/tests.pro"));
}

TEST_F(QMakeBuild, TakesNoFolderOfSourcesForAShadowBuild) {
  write("all.pro", "SOURCES = code/main.cpp\n");
  write("code/main.cpp", "");
  configure("code");
  EXPECT_THAT(cantFail(listOwnFiles(root, root / "out", Products::LeftOut)),
              AllOf(Contains("code/main.cpp"), Not(Contains("code/Makefile"))));
}

TEST_F(QMakeBuild, ListsWhatMakeCheckRuns) {
  write("tests/tests.pro", "TEMPLATE = subdirs\nSUBDIRS = moved both ignored own plain\n");
  writeTest("tests/moved", "CONFIG += testcase\nDESTDIR = ../../bin");
  writeTest("tests/both", "CONFIG += testcase debug_and_release");
  writeTest("tests/ignored", "CONFIG += testcase insignificant_test");
  writeTest("tests/own", "data.commands = cp a b\ncheck.depends = data\n"
                         "check.commands = LANG=C ./own\nQMAKE_EXTRA_TARGETS += data check");
  writeTest("tests/plain", "");
  configure(".");
  EXPECT_THAT(tests(),
              ElementsAre("moved in @/bin: @/tests/moved/target_wrapper.sh @/bin/moved",
                          "both in @/tests/both: @/tests/both/target_wrapper.sh @/tests/both/both",
                          "own in @/tests/own: /bin/sh -c 'cp a b'; /bin/sh -c 'LANG=C ./own'"));
}

TEST_F(QMakeBuild, TakesQtTestProgramsIfMakeCheckRunsNothing) {
  writeTest("tests", "");
  configure(".");
  EXPECT_THAT(tests(), ElementsAre("tests in @/tests: @/tests/tests"));
}

TEST_F(QMakeBuild, AsksWhichOfSeveralProjects) {
  write("board.pro", "[pcbnew]\nversion=1\n");
  write("tool.pro", "SOURCES = tool.cpp\n");
  EXPECT_EQ(cantFail(makeRecipe(root, {}, std::nullopt)).projectFile, "all.pro");
  write("all.pro", "SOURCES = all.cpp\nQT += testlib\n");
  EXPECT_EQ(cantFail(makeRecipe(root, {}, std::nullopt)).projectFile, "tool.pro");
  write("all.pro", "SOURCES = all.cpp\n");
  EXPECT_THAT(toString(makeRecipe(root, {}, std::nullopt).takeError()),
              HasSubstr("has several qmake projects: all.pro, tool.pro; run qmake on the one"));
}

} // namespace
} // namespace guimut
