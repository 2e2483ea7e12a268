#include "swatches.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>

class SwatchesTest : public QObject {
  Q_OBJECT

private slots:
  void counts() {
    Palette palette;
    emit palette.changed();
  }

  void picks() {
    Palette palette;
    Picker picker(&palette);
    picker.show();
    auto *red = picker.findChild<QPushButton *>();
    auto *name = picker.findChild<QLabel *>();
    QVERIFY(red && name);
    QTest::mouseClick(red, Qt::LeftButton);
    QCOMPARE(name->text(), "red");
  }

  void opens() {
    Palette palette;
    PickerDialog dialog(&palette);
    dialog.show();
    QVERIFY(dialog.isVisible());
  }

  void explains() {
    Legend legend;
    legend.show();
    QVERIFY(legend.isVisible());
  }

  void turns() {
    Wheel wheel;
    wheel.show();
  }

  void sumsUp() {
    Badge badge;
    badge.show();
    QVERIFY(badge.findChild<QLabel *>());
  }
};

QTEST_MAIN(SwatchesTest)
#include "test.moc"
