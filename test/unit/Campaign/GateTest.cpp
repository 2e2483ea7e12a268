#include "Store/Gate.h"
#include "Platform/TemporaryFolder.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

namespace guimut {
namespace {

using enum Verdict;

/// The id is made as the scan makes it: of the file's name, the function and the code.
Result hidden(const std::string &file, const std::string &function, const std::string &widget,
              Verdict verdict, const std::string &code = "") {
  const auto site = std::make_shared<Site>();
  site->location = {file, 1, 1, 1, 2};
  site->function = function;
  site->widget = widget;
  Result made;
  made.mutant.acronym = "SWI";
  made.mutant.id = "SWI-" + digest(file + function + (code.empty() ? widget : code)).substr(0, 8);
  made.mutant.description = "hide " + widget;
  made.mutant.site = site;
  made.outcome.verdict = verdict;
  return made;
}

class Gate : public testing::Test {
protected:
  GateComparison compare(std::vector<Result> mutants) {
    results.results = std::move(mutants);
    if (extent) {
      extent->files = alsoScanned;
      for (const Result &result : results.results)
        extent->files.insert(result.mutant.site->location.file);
    }
    return compareWithAccepted(accepted, results, extent, root.path());
  }

  void accept(std::vector<Result> mutants) {
    accepted = cantFail(parseAccepted(formatAccepted(compare(std::move(mutants)).updated), "file"));
  }

  /// As in "new a, caught b, gone c".
  std::string alarms(std::vector<Result> mutants) {
    const GateComparison found = compare(std::move(mutants));
    std::vector<std::string> words;
    for (const Result &result : results.results)
      if (found.newMisses.contains(result.mutant.id))
        words.push_back("new " + result.mutant.site->widget);
    for (const auto &[word, entries] : {std::pair("caught ", &found.caught),
                                        {"uncounted ", &found.uncounted},
                                        {"gone ", &found.gone}})
      for (const AcceptedEntry &entry : *entries)
        words.push_back(word + entry.widget);
    return llvm::join(words, ", ");
  }

