#include "Strengthen/ToolkitAssertions.h"

#include "llvm/ADT/StringExtras.h"

namespace guimut::qt {

static bool forbidsPlainText(llvm::StringRef flag) {
  return flag.contains("QT_NO_CAST_FROM_ASCII") || flag.contains("QT_ASCII_CAST_WARNINGS");
}

static std::string spellText(const std::string &literal, bool isCompared, const TestFile &file) {
  const llvm::StringRef text = file.text;
  if (!llvm::isASCII(literal) || llvm::StringRef(literal).contains('\\'))
    return "QString::fromUtf8(" + literal + ")";
  if (llvm::any_of(file.flags, forbidsPlainText) || text.contains("define QT_NO_CAST_FROM_ASCII") ||
      text.count("QStringLiteral(\"") > text.count("QString(\"") + text.count("*>(\""))
    return "QStringLiteral(" + literal + ")";
  return isCompared && text.contains("QString(\"") ? "QString(" + literal + ")" : literal;
}

const ToolkitAssertions &assertions() {
  static const ToolkitAssertions known = {
      .spellText = spellText,
      .waitUntil = {"for (QDeadlineTimer limit(5000); !(CONDITION) && !limit.hasExpired();)\n"
                    "\tQCoreApplication::processEvents()",
                    "QDeadlineTimer"},
      .dialogCloser = {"struct DialogCloser\n{\n"
                       "\tDialogCloser()\n\t{\n"
                       "\t\tQObject::connect(&timer, &QTimer::timeout, &timer, [this] {\n"
                       "\t\t\tif (QWidget *modal = QApplication::activeModalWidget())\n"
                       "\t\t\t\tclosed += modal->close();\n"
                       "\t\t});\n"
                       "\t\ttimer.start(10);\n"
                       "\t}\n\n"
                       "\tint closed = 0;\n"
                       "\tQTimer timer;\n"
                       "};\n",
                       "QApplication QTimer"},
      .contextMenuOpener =
          {"static void inContextMenu(QWidget *widget, const std::function<void()> &steps)\n{\n"
           "\tQTimer timer;\n"
           "\tQObject::connect(&timer, &QTimer::timeout, &timer, [&] {\n"
           "\t\ttimer.stop();\n"
           "\t\tsteps();\n"
           "\t\twhile (QWidget *menu = QApplication::activePopupWidget())\n"
           "\t\t\tmenu->hide();\n"
           "\t});\n"
           "\ttimer.start();\n"
           "\tQContextMenuEvent event(QContextMenuEvent::Keyboard, QPoint(), "
           "widget->mapToGlobal(QPoint()));\n"
           "\tQCoreApplication::sendEvent(widget, &event);\n"
           "\twhile (timer.isActive())\n"
           "\t\tQCoreApplication::processEvents();\n"
           "}\n",
           "QApplication QContextMenuEvent QTimer functional"},
      .nameOfWidget = "qPrintable(self->objectName())",
      .textOfName = "QLatin1String(self)",
      .clickableBases = "QWidget QAbstractButton",
      .impliedHeaders = "QObject QWidget QCoreApplication",
      .umbrellaHeaders = {{"QtTest", "QTest QSignalSpy QTimer QDeadlineTimer"},
                          {"qtest.h", "QTest"},
                          {"QtCore", "QTimer QDeadlineTimer"},
                          {"QtWidgets",
                           "QA* QC* QD* QF* QG* QK* QL* QM* QP* QR* QSc* QSh* QSl* QSp* QSt* "
                           "QTa* QTex* QTi* QTo* QTr*"}},
      .addedClasses = "QLabel QCheckBox QAction",
      .translators = "tr trUtf8 translate qtTrId QT_TR_NOOP QT_TRANSLATE_NOOP i18n* xi18n* ki18n* "
                     "kli18n* I18N_NOOP* _ gettext",
      .otherDesktops = {"QT_SCALE_FACTOR=2", "QT_FONT_DPI=120", "QT_STYLE_OVERRIDE=Windows"}};
  return known;
}

} // namespace guimut::qt
