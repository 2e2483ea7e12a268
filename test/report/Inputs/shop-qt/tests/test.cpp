#include <QPushButton>
#include <QTest>

QWidget *makeShop();

class ShopTest : public QObject {
  Q_OBJECT

private Q_SLOTS:
  void buys() {
    const QScopedPointer<QWidget> shop(makeShop());
    shop->show();
    QVERIFY(QTest::qWaitForWindowExposed(shop.data()));
    auto *buy = shop->findChild<QPushButton *>();
    QVERIFY(buy);
    buy->click();
    QVERIFY(shop->isVisible());
  }
};

QTEST_MAIN(ShopTest)
#include "test.moc"
