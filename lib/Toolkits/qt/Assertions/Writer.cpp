#include "Toolkits/qt/Assertions/Assertions.h"

#include "Report/Suggest/AssertionWriter.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::qt {
namespace {

class Writer final : public AssertionWriter {
public:
  explicit Writer(llvm::StringRef macro)
      : AssertionWriter(assertions(), macro.empty() ? "QVERIFY" : macro),
        usesQtTest(macro.empty()) {
    headers = {"QApplication", "QWidget"};
    if (usesQtTest)
      headers.insert("QTest");
  }

private:
  std::string directSearch(const Search &search, const std::string &scope) override {
    if (scope.empty() || search.name.empty())
      return "";
    return llvm::formatv("{0}->findChild<{1} *>({2}{3})", scope, search.kind->type,
                         spellText(search.name), search.deep ? "" : ", Qt::FindDirectChildrenOnly");
  }

  void describeLoop(const Search &search, const std::string &scope, Loop &loop) override {
    const WidgetKind &kind = *search.kind;
    if (!search.className.empty())
      loop.conditions.push_back("!qstrcmp(each->metaObject()->className(), " +
                                cppLiteral(search.className) + ")");
    if (!scope.empty()) {
      loop.header =
          llvm::formatv("for (auto *each : {0}->findChildren<{1} *>({2}))", scope, kind.type,
                        search.deep ? "" : "QString(), Qt::FindDirectChildrenOnly");
      if (kind.isGeneral)
        loop.conditions.emplace_back("!each->isWindow()");
      return;
    }
    loop.header = "for (QWidget *each : QApplication::topLevelWidgets())";
    if (kind.isGeneral)
      return;
    loop.element = "qobject_cast<" + kind.type.str() + " *>(each)";
    if (search.className.empty())
      loop.conditions.push_back(loop.element);
  }

  std::string spellText(llvm::StringRef text) const override {
    if (text.contains('\0'))
      return "QString::fromUtf8(" + cppLiteral(text) + ", " + std::to_string(text.size()) + ")";
    return (llvm::isASCII(text) ? "QStringLiteral(" : "QString::fromUtf8(") + cppLiteral(text) +
           ")";
  }

  /// QCOMPARE takes two values of one type.
  std::string spellReal(const std::string &number) const override {
    return number.find_first_of(".e") == std::string::npos ? number + ".0" : number;
  }

  std::string nameOf(const std::string &widget) const override { return widget + "->objectName()"; }
  std::string isEmpty(const std::string &text) const override { return text + ".isEmpty()"; }

  std::string overlaps(const std::string &widget, const std::string &other) const override {
    return widget + "->geometry().intersects(" + other + "->geometry())";
  }

  void checkInsideWindow(const std::string &widget) override {
    line("const QRect place({0}->mapTo(window, QPoint()), {0}->size());", widget);
    check("window->rect().contains(place)");
  }

  void checkEqual(const std::string &actual, const std::string &expected) override {
    if (usesQtTest)
      line("QCOMPARE({0}, {1});", actual, expected);
    else
      AssertionWriter::checkEqual(actual, expected);
  }

  const bool usesQtTest;
};

} // namespace

TestCode Assertions::write(const Assertion &assertion, llvm::StringRef macro) const {
  return Writer(macro).write(assertion);
}

} // namespace guimut::qt
