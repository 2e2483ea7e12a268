#include "Report/Suggest/AssertionWriter.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

/// A trace of one step.
class OneStep {
public:
  explicit OneStep(const char *toolkit) {
    trace.toolkit = toolkit;
    trace.steps.resize(1);
    trace.widgets.resize(1);
    trace.widgetByPath[""] = Trace::root;
  }

  /// Values are JSON. Unless it is an item, the widget is 10 pixels square.
  OneStep &add(llvm::StringRef path, const char *type,
               std::map<llvm::StringRef, const char *> values = {}) {
    values["class"] = type;
    if (!values.contains("index"))
      values.insert({{"width", "10"}, {"height", "10"}});
    auto fromTheStart = [&](Value value) {
      return trace.storage->save<Timeline::Change>(Timeline::Change{0, value});
    };
    TraceWidget widget;
    widget.path = path;
    widget.parent = trace.widgetByPath[parentPath(path)];
    widget.presence.changes = fromTheStart(Value::boolean(true));
    std::vector<Timeline> timelines;
    timelines.reserve(values.size());
    for (const auto &[property, json] : values)
      timelines.push_back({property, fromTheStart({json})});
    widget.timelines = trace.storage->save<Timeline>(timelines);
    trace.widgets[widget.parent].children.push_back(trace.widgets.size());
    trace.widgetByPath[path] = trace.widgets.size();
    trace.widgets.push_back(std::move(widget));
    return *this;
  }

  /// The headers, then the code; or "none".
  std::string spell(const Topic &topic, llvm::StringRef macro = "") const {
    const std::optional<Assertion> assertion =
        makeAssertion(topic, {&trace, 0}, std::nullopt, [](llvm::StringRef) { return true; });
    if (!assertion)
      return "none";
    const TestCode code = assertionsFor(trace)->write(*assertion, macro);
    return llvm::join(code.headers, " ") + "\n" + code.block;
  }

  /// The last statement of the assertion on a property.
  std::string check(llvm::StringRef path, const char *property, llvm::StringRef macro = "") const {
    const std::string code = spell({Topic::HasValue, path, property}, macro);
    const llvm::StringRef body = llvm::StringRef(code).rtrim("}\n");
    return body.substr(body.rfind('\n') + 1).trim().str();
  }

  Trace trace;
};

class QtSpelling : public testing::Test {
protected:
  QtSpelling() { gui.add("main", R"("QDialog")", {{"width", "100"}, {"height", "100"}}); }
  OneStep gui{"qt6"};
};

TEST_F(QtSpelling, FindsANamedWidgetAndChecksWithQtTest) {
  gui.add("main/total", R"("QLabel")", {{"alignment", "1"}, {"text", R"("12")"}});
  EXPECT_EQ(gui.spell({Topic::HasValue, "main/total", "text"}), R"(QApplication QLabel QTest QWidget
{
  QWidget *window = nullptr;
  for (QWidget *each : QApplication::topLevelWidgets())
    if (each->objectName() == QStringLiteral("main"))
      window = each;
  QVERIFY(window);
  auto *label =
      window->findChild<QLabel *>(QStringLiteral("total"));
  QVERIFY(label);
  QCOMPARE(label->text(), QStringLiteral("12"));
}
)");
}

TEST_F(QtSpelling, EachTypeOfValue) {
  gui.add("main/key", R"("QLineEdit")",
          {{"echoMode", R"("Password")"}, {"readOnly", "false"}, {"text", R"("$SECRET")"}});
  gui.add("main/dial", R"("QDial")",
          {{"value", "3"}, {"maximum", "4.5"}, {"title", R"("é")"}, {"toolTip", R"("a\u0000")"}});
  EXPECT_EQ(gui.check("main/key", "echoMode"), "QCOMPARE(field->echoMode(), QLineEdit::Password);");
  EXPECT_EQ(gui.check("main/key", "readOnly"), "QVERIFY(!field->isReadOnly());");
  EXPECT_EQ(gui.check("main/key", "text"), "QVERIFY(!field->text().isEmpty());");
  EXPECT_EQ(gui.check("main/dial", "width"), "QCOMPARE(widget->width(), 10);");
  EXPECT_THAT(gui.check("main/dial", "value"), EndsWith(".toDouble(), 3.0);"));
  EXPECT_THAT(gui.check("main/dial", "maximum"), EndsWith(".toDouble(), 4.5);"));
  EXPECT_THAT(gui.check("main/dial", "title"), EndsWith(R"( QString::fromUtf8("é"));)"));
  EXPECT_THAT(gui.check("main/dial", "toolTip"), EndsWith(R"( QString::fromUtf8("a\000", 2));)"));
  EXPECT_EQ(gui.check("main/dial", "pixels"), "none");
}