  TemporaryFolder root = cantFail(TemporaryFolder::make("guimut-gate"));
  std::optional<ScanExtent> extent = ScanExtent{{"SWI"}, {"."}, {}};
  std::set<std::string> alsoScanned;
  Results results;
  AcceptedFile accepted;
};

TEST_F(Gate, TellsNewMissesFromEntriesThatAreOutdated) {
  accept({hidden("a.cpp", "f", "kept", Survived), hidden("a.cpp", "f", "lost", Killed),
          hidden("a.cpp", "f", "fixed", NotCovered), hidden("a.cpp", "f", "exempt", Survived),
          hidden("a.cpp", "f", "deleted", NotExercised)});
  const std::vector<Result> later = {
      hidden("a.cpp", "f", "kept", NotCovered), hidden("a.cpp", "f", "lost", Survived),
      hidden("a.cpp", "f", "fixed", Killed), hidden("a.cpp", "f", "exempt", Ignored),
      hidden("a.cpp", "f", "added", Survived)};
  EXPECT_EQ(alarms(later), "new lost, new added, caught fixed, uncounted exempt, gone deleted");
  accept(later);
  EXPECT_EQ(alarms(later), "");
  EXPECT_EQ(accepted.entries.size(), 3U);
}

TEST_F(Gate, FollowsCodeThatIsRenamedMovedOrEdited) {
  accept({hidden("a.cpp", "A::A", "ok", Survived, "new QLabel")});
  EXPECT_EQ(alarms({hidden("b.cpp", "A::A", "ok", Survived)}), "");
  EXPECT_EQ(alarms({hidden("a.cpp", "A::setUp", "ok", Survived)}), "");
  EXPECT_EQ(alarms({hidden("b.cpp", "A::setUp", "ok", Survived)}), "");
  EXPECT_EQ(alarms({hidden("b.cpp", "makePage", "ok", Survived)}), "");
  EXPECT_EQ(alarms({hidden("a.cpp", "A::A", "ok", Survived, "new QLabel(this)")}), "");
  EXPECT_EQ(alarms({hidden("a.cpp", "A::A", "okay", Survived, "new QLabel")}), "");
  EXPECT_EQ(alarms({hidden("a.cpp", "A::A", "help", Survived)}), "new help, gone ok");
  accept({hidden("b.cpp", "A::A", "ok", NotRun)});
  EXPECT_EQ(accepted.entries.at(0).file, "b.cpp");
}

TEST_F(Gate, FollowsARenamedClassToTheMutantsOfItsWindow) {
  accept({hidden("a.cpp", "A::A", "A", Survived), hidden("a.cpp", "A::A", "ok", Survived)});
  EXPECT_EQ(
      alarms({hidden("b.cpp", "B::B", "B", Survived), hidden("b.cpp", "B::B", "ok", Survived)}),
      "");
}

TEST_F(Gate, FollowsAListenerToItsNewName) {
  auto listening = [](const std::string &listener, const std::string &event) {
    Result made = hidden("a.cpp", "f", "ok", Survived, listener + event);
    made.mutant.description = "never call " + listener + " on " + event + " of ok";
    return made;
  };
  accept({listening("the lambda", "clicked")});
  EXPECT_EQ(alarms({listening("save", "clicked")}), "");
  EXPECT_EQ(alarms({listening("the lambda", "toggled")}), "new ok, gone ok");
}

TEST_F(Gate, ADeletedDialogExcusesNoWidgetOfAnother) {
  const Result listed = hidden("b.ui", "B", "text", Survived);
  accept({hidden("a.cpp", "A::A", "ok", Survived), listed, hidden("b.cpp", "B::B", "ok", Killed)});
  EXPECT_EQ(alarms({listed, hidden("b.cpp", "B::B", "ok", Survived)}), "new ok, gone ok");
  accept({hidden("a.cpp", "A::A", "ok", Survived), hidden("a.cpp", "A::A", "logo", Survived)});
  EXPECT_EQ(alarms({hidden("c.cpp", "C::C", "ok", Survived)}), "new ok, gone logo, gone ok");
}

TEST_F(Gate, IsNotFooledByEqualCodeThatSwapsIds) {
  accept(
      {hidden("a.cpp", "f", "missed", Survived, "1"), hidden("a.cpp", "f", "seen", Killed, "2")});
  EXPECT_EQ(alarms({hidden("a.cpp", "f", "seen", Killed, "1"),
                    hidden("a.cpp", "f", "missed", Survived, "2")}),
            "");
  EXPECT_EQ(alarms({hidden("a.cpp", "f", "added", Survived, "1"),
                    hidden("a.cpp", "f", "missed", Survived, "2")}),
            "new added");
}

TEST_F(Gate, AnEntryStandsForOneMutantOnly) {
  accept({hidden("a.cpp", "f", "ok", Survived), hidden("a.cpp", "g", "ok", Killed)});
  accepted.entries.push_back(accepted.entries.front());
  EXPECT_EQ(alarms({hidden("a.cpp", "f", "ok", Survived), hidden("a.cpp", "g", "ok", Survived)}),
            "new ok");
  EXPECT_EQ(alarms({hidden("b.cpp", "f", "ok", Killed), hidden("b.cpp", "g", "ok", Survived)}),
            "new ok, caught ok");
  EXPECT_EQ(alarms({hidden("a.cpp", "f", "ok", NotRun), hidden("a.cpp", "g", "ok", Survived)}),
            "new ok");
}

TEST_F(Gate, APartialCampaignDropsAndLendsNothing) {
  accept({hidden("src/a.cpp", "f", "ok", Survived)});
  const std::string before = formatAccepted(accepted);
  auto isKept = [&](std::vector<Result> mutants) {
    return formatAccepted(compare(std::move(mutants)).updated) == before;
  };
  EXPECT_TRUE(isKept({hidden("src/a.cpp", "f", "ok", NotRun)}));
  EXPECT_TRUE(isKept({hidden("src/a.cpp", "f", "ok", Error)}));
  EXPECT_FALSE(isKept({}));
  extent = ScanExtent{{"REW"}, {"."}, {}};
  EXPECT_TRUE(isKept({}));
  extent = ScanExtent{{"SWI"}, {"lib"}, {}};
  EXPECT_TRUE(isKept({}));
  extent.reset();
  EXPECT_TRUE(isKept({}));
  // The file is there, but was excluded.
  extent = ScanExtent{{"SWI"}, {"."}, {}};
  cantFail(writeFile(root.path() / "src/a.cpp", "#if 0\nok = new QLabel;\n#endif\n"));
  EXPECT_EQ(alarms({hidden("src/b.cpp", "f", "ok", Survived)}), "new ok");
  alsoScanned = {"src/a.cpp"};
  EXPECT_FALSE(isKept({}));
  results.skipped = {{{"src/a.cpp", 2, 6, 2, 6}, "#if leaves it out of this build", ""}};
  EXPECT_TRUE(isKept({}));
}

constexpr const char *version1 = R"(# guimut-accepted 1
# Ours.

# Decoration.
a.cpp: A::A: logo: hide logo [SWI-0000000a]
a.cpp: A::A: ok: remove ok [REW-0000000b] # For now.
b.cpp: -: a ? b :\x20c: negate a ? b :\x20c [COI_not-0000000c]
# The end.
)";

std::string rewritten(const std::string &text) {
  llvm::Expected<AcceptedFile> file = parseAccepted(text, "file");
  return file ? formatAccepted(*file) : toString(file.takeError());
}

TEST(AcceptedFile, ReadsTheSameHoweverItWasSaved) {
  EXPECT_EQ(rewritten(version1), version1);
  for (const std::string &text :
       {replaced(version1, "\n", " \r\n"), "\xef\xbb\xbf" + std::string(version1),
        llvm::StringRef(version1).rtrim().str(), replaced(version1, "\na.cpp", "\n\ta.cpp"),
        replaced(version1, "# The end",
                 "a.cpp: A::A: logo: hide logo [SWI-0000000a]\n\n# The end")})
    EXPECT_EQ(rewritten(text), version1);
}

TEST(AcceptedFile, NamesTheLineThatIsGarbled) {
  auto isRefused = [](const std::string &text, llvm::StringRef start) {
    return llvm::StringRef(rewritten(text)).starts_with(start);
  };
  EXPECT_TRUE(isRefused(replaced(version1, "# Decoration.", "<<<<<<< HEAD"), "file:4: a merge"));
  EXPECT_TRUE(isRefused(replaced(version1, "0000000a]", "00"), "file:5: this is no entry"));
  EXPECT_TRUE(isRefused(replaced(version1, "accepted 1", "accepted 2"), "file:1: this guimut"));
  EXPECT_TRUE(isRefused(std::string("\xff\xfe#\0", 4), "file:1: this text is not UTF-8"));
  EXPECT_TRUE(isRefused("", "file lacks its first line"));
}

TEST(AcceptedFile, UsersTextStaysInItsField) {
  const AcceptedEntry entry = acceptedEntryOf(
      hidden("#a: b.cpp", "f", "x[0]: \n# [REW-00000000] \x1b\xff:", Survived).mutant);
  const AcceptedFile read = cantFail(parseAccepted(formatAccepted({"", "", {entry}}), "file"));
  ASSERT_EQ(read.entries.size(), 1U);
  EXPECT_EQ(std::tie(read.entries[0].file, read.entries[0].widget, read.entries[0].description,
                     read.entries[0].id),
            std::tie(entry.file, entry.widget, entry.description, entry.id));
}

} // namespace
} // namespace guimut
