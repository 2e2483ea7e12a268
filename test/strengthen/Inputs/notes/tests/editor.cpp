#include "notes.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTest>

class EditorTest : public QObject {
  Q_OBJECT

private slots:
  void testSaving() {
    Editor editor;
    editor.findChild<QLineEdit *>("key")->setText("8812-0457");
    auto *save = editor.findChild<QPushButton *>("save");
    QVERIFY(save);
    save->click();
  }
};

QTEST_MAIN(EditorTest)
#include "editor.moc"