TEST_F(QtSpelling, AnotherMacroTakesThePlaceOfQtTest) {
  EXPECT_EQ(gui.check("main", "width", "REQUIRE"), "REQUIRE(window->width() == 100);");
  EXPECT_THAT(gui.spell({Topic::Exists, "main"}, "assert"),
              testing::StartsWith("QApplication QWidget cassert\n"));
}

TEST_F(QtSpelling, UnnamedWidgetsAreFoundByLabelOrPositionAndCounted) {
  gui.add("main/QAction#0", R"("QAction")", {{"index", "0"}, {"text", R"("Open")"}});
  gui.add("main/QFrame#0", R"("QFrame")").add("main/QFrame#1", R"("QFrame")");
  EXPECT_THAT(gui.spell({Topic::Exists, "main/QAction#0"}), HasSubstr(R"(
  for (QAction *each : window->actions())
    if (each->text() == QStringLiteral("Open"))
      action = each;)"));
  EXPECT_THAT(gui.spell({Topic::Exists, "main/QFrame#1"}), HasSubstr(R"(
  int seen = 0;
  for (auto *each : window->findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
    if (!qstrcmp(each->metaObject()->className(), "QFrame") &&
        !each->isWindow() &&
        seen++ == 1)
      widget = each;)"));
  EXPECT_THAT(gui.spell({Topic::HasCount, "main/QFrame#1"}),
              EndsWith("      ++count;\n  QCOMPARE(count, 2);\n}\n"));
}

TEST_F(QtSpelling, RulesOfLayout) {
  gui.add("main/left", R"("QFrame")").add("main/right", R"("QFrame")", {{"x", "20"}});
  EXPECT_THAT(gui.spell({Topic::IsInsideWindow, "main/left"}), HasSubstr(R"(
  const QRect place(widget->mapTo(window, QPoint()), widget->size());
  QVERIFY(window->rect().contains(place));)"));
  EXPECT_THAT(gui.spell({Topic::IsApart, "main/left", "", "main/right"}),
              HasSubstr("QVERIFY(!widget->geometry().intersects(widget2->geometry()));"));
}

TEST_F(QtSpelling, WindowsHaveNoOrderToFindThemBy) {
  gui.add("QDialog#0", R"("QDialog")");
  EXPECT_EQ(gui.spell({Topic::Exists, "QDialog#0"}), "none");
}

class WxSpelling : public testing::Test {
protected:
  WxSpelling() {
    gui.add("main", R"("wxFrame")", {{"width", "100"}, {"height", "100"}, {"visible", "true"}});
  }
  OneStep gui{"wx"};
};

TEST_F(WxSpelling, FindsANamedWidgetAndChecksWithAssert) {
  gui.add("main/total", R"("wxStaticText")", {{"text", R"("12")"}});
  EXPECT_EQ(gui.spell({Topic::HasValue, "main/total", "text"}), R"(cassert wx/frame.h wx/stattext.h
{
  wxWindow *window = nullptr;
  for (wxWindow *each : wxTopLevelWindows)
    if (each->GetName() == "main")
      window = each;
  assert(window);
  auto *label =
      dynamic_cast<wxStaticText *>(window->FindWindow("total"));
  assert(label);
  assert(label->GetLabel() == "12");
}
)");
}

TEST_F(WxSpelling, EachTypeOfValue) {
  gui.add("main/key", R"("wxTextCtrl")",
          {{"echoMode", R"("Password")"}, {"readOnly", "false"}, {"text", R"("$SECRET")"}});
  gui.add("main/dial", R"("wxSlider")", {{"value", "3"}, {"toolTip", R"("é")"}});
  EXPECT_EQ(gui.check("main/key", "echoMode"), "assert(field->HasFlag(wxTE_PASSWORD));");
  EXPECT_EQ(gui.check("main/key", "readOnly"), "assert(field->IsEditable());");
  EXPECT_EQ(gui.check("main/key", "text"), "assert(!field->GetValue().empty());");
  EXPECT_EQ(gui.check("main/dial", "value", "CHECK"), "CHECK(slider->GetValue() == 3);");
  EXPECT_THAT(gui.check("main/dial", "toolTip"), EndsWith(R"( == wxString::FromUTF8("é"));)"));
  EXPECT_EQ(gui.check("main", "width"), "assert(window->GetClientSize().x == 100);");
}

TEST_F(WxSpelling, GoesThroughTheMenuBarAndSubmenus) {
  const auto addItem = [&](const char *path, const char *type, const char *text) {
    gui.add(path, type, {{"index", "0"}, {"text", text}});
  };
  gui.add("main/wxMenuBar#0", R"("wxMenuBar")");
  addItem("main/wxMenuBar#0/wxMenu#0", R"("wxMenu")", R"("File")");
  addItem("main/wxMenuBar#0/wxMenu#0/wxMenuItem#0", R"("wxMenuItem")", R"("Recent")");
  const char *last = "main/wxMenuBar#0/wxMenu#0/wxMenuItem#0/wxMenuItem#0";
  addItem(last, R"("wxMenuItem")", R"("a.txt")");
  EXPECT_THAT(gui.spell({Topic::Exists, last}),
              HasSubstr("auto *bar = static_cast<wxFrame *>(window)->GetMenuBar();"));
  EXPECT_THAT(gui.spell({Topic::HasCount, last}), HasSubstr(R"(
  assert(entry->GetSubMenu());
  int count = 0;
  for (wxMenuItem *each : entry->GetSubMenu()->GetMenuItems()))"));
}

TEST_F(WxSpelling, TellsOnlyItsOwnClassesByType) {
  gui.add("main/wxPanel#0", R"("wxPanel")").add("main/Plot#0", R"("Plot")");
  EXPECT_THAT(gui.spell({Topic::Exists, "main/wxPanel#0"}),
              HasSubstr("if (typeid(*each) == typeid(wxPanel))"));
  EXPECT_THAT(
      gui.spell({Topic::Exists, "main/Plot#0"}),
      HasSubstr(
          "if (!each->IsTopLevel() && !wxDynamicCast(each, wxMenuBar) &&\n        seen++ == 1)"));
}

TEST_F(WxSpelling, RulesOfLayout) {
  gui.add("main/left", R"("wxPanel")").add("main/right", R"("wxPanel")", {{"x", "20"}});
  EXPECT_THAT(gui.spell({Topic::IsInsideWindow, "main/left"}),
              HasSubstr("assert(contents.Contains(panel->GetScreenRect()));"));
  EXPECT_THAT(gui.spell({Topic::IsApart, "main/left", "", "main/right"}),
              HasSubstr("assert(!panel->GetRect().Intersects(panel2->GetRect()));"));
}

TEST_F(WxSpelling, CannotTellWhatIsVisibleInAHiddenWindow) {
  gui.add("main/ok", R"("wxButton")", {{"visible", "true"}});
  gui.add("hidden", R"("wxDialog")", {{"visible", "false"}})
      .add("hidden/go", R"("wxButton")", {{"visible", "true"}});
  EXPECT_EQ(gui.check("main/ok", "visible"), "assert(button->IsShownOnScreen());");
  EXPECT_EQ(gui.check("hidden/go", "visible"), "none");
}

TEST_F(WxSpelling, OnlyTheStatusBarIsBelowAFramesContents) {
  gui.add("main/status", R"("wxStatusBar")", {{"visible", "true"}});
  EXPECT_EQ(
      assertionsFor(gui.trace)->heightAboveContents({&gui.trace, 0}, *gui.trace.find("main"), 35),
      25);
}

TEST(Spelling, ATraceOfAnotherToolHasNone) {
  EXPECT_EQ(assertionsFor(OneStep("guitar").trace), nullptr);
}

TEST(Spelling, LiteralsKeepEveryByteAndSteerNothing) {
  EXPECT_EQ(cppLiteral("a\"\\\n?\?/\x1b"
                       "1\xff"),
            R"("a\"\\\n?\?/\0331\377")");
}

} // namespace
} // namespace guimut
