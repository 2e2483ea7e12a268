// A Qt Test program with a check of each kind that passes, and one of each kind that fails.
#include <QLabel>
#include <QtCore/qfloat16.h>
#include <QtTest/qtest.h>

class Checks : public QObject {
  Q_OBJECT

  void compare(int kind, int shift) {
    QLabel label(QString::number(kind));
    const QString text = QString::number(1 + shift);
    const QByteArray bytes = text.toLatin1();
    switch (kind) {
    case 0:
      QVERIFY2(shift == 0, "with a reason");
      break;
    case 1:
      QCOMPARE(1 + shift, 1);
      break;
    case 2:
      QCOMPARE(1U + shift, 1U);
      break;
    case 3:
      QCOMPARE(1LL + shift, 1LL);
      break;
    case 4:
      QCOMPARE(1.5 + shift, 1.5);
      break;
    case 5:
      QCOMPARE(1.5F + shift, 1.5F);
      break;
    case 6:
      QCOMPARE(text, QString("1"));
      break;
    case 7:
      QCOMPARE(text, QLatin1String("1"));
      break;
    case 8:
      QCOMPARE(QLatin1String("1"), text);
      break;
    case 9:
      QCOMPARE(bytes.constData(), "1");
      break;
    case 10:
      QCOMPARE(QSize(1 + shift, 1), QSize(1, 1));
      break;
    case 11:
      QCOMPARE(QStringList{text}, QStringList{"1"});
      break;
    case 12:
      QCOMPARE(qfloat16(1.5F + shift), qfloat16(1.5F));
      break;
    case 13:
      QCOMPARE(shift == 0, true);
      break;
    case 14:
      QCOMPARE(bytes, QByteArray("1"));
      break;
    case 15:
#if defined(QCOMPARE_3WAY) && defined(__cpp_lib_three_way_comparison)
      QCOMPARE_3WAY(shift, 0, std::strong_ordering::equal);
#else
      QVERIFY(shift == 0);
#endif
      break;
    default:
#if QT_VERSION >= QT_VERSION_CHECK(6, 4, 0)
      QCOMPARE_LT(shift, 1);
#else
      QVERIFY(shift < 1);
#endif
    }
  }

  static constexpr int kinds = 17;

private Q_SLOTS:
  void passes() {
    for (int kind = 0; kind < kinds; ++kind)
      compare(kind, 0);
  }

  void fails_data() {
    QTest::addColumn<int>("kind");
    for (int kind = 0; kind < kinds; ++kind)
      QTest::addRow("%d", kind) << kind;
  }

  void fails() {
    QFETCH(int, kind);
    compare(kind, 1);
  }
};

QTEST_MAIN(Checks)
#include "Checks.moc"
