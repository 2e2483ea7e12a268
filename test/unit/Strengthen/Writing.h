// From the text of a test and some checks to the text with the checks in it.
#pragma once

#include "Strengthen/Write/PatchedTests.h"
#include "Strengthen/Write/Style.h"
#include "Support/Text.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <deque>

namespace guimut {

inline constexpr const char *standIns = R"(
#pragma once
class QObjectData;
struct QString { QString(const char *); };
struct QObject { template <class T> T findChild(QString) const; };
struct QWidget : QObject { void show(); bool isVisible() const; };
#define slots
#define QVERIFY(x) do { if (!(x)) return; } while (false)
#define QFETCH(Type, name) Type name = Type()
#define REQUIRE QVERIFY
#define ASSERT_TRUE QVERIFY
#define JOIN2(a, b) a##b
#define JOIN(a, b) JOIN2(a, b)
#define TEST_CASE(...) static void JOIN(test, __LINE__)()
#define SECTION(name) if (name)
#define TEST(suite, name) struct suite##name { void TestBody(); }; void suite##name::TestBody()
)";

inline constexpr const char *formHeader = R"(
#include <QTest>
struct Form : QWidget {
  Form();
  QObject &history();
  void open(QString path);
  void removeAll();
  void addRuler(int width, bool isShown = false, int tick = 1);
  enum class Mode { View, Edit };
  Mode mode() const;
  unsigned rows() const;
  QWidget *editor();
  QWidget *createEditor();
  int advance();
private:
  int hidden() const;
};
)";

class Writing : public testing::Test {
protected:
  ~Writing() override { removeTree(root); }

  void parse(const std::string &text, const std::string &style = "DisableFormat: true") {
    cantFail(writeFile(root / "qt/QTest", standIns));
    cantFail(writeFile(root / "project/.clang-format", style));
    cantFail(writeFile(root / "project/form.h", formHeader));
    cantFail(writeFile(root / "project/test.cpp", text));
    ScanRequest request;
    request.root = root / "project";
    request.files = {"form.h", "test.cpp"};
    request.database = root / "compile_commands.json";
    request.databaseText = R"([{"directory":")" + request.root.string() +
                           R"(","file":"test.cpp","command":"c++ -I../qt -c test.cpp"}])";
    ParsedTests parsed = cantFail(parseTests(request, {"test.cpp"}, untested));
    ASSERT_TRUE(parsed.failures.empty()) << parsed.failures.front().diagnostics;
    std::vector<std::pair<WindowClass, std::string>> windows;
    if (makesWindows)
      for (WindowClass &window :
           parseWindowClasses(request, {{"form.h", parsed.files.front().flags}}, untested))
        windows.emplace_back(std::move(window), "test.cpp");
    index = std::make_unique<TestIndex>(std::move(parsed.files), std::move(windows));
  }

  int placeAfter(llvm::StringRef statement) const {
    return static_cast<int>(
        llvm::find_if(index->places,
                      [&](const TestPlace &one) {
                        return llvm::StringRef(one.place->statement.text).contains(statement);
                      }) -
        index->places.begin());
  }

  const AskedSubject *held(llvm::StringRef name) {
    const auto found = llvm::find_if(index->handles, [&](auto *one) { return one->name == name; });
    return &subjects.emplace_back(
        AskedSubject{name.str(), nullptr, static_cast<int>(found - index->handles.begin())});
  }

  const AskedSubject *label(const std::string &name) {
    const AskedSubject *form = held("form");
    return &subjects.emplace_back(AskedSubject{.key = name,
                                               .scope = form,
                                               .code = "scope->findChild<QLabel *>(text)",
                                               .text = name,
                                               .type = "QLabel",
                                               .header = "QLabel"});
  }

  Check *add(llvm::StringRef after, const AskedSubject *subject, const std::string &code,
             llvm::StringRef expected) {
    const AskedTrait &trait = traits.emplace_back(AskedTrait{.key = code, .code = code});
    return &checks.emplace_back(
        Check{{placeAfter(after)}, {subject, &trait}, expected, false, &scenario});
  }

  /// Makes it the check of a new test that clicks the label "go".
  Check *afterClick(Check *check) {
    Scenario &trial = trials.emplace_back(Scenario{nullptr, trials.size(), check->block.place});
    trial.actions = {{label("go"), &traits.emplace_back(AskedTrait{.key = "click",
                                                                   .form = TraitForm::Input,
                                                                   .code = "self->click()",
                                                                   .words = "click"})}};
    check->block.trial = check->scenario = &trial;
    return check;
  }

  std::string write(const CheckList &some) const {
    return cantFail(writeTests(some, *index, {assertionsOf(allToolkits[0])})).files.at("test.cpp");
  }

  /// The lines after which no new test can start.
  std::vector<unsigned> linesWithoutCopy() const {
    std::vector<unsigned> lines;
    for (int place = 0; place < static_cast<int>(index->places.size()); ++place)
      if (!index->canContinue(place))
        lines.push_back(index->places[place].place->line);
    return lines;
  }

  const fs::path root =
      realPath(testing::TempDir()) / ("guimut-writing-" + std::to_string(getpid()));
  Untested untested;
  bool makesWindows = false;
  std::unique_ptr<TestIndex> index;
  std::deque<AskedSubject> subjects;
  std::deque<AskedTrait> traits;
  std::deque<Check> checks;
  std::deque<Scenario> trials;
  Scenario scenario = {nullptr};
};

inline constexpr const char *qtTest = R"(#include "form.h"

#include <QTest>

class FormTest : public QObject {
private slots:
  void init() {}
  void test_opens() {
    Form form;
    form.show(); // at once
    auto *spare = form.findChild<QWidget *>("spare");
    QVERIFY(spare->isVisible());
    for (int row = 0; row < 2; ++row)
      form.advance();
  }
};
)";

} // namespace guimut
