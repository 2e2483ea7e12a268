#include "Suite/Runners/CTestFolders.h"

#include "Platform/TemporaryFolder.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;

struct CTestFolders : testing::Test {
  void write(const std::string &file, const std::string &text = "") const {
    cantFail(writeFile(top / file, text));
  }

  const TemporaryFolder folder = cantFail(TemporaryFolder::make("guimut-test"));
  const fs::path top = realPath(folder.path());
};

TEST_F(CTestFolders, AreThoseThatNoOtherLeadsTo) {
  write("CMakeCache.txt");
  write("CTestTestfile.cmake", "subdirs(\"entered\")\nsubdirs(\"untested\")\n");
  for (const std::string name : {"entered", "untested/own", "_deps/zlib-build", "inner/tests"})
    write(name + "/CTestTestfile.cmake");
  write("inner/CMakeCache.txt");
  EXPECT_THAT(findCTestFolders(top), ElementsAre(ElementsAre(top, top / "untested/own"),
                                                 ElementsAre(top / "inner/tests")));
}

TEST_F(CTestFolders, HaveTheConfigurationsOfTheirBuild) {
  const std::string both = "CMAKE_BUILD_TYPE:STRING=Debug\nCMAKE_CONFIGURATION_TYPES:STRING=A;B\n";
  write("CMakeCache.txt", both + "CMAKE_GENERATOR:INTERNAL=Ninja\n");
  write("multi/CMakeCache.txt", both + "CMAKE_GENERATOR:INTERNAL=Ninja Multi-Config\n");
  EXPECT_THAT(configurationsOf(top / "tests", top), ElementsAre("Debug"));
  EXPECT_THAT(configurationsOf(top / "multi/tests", top), ElementsAre("A", "B"));
}

} // namespace
} // namespace guimut
