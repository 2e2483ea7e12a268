#include "SampleProject.h"

#include "Campaign/Since/ChangedFiles.h"

namespace guimut {
namespace {

using LineRanges = std::vector<LineRange>;

class Since : public SampleProject {
protected:
  Since() { run("git init -qb main; mkdir src; seq 20 > src/a.cpp; git add .; git commit -qm 1"); }

  LineRanges linesOf(const std::string &file, const std::string &ref = "HEAD",
                     const std::string &folder = "") const {
    LineRanges lines;
    for (const ChangedFile &change :
         cantFail(filesChangedSince(realPath(root / folder), ref, {{file, FileWeight::HasSites}})))
      if (change.path == file && change.oldPath.empty())
        lines.emplace_back();
      else if (change.path == file)
        for (const Hunk &hunk : change.hunks)
          lines.push_back(hunk.after);
    return lines;
  }

  std::string errorIn(const std::string &folder, const std::string &ref) const {
    return toString(
        filesChangedSince(realPath(root / folder), ref, {{"lib/b.cpp", FileWeight::HasSites}})
            .takeError());
  }

  void addSubmodule() const {
    run("git init -qb main ../lib; seq 30 50 > ../lib/b.cpp; git -C ../lib add .;"
        "git -C ../lib commit -qm 1; git -c protocol.file.allow=always submodule add ../lib;"
        "git commit -qm 2");
  }
};

TEST_F(Since, FollowsARenameWhateverTheSettings) {
  run("git config diff.renames false; git config diff.relative true; mkdir gui;"
      "git mv src/a.cpp 'gui/b é.cpp'; sed -i s/^7/seven/ gui/*");
  EXPECT_EQ(linesOf("gui/b é.cpp"), LineRanges({{7, 7}}));
  EXPECT_EQ(linesOf("b é.cpp", "HEAD", "gui"), LineRanges({{7, 7}}));
  run("git commit -qam 2");
  EXPECT_EQ(linesOf("gui/b é.cpp", "HEAD~"), LineRanges({{7, 7}}));
  EXPECT_EQ(linesOf("gui/b é.cpp"), LineRanges());
}

TEST_F(Since, FollowsARenameThatGitWasNotToldOfAndLeavesTheRepositoryAlone) {
  run("mv src/a.cpp src/b.cpp; sed -i s/^7/seven/ src/b.cpp; echo new > src/c.cpp");
  const std::string listing = "find .git -type f -printf '%p %s %T@\\n' | sort",
                    before = run(listing);
  EXPECT_EQ(linesOf("src/b.cpp"), LineRanges({{7, 7}}));
  EXPECT_EQ(linesOf("src/c.cpp"), LineRanges({{1, UINT32_MAX}}));
  EXPECT_EQ(run(listing), before);
}

TEST_F(Since, LooksIntoSubmodules) {
  addSubmodule();
  EXPECT_EQ(linesOf("lib/b.cpp"), LineRanges());
  EXPECT_EQ(linesOf("lib/b.cpp", "HEAD~"), LineRanges({{1, UINT32_MAX}}));
  run("git config submodule.lib.ignore all; sed -i s/^32/x/ lib/b.cpp");
  EXPECT_EQ(linesOf("lib/b.cpp"), LineRanges({{3, 3}}));
  run("git -C lib commit -qam 2; git mv lib moved; git add -f moved; git commit -qm 3;"
      "sed -i s/^40/x/ moved/b.cpp");
  EXPECT_EQ(linesOf("moved/b.cpp"), LineRanges({{11, 11}}));
}

TEST_F(Since, SaysWhatToFetch) {
  using testing::HasSubstr;
  addSubmodule();
  run("git checkout -qb topic; echo x >> lib/b.cpp; git -C lib commit -qam 2; git commit -qam 3;"
      "git clone -q --depth 1 file://$PWD ../clone");
  EXPECT_EQ(errorIn("../clone", "origin/main"),
            "--since origin/main: git knows no commit origin/main in this shallow clone; get the "
            "history with `git fetch --unshallow origin main:refs/remotes/origin/main`, or give "
            "actions/checkout `fetch-depth: 0`");
  run("git -C ../clone fetch -q --depth 1 origin main:refs/remotes/origin/main");
  EXPECT_THAT(errorIn("../clone", "origin/main"),
              HasSubstr("no commit in common with HEAD in this shallow clone; get the history"));
  run("git -C ../clone fetch -q --unshallow origin main:refs/remotes/origin/main;"
      "git clone -q --depth 1 file://$PWD/lib ../clone/lib");
  EXPECT_THAT(errorIn("../clone", "origin/main"), HasSubstr("the submodule lib lacks the commit"));
  EXPECT_THAT(errorIn("../clone", "main"), HasSubstr("did you mean 'origin/main'?"));
  EXPECT_THAT(errorIn("..", "main"), HasSubstr("not a git repository"));
}

} // namespace
} // namespace guimut
