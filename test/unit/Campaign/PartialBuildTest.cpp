#include "Campaign/BuildScope.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr const char *ninjaFile = R"(
build a$ b/x$:y.h | ${cmake_ninja_workdir}a$ b/x$:y.h: CUSTOM_COMMAND /s/x.xml
  COMMAND = make-header
build demo.o: CXX_COMPILER__demo_ /s/demo.cpp || demo_autogen/timestamp
  DEFINES = -DDEMO
build common.o: CXX_COMPILER__demo_ /s/generator.cpp
build late.h: CUSTOM_COMMAND generator || declared
build generator: CXX_EXECUTABLE_LINKER__generator_ generator.o
build generator.o: CXX_COMPILER__generator_ /s/generator.cpp
  DEFINES = -DGENERATOR
build libcore.a: CXX_STATIC_LIBRARY_LINKER__core_ core.o || a$ b/x$:y.h late.h
build libextra.a: CXX_STATIC_LIBRARY_LINKER__extra_ extra.o
build plugin.so: CXX_MODULE_LIBRARY_LINKER__plugin_ plugin.o
build bin/test: CXX_EXECUTABLE_LINKER__test_ test.o | libcore.a || declared
  POST_BUILD = :
build declared: CXX_EXECUTABLE_LINKER__declared_ declared.o
build demo_autogen/timestamp: CUSTOM_COMMAND || libextra.a
  COMMAND = cd /b && cmake -E cmake_autogen info.json
build bin/demo: CXX_EXECUTABLE_LINKER__demo_ demo.o common.o | libextra.a || demo_autogen/timestamp
  PRE_LINK = :
build copier: CXX_EXECUTABLE_LINKER__copier_ copier.o
  POST_BUILD = cp -r data .
build excluded: CXX_EXECUTABLE_LINKER__excluded_ excluded.o
build all: phony plugin.so bin/test bin/demo copier
)";

TEST(BuildGraph, LeavesOutOnlyWhatIsMerelyLinked) {
  const BuildGraph graph(ninjaFile, "/b");
  EXPECT_THAT(graph.programs(), ElementsAre("/b/bin/demo", "/b/bin/test", "/b/copier",
                                            "/b/declared", "/b/generator"));
  const PartialBuild partial = graph.keepingOnly({"/b/bin/test"});
  EXPECT_THAT(partial.targets,
              UnorderedElementsAre("a b/x:y.h", "late.h", "plugin.so", "bin/test", "copier"));
  EXPECT_THAT(partial.omitted, ElementsAre("/b/bin/demo", "/b/libextra.a"));
  EXPECT_THAT(partial.unusedSources, ElementsAre("/s/demo.cpp"));
  EXPECT_THAT(partial.definitions, ElementsAre("-DGENERATOR"));
  EXPECT_THAT(graph.keepingOnly(graph.programs()).omitted, IsEmpty());
}

TEST(BuildGraph, KnowsWhatAGeneratedFileCosts) {
  const BuildGraph graph(ninjaFile, "/b");
  const std::vector<GeneratedFile> files = graph.generatedFiles();
  ASSERT_EQ(files.size(), 2U);
  EXPECT_EQ(files[0].path, "/b/a b/x:y.h");
  EXPECT_FALSE(graph.compilesFor(files[0].target));
  EXPECT_TRUE(graph.compilesFor(files[1].target));
  EXPECT_THAT(files[1].inputs, ElementsAre("/b/generator"));
}

guimut::Test running(std::vector<std::string> arguments) {
  guimut::Test test;
  test.step.arguments = std::move(arguments);
  return test;
}

TEST(BuildScope, ATestNamesProgramsAnywhereInItsCommands) {
  const std::set<fs::path> programs = {"/b/app", "/b/server", "/b/test", "/b/test_more"};
  guimut::Test test = running({"sh", "-c", "/b/test_more --all"});
  test.step.environment["APP"] = "/b/app";
  test.setup.push_back({.arguments = {"/b/server"}});
  const std::set<fs::path> named = {"/b/app", "/b/server", "/b/test_more"};
  EXPECT_EQ(programsNamedBy({test, running({"/usr/bin/cmake", "-P", "check"})}, programs), named);
  EXPECT_EQ(programsNamedBy({test, running({"sh", "run.sh"})}, programs), std::nullopt);
  guimut::Test missing;
  missing.status.kind = TestStatus::NotBuilt;
  EXPECT_EQ(programsNamedBy({test, missing}, programs), std::nullopt);
}

TEST(BuildScope, CodeNamesProgramsInItsStrings) {
  const llvm::StringSet<> words = quotedWords("#include \"demo.h\"\n"
                                              "run(dir + \"/send-mail.sh now\", tool);\n"
                                              "example('\"');\n"
                                              "-DAPP=\\\"/b/app\\\"");
  EXPECT_THAT(std::vector(words.keys().begin(), words.keys().end()),
              UnorderedElementsAre("send-mail", "sh", "now", "b", "app"));
}

TEST(BuildScope, AnySignOfAnOmittedProgramAsksForTheWholeBuild) {
  const PartialBuild partial = {{}, {"/b/bin/helper"}};
  auto why = [&](Inputs inputs, TestStatus::Kind kind = TestStatus::Usable) {
    guimut::Test test;
    test.inputs = std::move(inputs);
    test.status.kind = kind;
    return whyWholeBuildIsNeeded(test, partial);
  };
  EXPECT_EQ(why({{"/b/bin/test", "/s/helper"}, {"/b/bin", "/b/bin/qt.conf"}, {"helper"}}), "");
  EXPECT_EQ(why({{"/b/tests/../bin/helper"}, {}, {}}), "looks for helper");
  EXPECT_EQ(why({{}, {"/b/bin/helper"}, {}}), "looks for helper");
  EXPECT_EQ(why({{}, {}, {std::string(relay::searchedPrefix) + "helper"}}), "looks for helper");
  EXPECT_EQ(why({{"/b/bin/"}, {}, {}}), "lists the folder of helper");
  EXPECT_EQ(why({}, TestStatus::Fails), "does not pass");
  EXPECT_EQ(why({}, TestStatus::SkipsItself), "does not pass");
  EXPECT_EQ(why({}, TestStatus::NotBuilt), "");
}

} // namespace
} // namespace guimut
